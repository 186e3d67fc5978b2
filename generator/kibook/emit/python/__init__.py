"""The dbrules package: entries as frozen dataclasses, and calculators as typed functions."""

import subprocess
from importlib.metadata import version
from pathlib import Path

from ruff.__main__ import find_ruff_bin  # type: ignore[import-untyped]

from ... import folders
from ...rulebook import Rulebook
from ...runtime.names import identifier
from ...validate.schemas import own_form
from .. import Files
from ..classes import Classes
from ..output import file_name
from ..templating import environment
from .annotations import dataclass_of
from .collection import CollectionModule
from .literals import data

_TEMPLATES = Path(__file__).parent / "templates"
_TAKEN = ("get", "games", "packs", "annotations", "importlib", "typing")


def python_files(rulebook: Rulebook) -> Files:
    templates = environment(_TEMPLATES, data=data, identifier=identifier)
    modules = {
        game: file_name(identifier(game)) + "_" * (game in _TAKEN) for game in rulebook.games
    }
    classes = Classes()
    common = {**classes.common, "Entry": own_form("entry").schema}
    files: Files = {
        "pyproject.toml": templates.get_template("pyproject.toml.jinja").render(
            version=version("kibook")
        ),
        "dbrules/py.typed": "",
        "dbrules/_entries.py": templates.get_template("entries.py.jinja").render(
            classes=[dataclass_of(name, schema, classes) for name, schema in common.items()]
        ),
        **{
            f"dbrules/_runtime/{path.name}": path.read_text(encoding="utf-8")
            for path in sorted(folders.RUNTIME.glob("*.py"))
        },
    }
    for name in ("__init__", "_collection", "_calculators", "_packs"):
        template = templates.get_template(f"{name.strip('_')}.py.jinja")
        files[f"dbrules/{name}.py"] = template.render(rulebook=rulebook, modules=modules)
    for game, module in modules.items():
        collections = [
            CollectionModule(rulebook, game, collection) for collection in rulebook.schemas[game]
        ]
        files[f"dbrules/{module}/__init__.py"] = templates.get_template("game.py.jinja").render(
            header=rulebook.packs[game], collections=collections
        )
        for collection in collections:
            files[f"dbrules/{module}/_{collection.name}.py"] = templates.get_template(
                "members.py.jinja"
            ).render(module=collection)
    return files


def tidy(folder: Path) -> None:
    """Drop the imports that a module turned out not to need, and format it."""
    ruff = [find_ruff_bin(), "--isolated", "--quiet"]
    options = ["--no-cache", "--no-respect-gitignore", "--target-version=py311", "dbrules"]
    for command in (["check", "--fix-only", "--select=F401,I001"], ["format"]):
        subprocess.run([*ruff, *command, *options], cwd=folder, check=True)
