"""Everything that was compiled, frozen, for the emitters and the commands to read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from types import MappingProxyType
from typing import Any

from .compile.shapes import Shape
from .runtime.library import Library
from .runtime.values import Fields
from .validate.dialect import Schema


@dataclass(frozen=True)
class Rulebook:
    """`results` is what each formula and builder gives; `held_by` the builders of an entry."""

    packs: Mapping[str, Fields]
    schemas: Mapping[str, Mapping[str, Schema]]
    entries: Mapping[str, Fields]
    results: Mapping[str, Shape]
    held_by: Mapping[str, tuple[str, ...]]

    @classmethod
    def of(cls, packs: Any, schemas: Any, entries: Any, results: Any, held_by: Any) -> Rulebook:
        return cls(_frozen(packs), schemas, _frozen(entries), results, held_by)

    @classmethod
    def joined(cls, books: Collection[Rulebook]) -> Rulebook:
        """From rulebooks that have no game in common."""
        parts = ([getattr(book, field.name) for book in books] for field in fields(cls))
        return cls(*({key: of for part in alike for key, of in part.items()} for alike in parts))

    @cached_property
    def games(self) -> list[str]:
        return [pack for pack in self.packs if pack in self.schemas]

    @cached_property
    def _members(self) -> dict[tuple[str, str], dict[str, Fields]]:
        members: dict[tuple[str, str], dict[str, Fields]] = defaultdict(dict)
        for entry_id, entry in self.entries.items():
            members[entry["game"], entry["collection"]][entry_id] = entry
        return dict(members)

    def members(self, game: str, collection: str) -> Mapping[str, Fields]:
        """A game's collection by id, homebrew included."""
        return self._members.get((game, collection), {})

    def schema_of(self, entry: Fields) -> Schema:
        return self.schemas[entry["game"]][entry["collection"]]

    @cached_property
    def library(self) -> Library:
        return Library({pack: header["game"] for pack, header in self.packs.items()}, self.members)

    def only(self, games: Collection[str]) -> Rulebook:
        return replace(
            self,
            packs={pack: header for pack, header in self.packs.items() if header["game"] in games},
            schemas={game: schemas for game, schemas in self.schemas.items() if game in games},
            entries={i: entry for i, entry in self.entries.items() if entry["game"] in games},
        )


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return MappingProxyType({str(key): _frozen(item) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    return str(value) if isinstance(value, str) else value
