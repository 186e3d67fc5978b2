"""The order of a game's book: its chapters, and then its collections."""

from dataclasses import dataclass
from math import inf

from ...rulebook import Rulebook
from ...runtime.names import label, slug_of
from ...runtime.values import Fields
from ...validate.dialect import Schema
from ...validate.messages import slugify
from ...validate.schemas import SHARED
from .urls import chapter_page, collection_page


@dataclass(frozen=True)
class Chapter:
    number: int
    title: str
    page: str
    topics: list[Fields]


@dataclass(frozen=True)
class Collection:
    name: str
    title: str
    page: str
    schema: Schema
    entries: list[Fields]


@dataclass(frozen=True)
class Outline:
    game: str
    header: Fields
    chapters: list[Chapter]
    collections: dict[str, Collection]

    @property
    def builders(self) -> list[Fields]:
        """The largest first, since a whole character is what most readers come for."""
        entries = self.collections["builders"].entries if "builders" in self.collections else []
        return sorted(entries, key=lambda builder: -len(builder["values"]))


def outlines(rulebook: Rulebook) -> dict[str, Outline]:
    """By game, the largest first."""
    made = [
        Outline(game, rulebook.packs[game], _chapters(rulebook, game), _collections(rulebook, game))
        for game in rulebook.games
    ]
    made.sort(key=lambda outline: -sum(len(c.entries) for c in outline.collections.values()))
    return {outline.game: outline for outline in made}


def _chapters(rulebook: Rulebook, game: str) -> list[Chapter]:
    by_title: dict[str, list[Fields]] = {}
    for topic in sorted(
        rulebook.members(game, "rules").values(), key=lambda t: t.get("order", inf)
    ):
        by_title.setdefault(
            topic.get("chapter") or rulebook.packs[topic["pack"]]["name"], []
        ).append(topic)
    chapters: dict[str, Chapter] = {}
    for number, (title, topics) in enumerate(by_title.items(), 1):
        slug = slugify(title) or slug_of(topics[0]["id"])
        while slug in chapters:
            slug += f"-{number}"
        chapters[slug] = Chapter(number, title, chapter_page(game, slug), topics)
    return list(chapters.values())


def _collections(rulebook: Rulebook, game: str) -> dict[str, Collection]:
    schemas = rulebook.schemas[game]
    ordered = sorted(schemas, key=lambda name: (name in SHARED, schemas[name].get("x-order", inf)))
    return {
        name: Collection(
            name, title_of(name, schemas[name]), collection_page(game, name), schemas[name], entries
        )
        for name in ordered
        if (entries := list(rulebook.members(game, name).values()))
    }


def title_of(collection: str, schema: Schema) -> str:
    """A schema that names no title of its own has taken in that of every entry."""
    return str(schema["title"] if schema.get("title", "Entry") != "Entry" else label(collection))
