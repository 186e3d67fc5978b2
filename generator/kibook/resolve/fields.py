"""Turning a checked node into fields, with defaults filled in and references as full ids.

Formulas and prose stay Written, and free-form data stays a Node, for the next stage to read.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from ..diagnostics import AlreadyReportedError, FaultError, Report, did_you_mean
from ..read.nodes import Node, Written
from ..runtime.inputs import read_scalar, spread
from ..validate.dialect import Schema, branch, children, kind, referenced, scalar, spelled_out
from .references import References

_OPTIONS_HINT = "For plain words to choose from, write options: in place of from:."


class Record(dict[str, Any]):
    """The fields of an object. It is not `whole` if a fault has kept any part of it out."""

    def __init__(self, fields: Mapping[str, Any], node: Node, whole: bool = True) -> None:
        super().__init__(fields)
        self.node = node
        self.whole = whole


@dataclass
class FieldReader:
    references: References
    collections: Collection[str]
    faulty: frozenset[Node]
    report: Report
    entry: str | None
    _left_out: int = 0

    def fields(self, node: Node, schema: Schema) -> Record:
        before = self._left_out
        found = {key: self.value(child, of) for key, child, of in children(node, schema)}
        for name, of in schema.get("properties", {}).items():
            if "default" in of and name not in node.fields:
                found[name] = self.value(node.beside(of["default"]), of)
        kept = {name: value for name, value in found.items() if value is not None}
        return Record(kept, node, whole=self._left_out == before)

    def value(self, node: Node, schema: Schema | None) -> Any:
        """None for what has a fault."""
        found = None
        with self.report.catching(self.entry):
            if not schema or node in self.faulty or node.misread:
                raise AlreadyReportedError
            found = self._read(node, schema)
        self._left_out += found is None
        return found

    def _read(self, node: Node, schema: Schema) -> Any:
        schema = branch(node, schema) if "anyOf" in schema else schema
        node = spelled_out(node, schema)
        match kind(schema):
            case "string":
                # A name typed with a stray space, or as a block, is the same name.
                return str(node.value).strip()
            case "formula" | "markdown" | "template":
                return Written(node)
            case "data" | "picks" if node.is_garbled:
                raise AlreadyReportedError
            case "picks":
                return self.picks(node)
            case "reference":
                return self.reference(node, schema)
            case "data":
                return node
            case "array":
                items = (self.value(item, schema["items"]) for item in node.items)
                return tuple(item for item in items if item is not None)
            case "object":
                found = self.fields(node, schema)
                return found if found.keys() >= set(schema.get("required", ())) else None
        return scalar(node, schema)

    def reference(self, node: Node, schema: Schema) -> str:
        text = str(node.value).strip()
        if schema.get("x-or-collection") and text in self.collections:
            return text
        try:
            return self.references.find(text, node, referenced(schema))
        except FaultError as fault:
            if not schema.get("x-or-collection") or fault.code != "unknown-reference":
                raise
            message = f'There is no entry or collection "{text}".'
            hint = did_you_mean(text, self.collections) or fault.hint or _OPTIONS_HINT
            raise FaultError(fault.code, message, fault.place, hint) from None

    def picks(self, node: Node) -> tuple[Record, ...]:
        found = []
        for raw, path in spread(node.plain(), (), picks=True):
            full = raw if isinstance(raw, dict) else {"pick": raw}
            with self.report.catching(self.entry):
                found.append(self.pick(full, node.at(*path)))
        return tuple(found)

    def pick(self, full: dict[str, Any], node: Node) -> Record:
        name, rank = full.get("pick"), read_scalar("integer", full.get("rank", 1))
        if not isinstance(name, Written) or full.keys() - {"pick", "rank", "choose"}:
            hint = "Write [a, b], {a: 1, b: 2} or [{pick: a, rank: 2, choose: {name: answer}}]."
            raise FaultError("wrong-type", "This is not a pick.", node.place, hint)
        if rank is None or rank < 1:
            raise FaultError("bad-value", "A rank is a whole number of at least 1.", node.place)
        choose = {"choose": node.at("choose")} if full.get("choose") else {}
        picked = self.references.find(name.strip(), name.node)
        return Record({"pick": picked, "rank": rank, **choose}, node)
