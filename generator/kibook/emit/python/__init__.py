"""The dbrules package: entries as frozen dataclasses, and calculators as typed functions."""

import subprocess
from importlib.metadata import version
from pathlib import Path
from typing import Any

from ruff.__main__ import find_ruff_bin  # type: ignore[import-untyped]

from ... import folders
from ...rulebook import Rulebook
from ...runtime.names import identifier
from ...validate.schemas import own_form
from .. import Files
from ..classes import Classes
from ..json.filled import as_compiled
from ..output import file_name
from ..templating import environment
from .annotations import Class, dataclass_of
from .collection import CollectionModule
from .literals import data

_TEMPLATES = Path(__file__).parent / "templates"
_TAKEN = ("entries", "games", "get", "packs")


def python_files(rulebook: Rulebook) -> Files:
    templates = environment(_TEMPLATES, data=data, identifier=identifier)

    def render(template: str, **names: Any) -> str:
        return templates.get_template(f"{template}.jinja").render(names)

    modules = {game: _module_name(game) for game in rulebook.games}
    files: Files = {
        "pyproject.toml": render("pyproject.toml", version=version("kibook")),
        "dbrules/py.typed": "",
        "dbrules/__init__.py": render("init.py", modules=modules),
        "dbrules/_builds.py": render("builds.py"),
        "dbrules/_calculators.py": render("calculators.py"),
        "dbrules/_collection.py": render("collection.py"),
        "dbrules/_entries.py": render("entries.py", classes=_common_classes()),
        "dbrules/_records.py": render("records.py"),
        "dbrules/_packs.py": render("packs.py", rulebook=rulebook, modules=modules),
    }
    for path in sorted(folders.RUNTIME.glob("*.py")):
        files[f"dbrules/_runtime/{path.name}"] = path.read_text(encoding="utf-8")
    for game, module in modules.items():
        parts = [CollectionModule(rulebook, game, name) for name in rulebook.schemas[game]]
        header = rulebook.packs[game]
        files[f"dbrules/{module}/__init__.py"] = render("game.py", header=header, collections=parts)
        for part in parts:
            files[f"dbrules/{module}/_{part.name}.py"] = render("members.py", module=part)
    return files


def _module_name(game: str) -> str:
    return file_name(identifier(game)) + "_" * (game in _TAKEN)


def _common_classes() -> list[Class]:
    entry = as_compiled(own_form("entry").schema)
    classes = Classes(entry)
    schemas = {**classes.common, "Entry": entry}
    return [dataclass_of(name, schema, classes) for name, schema in schemas.items()]


def tidy(folder: Path) -> None:
    """Drop the imports that a module turned out not to need, and format it."""
    ruff = [find_ruff_bin(), "--isolated", "--quiet"]
    options = ["--no-cache", "--no-respect-gitignore", "--target-version=py311", "dbrules"]
    for command in (["check", "--fix-only", "--select=F401,I001"], ["format"]):
        subprocess.run([*ruff, *command, *options], cwd=folder, check=True)
