"""The rulebook site: Markdown in docs/, and the mkdocs.yml that turns it into HTML."""

import json

from ... import folders
from ...rulebook import Rulebook
from .. import Files
from ..bundle import bundle
from .data import data_files
from .navigation import navigation
from .outline import outlines
from .pages import Pages


def site_files(rulebook: Rulebook, export: Files) -> Files:
    """The site's sources. `export` is served under api/."""
    by_game = outlines(rulebook)
    docs: Files = dict(Pages(rulebook, by_game).all())
    for path in sorted((folders.SITE / "manual").iterdir()):
        docs[f"manual/{path.name}"] = (
            path.read_text("utf-8") if path.suffix == ".md" else path.read_bytes()
        )
    manual = {
        name[7:-3]: str(text)
        for name, text in docs.items()
        if name.startswith("manual/") and name.endswith(".md")
    }
    docs |= data_files(rulebook, by_game, manual) | _assets()
    docs |= {f"api/{name}": content for name, content in export.items()}
    settings = (folders.SITE / "mkdocs.yml").read_text("utf-8")
    menu = json.dumps(navigation(rulebook, by_game, manual), ensure_ascii=False, indent=1)
    return {"mkdocs.yml": f"{settings}\nnav: {menu.replace(chr(10), chr(10) + ' ')}\n"} | {
        f"docs/{name}": content for name, content in docs.items()
    }


def _assets() -> Files:
    styles = sorted((folders.SITE / "styles").glob("*.css"))
    return {
        "assets/kibook/book.css": "\n".join(path.read_text("utf-8") for path in styles),
        "assets/kibook/icon.svg": (folders.SITE / "icon.svg").read_bytes(),
        "offline.js": (folders.SITE / "scripts" / "offline.js").read_bytes(),
        **{
            f"assets/kibook/{name}.js": f'(() => {{\n"use strict";\n{bundle(folders.SITE / "scripts" / name / "main.mjs")}}})();\n'
            for name in ("book", "calculators")
        },
    }
