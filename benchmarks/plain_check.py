"""What `kibook check` is measured against: load the YAML and validate it, and no more.

Run as a script, with kibook's schemas folder and then the folder of each game.
"""

import json
import sys
from pathlib import Path

from jsonschema import Draft202012Validator
from referencing import Registry
from referencing.jsonschema import DRAFT202012
from ruamel.yaml import YAML


def check(shared: Path, game: Path) -> int:
    """How many entries were validated."""
    own = game / "schemas" if (game / "schemas").is_dir() else shared / game.name
    files = {f"file:///{p.relative_to(shared).as_posix()}": p for p in shared.rglob("*.json")}
    files |= {f"file:///shared/{path.name}": path for path in own.glob("*.json")}
    texts = {uri: path.read_text("utf-8").replace("kibook:", "../") for uri, path in files.items()}
    registry = Registry().with_resources(
        (uri, DRAFT202012.create_resource(json.loads(text))) for uri, text in texts.items()
    )
    count = 0
    for path in game.glob("*.yaml"):
        for collection, entries in YAML().load(path).items():
            schema = {"$ref": f"file:///shared/{collection}.schema.json"}
            validator = Draft202012Validator(schema, registry=registry)
            for entry in entries.values() if collection != "pack" else ():
                # Plain jsonschema refuses kibook's shorthands, so only the work counts.
                list(validator.iter_errors(entry))
                count += 1
    return count


if __name__ == "__main__":
    schemas, *games = map(Path, sys.argv[1:])
    print(sum(check(schemas, game) for game in games), "entries")
