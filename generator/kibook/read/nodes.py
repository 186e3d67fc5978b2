"""YAML as it was typed. Every scalar is still text: only a schema knows what it should be."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ..diagnostics import Place


@dataclass(frozen=True, eq=False)
class Source:
    """A file's text, and the folder or file of the pack that it belongs to."""

    name: str
    text: str
    root: Path

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def place(self, line: int, column: int) -> Place:
        """From a line and column that count from 0."""
        line = min(line, len(self.lines) - 1)
        return Place(self.name, line + 1, column + 1, self.lines[line])


@dataclass(eq=False, slots=True)
class Node:
    value: str | list[Node] | dict[str, Node]
    source: Source
    line: int
    column: int
    style: str = ""
    keys: dict[str, Node] = field(default_factory=dict)
    misread: bool = False

    @property
    def place(self) -> Place:
        return self.source.place(self.line, self.column)

    @property
    def is_empty(self) -> bool:
        return self.value == "" and not self.style

    @property
    def fields(self) -> dict[str, Node]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def items(self) -> list[Node]:
        """A list's items. A lone value counts as a list of one."""
        return self.value if isinstance(self.value, list) else [self]

    def with_field(self, key: Node, child: Node) -> Node:
        name = str(key.value)
        return replace(self, value=self.fields | {name: child}, keys=self.keys | {name: key})

    def without(self, names: Iterable[str]) -> Node:
        dropped = set(names)
        return replace(self, value={k: v for k, v in self.fields.items() if k not in dropped})

    def beside(self, data: Any) -> Node:
        """Plain data as a node at this same place, for what no file spells out."""
        if isinstance(data, dict):
            fields = {key: self.beside(item) for key, item in data.items()}
            keys = {key: self.beside(key) for key in data}
            return Node(fields, self.source, self.line, self.column, keys=keys)
        text = str(data).lower() if isinstance(data, bool) else str(data)
        value = [self.beside(item) for item in data] if isinstance(data, list) else text
        return Node(value, self.source, self.line, self.column, '"')

    def at(self, *path: str | int) -> Node:
        """The node at a path, or the nearest one above it."""
        node = self
        for step in path:
            if isinstance(step, int):
                node = node.items[min(step, len(node.items) - 1)] if node.items else node
            elif step in node.fields:
                node = node.fields[step]
        return node

    def key_at(self, *path: str | int) -> Node:
        """Like at, but the key where the path ends in one."""
        return self.at(*path[:-1]).keys.get(str(path[-1])) or self.at(*path) if path else self

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {Written(self.keys[key]): item.plain() for key, item in self.value.items()}
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        return None if not self.style and self.value in ("", "~", "null") else Written(self)

    def place_of(self, offset: int) -> Place:
        """Where a character of a scalar stands, whatever quotes and line breaks surround it."""
        text, lines = str(self.value), self.source.lines
        wanted = "".join(text[: offset + 1].split())
        line, column = self.line, self.column + (self.style in ("'", '"'))
        if self.style in ("|", ">"):
            line, column = line + 1, 0
        found = (self.line, self.column)
        for character in wanted:
            while line < len(lines) and lines[line].find(character, column) < 0:
                if lines[line][column:].strip(" \t\\"):
                    return self.source.place(*found)  # an escape hides the rest
                line, column = line + 1, 0
            if line == len(lines):
                break
            found = (line, lines[line].index(character, column))
            column = found[1] + 1
        return self.source.place(*found)


class Written(str):
    """Text that remembers its node, and so its place and its pack, through copies and patches."""

    node: Node

    def __new__(cls, node: Node) -> Written:
        text = super().__new__(cls, node.value)
        text.node = node
        return text
