"""The rulebook site: Markdown for docs/, the mkdocs.yml beside it, and the HTML that they give."""

import json
import textwrap
from collections.abc import Callable
from functools import cache, cached_property

from ... import folders
from ...rulebook import Rulebook
from .. import Files
from ..bundle import bundle
from .data import data_files
from .navigation import navigation
from .outline import outlines
from .pages import Pages
from .theme import Theme, base_settings


class Site:
    """Each part is made when it is first asked for."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._outlines = outlines(rulebook)
        pages = Pages(rulebook, self._outlines)
        self._generated = dict(pages.of_games())
        self._manual = dict(pages.of_manual())
        self.pages: dict[str, Callable[[], str]] = self._generated | self._manual

    @cached_property
    def _manual_texts(self) -> dict[str, str]:
        return {path.removesuffix(".md"): write() for path, write in self._manual.items()}

    @cached_property
    def settings(self) -> str:
        menu = navigation(self._rulebook, self._outlines, self._manual_texts)
        listed = textwrap.indent(json.dumps(menu, ensure_ascii=False, indent=2), "  ")
        return f"{base_settings()}\nnav:\n{listed}\n"

    @cached_property
    def data(self) -> Files:
        return data_files(self._rulebook, self._outlines, self._manual_texts)

    @cached_property
    def theme(self) -> Theme:
        return Theme(self.settings, [*self.pages, *own_assets()])

    def html(self, path: str, markdown: str) -> str:
        return self.theme.render(path, markdown, generated=path in self._generated)


@cache
def own_assets() -> Files:
    site = folders.SITE
    scripts = {
        name: bundle(site / "scripts" / name / "main.mjs") for name in ("book", "calculators")
    }
    return {
        "assets/kibook/book.css": "\n".join(
            path.read_text("utf-8") for path in sorted(site.glob("styles/*.css"))
        ),
        "assets/kibook/icon.svg": (site / "icon.svg").read_bytes(),
        "offline.js": (site / "scripts" / "offline.js").read_bytes(),
        **{
            f"assets/kibook/{name}.js": f'(() => {{\n"use strict";\n{code}}})();\n'
            for name, code in scripts.items()
        },
        **{f"manual/{path.name}": path.read_bytes() for path in sorted(site.glob("manual/*.png"))},
    }
