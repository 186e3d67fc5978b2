"""Checking a node against a schema."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

import jsonschema_rs

from ..diagnostics import Report
from ..read.nodes import Node
from .dialect import Schema, as_json, branch, child_schema, for_validation, spelled_out
from .messages import faults_of


def fast_validator(schema: Schema) -> Any:
    # This pattern engine takes linear time, so a stranger's pattern cannot hang a check.
    return jsonschema_rs.Draft202012Validator(schema, pattern_options=jsonschema_rs.RegexOptions())


class Form:
    """A schema, ready to check nodes. A fast pass says whether; jsonschema says why not."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._plain = for_validation(schema)
        self._fast = fast_validator(self._plain)

    def check(
        self, node: Node, report: Report, entry: str | None = None, key: Node | None = None
    ) -> frozenset[Node]:
        """Report what does not fit, and give the nodes that later stages must leave out.

        Faults of the node as a whole, such as a missing field, point at its `key`.
        """
        data = as_json(node, self.schema)
        if self._fast.is_valid(data):
            return frozenset()
        faulty = set()
        for error in self._errors(self._thorough.iter_errors(data), node):
            at, its_key, schema = self._locate(node, error.absolute_path)
            shown = spelled_out(at, schema)
            if key and not error.absolute_path:
                shown = replace(shown, source=key.source, line=key.line, column=key.column)
            for fault in () if at.misread else faults_of(error, shown, its_key or key, schema):
                report.add_fault(fault, entry)
            if error.validator != "additionalProperties":
                faulty.add(at)
        report.broken.update([entry] if entry else [])
        return frozenset(faulty)

    @cached_property
    def _thorough(self) -> Any:
        import jsonschema  # noqa: PLC0415 - slow to import, and only faults need it

        def pattern(_: Any, regex: str, text: Any, __: Any) -> Iterator[Any]:
            if not fast_validator({"pattern": regex}).is_valid(text):
                yield jsonschema.ValidationError("does not match")

        extend: Any = jsonschema.validators.extend
        return extend(jsonschema.Draft202012Validator, {"pattern": pattern})(self._plain)

    def _errors(self, errors: Iterable[Any], root: Node) -> Iterator[Any]:
        """Each error, and for an anyOf those of the alternative that was meant."""
        for error in errors:
            node, _, schema = self._locate(root, error.absolute_path)
            inside = []
            if error.validator == "anyOf" and not isinstance(node.value, str):
                meant = schema["anyOf"].index(branch(node, schema))
                inside = [e for e in error.context if e.schema_path[0] == meant and e.path]
            yield from self._errors(inside, root) if inside else [error]

    def _locate(self, root: Node, path: Iterable[Any]) -> tuple[Node, Node | None, Schema]:
        node, key, schema = root, None, self.schema
        for step in path:
            schema = branch(node, schema) if "anyOf" in schema else schema
            parent = spelled_out(node, schema)
            node, key = parent.at(step), parent.keys.get(step, key)
            schema = child_schema(schema, step) or schema
        return node, key, schema
