"""The names that a formula may use, and what the checker needs to know of the rest of the game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from ..diagnostics import Place, Report
from ..resolve.entries import Entry, Resolved
from ..runtime.values import Fields
from .shapes import Shape
from .trees import Tree

Checked = tuple[Tree, Shape]


@dataclass(frozen=True)
class Names:
    """`constants` stand for whole trees. The values and inputs of `builders` are in sight too."""

    owner: Entry
    local: Mapping[str, Shape] = field(default_factory=dict)
    constants: Mapping[str, Checked] = field(default_factory=dict)
    builders: tuple[Entry, ...] = ()
    in_prose: bool = False

    def plus(self, /, **local: Shape) -> Names:
        constants = {name: of for name, of in self.constants.items() if name not in local}
        return replace(self, local={**self.local, **local}, constants=constants)


class Catalogue(Protocol):
    resolved: Resolved
    report: Report

    def inputs(self, entry: Entry, field: str = "inputs") -> Mapping[str, Fields]: ...
    def is_incomplete(self, entry: Entry) -> bool: ...
    def members(self, game: str, sources: tuple[str, ...]) -> list[Entry]: ...
    def entry_fields(self, game: str, shape: Shape) -> Mapping[str, Shape] | None: ...
    def value_labels(self, builder: Entry) -> Mapping[str, str]: ...
    def value_shape(self, builder: Entry, name: str, asked_at: Callable[[], Place]) -> Shape: ...
    def formula_shape(self, formula: Entry, asked_at: Callable[[], Place]) -> Shape: ...
