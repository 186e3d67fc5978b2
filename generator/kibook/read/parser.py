"""Building nodes from the YAML parser's events, within the limits."""

import re
from collections.abc import Iterator
from typing import Any

from _ruamel_yaml import CParser  # type: ignore[import-not-found]
from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from .. import limits
from ..diagnostics import FaultError, Report
from . import traps
from .nodes import Node, Source

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_COMMA_HINT = "Put the value in quotes, or give each field a line of its own without the braces."


def parse(source: Source, report: Report) -> list[Node]:
    """The documents of a file. Raises FaultError if it cannot be read at all."""
    if control := _CONTROL.search(source.text):
        before = source.text[: control.start()].split("\n")
        raise _control_fault(control[0], Node("", source, len(before) - 1, len(before[-1])))
    try:
        return _Composer(source, iter(CParser(source.text).get_event, None), report).documents()
    except YAMLError:
        pass  # The fast parser refuses some valid YAML, so the pure one has the last word.
    try:
        pure = YAML(typ="safe", pure=True).parse(source.text)
        return _Composer(source, pure, report).documents()
    except MarkedYAMLError as error:
        raise traps.explain(error, source) from None
    except (YAMLError, ValueError, AssertionError, OverflowError) as error:
        raise FaultError(
            "yaml-syntax", f"YAML cannot read this: {error}.", source.place(0, 0)
        ) from None


def _control_fault(character: str, node: Node) -> FaultError:
    message = f"There is an invisible control character here (U+{ord(character):04X})."
    return FaultError("control-character", message, node.place, "Delete it, or retype the line.")


class _Composer:
    def __init__(self, source: Source, stream: Iterator[Any], report: Report) -> None:
        self.source = source
        self.stream = stream
        self.report = report
        self.values = self.characters = self.deepest = 0
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}

    def documents(self) -> list[Node]:
        return [
            self.node(next(self.stream), 0)
            for event in self.stream
            if type(event) is events.DocumentStartEvent
        ]

    def node(self, event: Any, depth: int) -> Node:
        kind, mark = type(event), event.start_mark
        node = Node("", self.source, mark.line, mark.column)
        if kind is events.AliasEvent:
            return self.alias(event.anchor, node, depth)
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = depth
        if event.tag and str(event.tag) != "tag:yaml.org,2002:str":
            raise self.needs_quotes("!", node)
        if kind is events.ScalarEvent:
            self.scalar(event, node)
        else:
            self.count(node, 1, 0, depth)
            node.style = "flow" if event.flow_style else ""
            if kind is events.SequenceStartEvent:
                node.value = list(self.children(depth))
            else:
                self.mapping(node, self.children(depth))
        if event.anchor:
            size = (self.values - values, self.characters - characters, self.deepest - depth)
            self.anchors[event.anchor] = (node, *size)
        self.deepest = max(deepest, self.deepest)
        return node

    def children(self, depth: int) -> Iterator[Node]:
        for event in self.stream:
            if isinstance(event, events.CollectionEndEvent):
                return
            yield self.node(event, depth + 1)

    def count(self, node: Node, values: int, characters: int, depth: int) -> None:
        self.values += values
        self.characters += characters
        if depth > limits.NESTING:
            raise FaultError("limit", f"This nests more than {limits.NESTING} deep.", node.place)
        if self.values > limits.FILE_VALUES or self.characters > limits.FILE_CHARACTERS:
            message = (
                f"With its aliases written out, this file has more than {limits.FILE_VALUES:,} "
                f"values or {limits.FILE_CHARACTERS:,} characters."
            )
            raise FaultError("limit", message, node.place, "Split it into several files.")

    def alias(self, name: str, node: Node, depth: int) -> Node:
        if name not in self.anchors:
            raise self.needs_quotes("*", node)
        target, values, characters, height = self.anchors[name]
        self.deepest = max(self.deepest, depth + height)
        self.count(node, values, characters, depth + height)
        return target

    def needs_quotes(self, start: str, node: Node) -> FaultError:
        message = f"YAML gives a value that starts with {start} a special meaning."
        return FaultError(
            "needs-quotes", message, node.place, traps.quote_hint(node.place.source_line)
        )

    def scalar(self, event: Any, node: Node) -> None:
        node.value, node.style = event.value, event.style or ""
        self.count(node, 1, len(event.value), 0)
        if node.style == '"' and (control := _CONTROL.search(event.value)):
            raise _control_fault(control[0], node)
        if not node.style and event.value:
            end = event.end_mark
            rest = self.source.lines[min(end.line, len(self.source.lines) - 1)][end.column :]
            if rest[:2] == " #" and rest[2:3].isdigit():
                place = self.source.place(end.line, end.column + 1)
                message = f'The value is "{event.value[:60]}": YAML drops everything from the #.'
                self.report.add("cut-at-hash", message, place, traps.quote_hint(place.source_line))

    def mapping(self, node: Node, children: Iterator[Node]) -> None:
        fields = node.value = {}
        merged: list[Node] = []
        for key, child in zip(children, children, strict=False):
            if not isinstance(key.value, str):
                node.misread = True
                self.report.add("needs-quotes", *self.misread_key(node))
            elif key.value == "<<" and all(isinstance(i.value, dict) for i in child.items):
                merged += child.items
            elif node.style and child.is_empty and not self.has_colon(key):
                if not node.misread:
                    message = "YAML splits a value inside { } at its comma."
                    self.report.add("needs-quotes", message, key.place, _COMMA_HINT)
                node.misread = True
            elif key.value in fields:
                first = node.keys[key.value].place
                message = f'"{key.value}" is written twice; the first is at {first}.'
                hint = "Keep one of them, or give one another name."
                self.report.add("duplicate-key", message, key.place, hint, also=first)
            else:
                fields[key.value], node.keys[key.value] = child, key
        for other in merged:
            for name, child in other.fields.items():
                fields.setdefault(name, child)
                node.keys.setdefault(name, other.keys[name])

    def misread_key(self, node: Node) -> tuple[str, Any, str | None]:
        fault = self.needs_quotes("{{" if node.style else "[ or {", node)
        return str(fault), fault.place, fault.hint

    def has_colon(self, key: Node) -> bool:
        rest = key.place.source_line[key.column + len(key.value) :]
        return rest.lstrip("'\" ").startswith(":")
