"""What `kibook check` is measured against: load the YAML and validate it, and no more.

Run it as a script, in a folder that has `content` and `schemas`.
"""

import json
from pathlib import Path

from jsonschema import Draft202012Validator
from referencing import Registry
from referencing.jsonschema import DRAFT202012
from ruamel.yaml import YAML


def main() -> None:
    schemas, count = Path("schemas").resolve(), 0
    registry = Registry().with_resources(
        (path.as_uri(), DRAFT202012.create_resource(json.loads(path.read_bytes())))
        for path in schemas.rglob("*.json")
    )
    for path in Path("content").glob("*/*.yaml"):
        for collection, entries in YAML().load(path).items():
            own = schemas / path.parent.name / f"{collection}.schema.json"
            schema = own if own.exists() else schemas / "shared" / own.name
            validator = Draft202012Validator({"$ref": schema.as_uri()}, registry=registry)
            for entry in entries.values() if collection != "pack" else ():
                # Plain jsonschema refuses kibook's shorthands, so only the work counts.
                list(validator.iter_errors(entry))
                count += 1
    print(count, "entries")


if __name__ == "__main__":
    main()
