"""More content of the same kind: each built-in game again, as a new game under another id."""

import re
import shutil
from pathlib import Path

from kibook import folders
from kibook.read.files import built_in_games


def write_copies(folder: Path, copies: int) -> list[Path]:
    return [
        _copy(root, folder / f"{game}-copy-{n}")
        for game, root in built_in_games().items()
        for n in range(1, copies + 1)
    ]


def _copy(game: Path, pack: Path) -> Path:
    shutil.copytree(game, pack)
    header = pack / "pack.yaml"
    own_id = re.compile(rf"^(  (?:id|game): ){game.name}$", re.M)
    header.write_text(own_id.sub(rf"\1{pack.name}", header.read_text("utf-8")), "utf-8")
    (pack / "schemas").mkdir()
    for schema in (folders.SCHEMAS / game.name).glob("*.json"):
        text = schema.read_text("utf-8").replace('"../', '"kibook:')
        (pack / "schemas" / schema.name).write_text(text, "utf-8")
    return pack
