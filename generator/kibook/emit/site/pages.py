"""The site's pages, as Markdown."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from html import escape
from typing import Any

from markupsafe import Markup

from ... import codes, folders
from ...rulebook import Rulebook
from ...runtime.inputs import accepted, is_required
from ...runtime.names import label, slug_of
from ...runtime.values import Fields
from ...validate.dialect import writable
from ...validate.messages import wanted
from ...validate.schemas import SHARED, own_form
from ..facts import Facts
from ..links import without_links
from ..templating import environment
from . import charts, urls
from .cells import cell_of
from .markup import Html, literal_markdown
from .outline import Outline, title_of
from .relations import Relations
from .trees import Trees


def _on_one_line(value: Any) -> Any:
    """No text from a pack may start a line, where Markdown would read it."""
    return value.replace("\n", " ") if type(value) is str else value


@cache
def _templates() -> Any:
    made = environment(
        folders.SITE / "templates",
        html=True,
        urls=urls,
        href=urls.href,
        charts=charts,
        codes=codes,
        shared=SHARED,
        **{f.__name__: f for f in (accepted, is_required, cell_of, wanted, writable, own_form)},
    )
    made.filters |= {"md": literal_markdown, "label": label}
    made.finalize = _on_one_line
    return made


class Pages:
    """Each template is given this as `site`."""

    def __init__(self, rulebook: Rulebook, outlines: Mapping[str, Outline]) -> None:
        self.rulebook = rulebook
        self.entries = rulebook.entries
        self.outlines = outlines
        self.html = Html(rulebook)
        self.relations = Relations(rulebook)
        self.trees = Trees(rulebook)
        self._bodies: dict[str, Markup] = {}

    def facts(self, entry: Any) -> Facts:
        return Facts(self.rulebook, entry)

    def entries_among(self, sources: Iterable[str]) -> list[Fields]:
        return [self.entries[source] for source in sources if source in self.entries]

    def body(self, entry: Any) -> Markup:
        """An entry's stat block and text, which several pages show."""
        if entry["id"] not in self._bodies:
            self._bodies[entry["id"]] = (
                _templates().get_template("parts/entry.html").module.body(self, entry)
            )
        return self._bodies[entry["id"]]

    def all(self) -> Iterator[tuple[str, str]]:
        yield self._page("index", "home", "Rulebook")
        for reference in ("fields", "codes"):
            yield self._page(f"manual/{reference}", reference, None)
        for pack, header in self.rulebook.packs.items():
            outline, template = (
                self.outlines[header["game"]],
                "game" if pack in self.outlines else "pack",
            )
            yield self._page(
                urls.pack_page(pack), template, header["name"], outline=outline, header=header
            )
        for outline in self.outlines.values():
            yield from self._of_game(outline)

    def _of_game(self, outline: Outline) -> Iterator[tuple[str, str]]:
        game = outline.game
        yield self._page(urls.book_page(game), "book", f"The whole book ({game})", outline=outline)
        yield self._page(urls.errata_page(game), "errata", f"Errata ({game})", outline=outline)
        for chapter in outline.chapters:
            yield self._page(
                chapter.page,
                "chapter",
                f"{chapter.title} ({game})",
                outline=outline,
                chapter=chapter,
            )
        for collection in outline.collections.values():
            shown = {"outline": outline, "collection": collection}
            yield self._page(collection.page, "collection", f"{collection.title} ({game})", **shown)
            for entry in collection.entries:
                summary = without_links(self.rulebook, entry.get("summary", ""))
                yield self._page(
                    urls.entry_page(entry["id"]),
                    "entry",
                    f"{entry['name']} ({game})",
                    summary,
                    entry=entry,
                    **shown,
                )

    def _page(
        self, path: str, template: str, title: str | None, description: str = "", **shown: Any
    ) -> tuple[str, str]:
        text = _templates().get_template(f"{template}.md").render(site=self, **shown)
        if path.count("/") != urls.UP.count("/"):
            text = text.replace(f'href="{urls.UP}', f'href="{"../" * path.count("/")}')
        if title is None:
            return f"{path}.md", text
        # The theme writes these into the page's head as they are.
        meta: dict[str, Any] = {
            "title": escape(title, quote=False),
            "hide": _HIDDEN.get(template, ["toc"]),
        }
        meta |= {"description": escape(description[:300])} if description else {}
        front = "".join(
            f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in meta.items()
        )
        return f"{path}.md", f"---\n{front}---\n\n{text}"


_HIDDEN = {
    "entry": ["navigation", "toc"],
    "home": ["navigation", "toc", "footer"],
    "pack": ["navigation", "toc"],
    "chapter": [],
    "book": [],
}
