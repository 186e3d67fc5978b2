"""Turning a checked node into fields, with defaults filled in and references as full ids.

Formulas and prose stay Written, and free-form data stays a Node, for the next stage to read.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from ..diagnostics import FaultError, Report, did_you_mean
from ..read.nodes import Node, Written
from ..runtime.inputs import read_scalar, spread
from ..validate.dialect import SCALARS, Schema, branch, children, kind, scalar, spelled_out
from .references import References

_OPTIONS_HINT = "For plain words to choose from, write options: in place of from:."


@dataclass(frozen=True)
class FieldReader:
    references: References
    collections: Collection[str]
    faulty: frozenset[Node]
    report: Report
    entry: str | None

    def fields(self, node: Node, schema: Schema) -> dict[str, Any]:
        found = {key: self.value(child, of) for key, child, of in children(node, schema) if of}
        for name, of in schema.get("properties", {}).items():
            if "default" in of and name not in node.fields:
                found[name] = self.value(node.beside(of["default"]), of)
        return {name: value for name, value in found.items() if value is not None}

    def value(self, node: Node, schema: Schema) -> Any:
        """None for what has a fault."""
        if node.misread:
            self.report.broken.update([self.entry] if self.entry else [])
        if node in self.faulty or node.misread:
            return None
        schema = branch(node, schema) if "anyOf" in schema else schema
        node = spelled_out(node, schema)
        match kind(schema):
            case "string":
                # A name typed with a stray space, or as a block, is the same name.
                return str(node.value).strip()
            case "formula" | "markdown" | "template":
                return Written(node)
            case "data":
                return node
            case "array":
                items = (self.value(item, schema["items"]) for item in node.items)
                return tuple(item for item in items if item is not None)
            case "object":
                found = self.fields(node, schema)
                return found if found.keys() >= set(schema.get("required", ())) else None
            case other if other in SCALARS:
                return scalar(node, schema)
        with self.report.catching(self.entry):
            return self.picks(node) if kind(schema) == "picks" else self.reference(node, schema)
        return None

    def reference(self, node: Node, schema: Schema) -> str:
        text, within = str(node.value).strip(), schema["x-reference"]
        if schema.get("x-or-collection") and text in self.collections:
            return text
        collections = [] if within == "*" else [within] if isinstance(within, str) else within
        try:
            return self.references.find(text, node, collections)
        except FaultError as fault:
            if schema.get("x-or-collection") and fault.code == "unknown-reference":
                fault.hint = did_you_mean(text, self.collections) or fault.hint or _OPTIONS_HINT
            raise

    def picks(self, node: Node) -> tuple[dict[str, Any], ...]:
        found = []
        for raw, path in spread(node.plain(), (), picks=True):
            with self.report.catching(self.entry):
                found.append(
                    self.pick(raw if isinstance(raw, dict) else {"pick": raw}, node.at(*path))
                )
        return tuple(found)

    def pick(self, full: dict[str, Any], node: Node) -> dict[str, Any]:
        name, rank = full.get("pick"), read_scalar("integer", full.get("rank", 1))
        if not isinstance(name, Written) or full.keys() - {"pick", "rank", "choose"}:
            hint = "Write [a, b], {a: 1, b: 2} or [{pick: a, rank: 2, choose: {name: answer}}]."
            raise FaultError("wrong-type", "This is not a pick.", node.place, hint)
        if rank is None or rank < 1:
            raise FaultError("bad-value", "A rank is a whole number of at least 1.", node.place)
        choose = {"choose": node.at("choose")} if full.get("choose") else {}
        return {"pick": self.references.find(name, name.node), "rank": rank, **choose}
