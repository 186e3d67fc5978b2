"""Reading a table's rows, and checking that each key finds exactly one."""

import re
from itertools import pairwise
from math import inf
from typing import Any

from ..diagnostics import FaultError, Report
from ..read.nodes import Node
from ..resolve.entries import Entry
from ..resolve.references import References, collection_of
from ..runtime.errors import RuleError
from ..runtime.inputs import KINDS, read_scalar
from ..runtime.names import label, offer
from ..runtime.values import Fields

_N = "(-?[0-9]{1,100})"
_RANGE = re.compile(rf"{_N} ?(?:-|\u2013|to) ?{_N}|{_N} ?\+|up to {_N}|{_N}")
_WANTED = KINDS | {"range": "a range such as 7, 2-3, 41+ or up to 5"}


def parse_range(text: str) -> dict[str, int] | None:
    found = _RANGE.fullmatch(text.strip())
    if not found:
        return None
    ends = {
        "minimum": found[1] or found[3] or found[5],
        "maximum": found[2] or found[4] or found[5],
    }
    read = {end: int(number) for end, number in ends.items() if number}
    return read if read.get("minimum", -inf) <= read.get("maximum", inf) else None


def compile_table(entry: Entry, references: References, report: Report) -> dict[str, Any]:
    if entry.id in report.broken:
        return {}
    columns: dict[str, Fields] = {
        name: {"name": label(name), **spec} for name, spec in entry.fields["columns"].items()
    }
    rows = []
    with report.catching(entry.id):
        _check_columns(entry, columns)
        for node in entry.fields["rows"]:
            with report.catching(entry.id):
                cells = _cells(node, columns)
                rows.append(
                    (
                        node,
                        {
                            n: _cell(cells.get(n, node.beside("none")), c, references)
                            for n, c in columns.items()
                        },
                    )
                )
    if entry.id not in report.broken:
        _check_keys(entry, rows, report)
    return {"columns": columns, "rows": tuple(row for _, row in rows)}


def _check_columns(entry: Entry, columns: dict[str, Fields]) -> None:
    for n, (name, column) in enumerate(columns.items()):
        place = entry.node.key_at("columns", name).place
        if ("type" in column) == ("from" in column):
            raise FaultError(
                "bad-table", f'The column "{name}" needs either a type or a from.', place
            )
        if n == 0 and column.get("optional"):
            raise FaultError(
                "bad-table", "The first column is the key, and cannot be optional.", place
            )
    numeric = [
        name for name, column in columns.items() if column.get("type") in ("integer", "number")
    ]
    for n, name in enumerate(entry.fields.get("chart", ())):
        if name not in numeric:
            place = entry.node.at("chart", n).place
            raise FaultError(
                "bad-table", f'"{name}" is not a column of numbers.', place, offer(name, numeric)
            )


def _cells(row: Node, columns: dict[str, Fields]) -> dict[str, Node]:
    for name in row.fields:
        if name not in columns:
            raise FaultError(
                "bad-table",
                f'There is no column "{name}".',
                row.keys[name].place,
                offer(name, columns),
            )
    if not row.fields and len(row.items) != len(columns):
        message = f"This row has {len(row.items)} cells for {len(columns)} columns."
        hint = "Write numbers without commas, and put text that has a comma in quotes."
        raise FaultError("bad-table", message, row.place, hint)
    return row.fields or dict(zip(columns, row.items, strict=True))


def _cell(node: Node, column: Fields, references: References) -> Any:
    text = node.value.strip() if isinstance(node.value, str) else None
    if column.get("optional") and text in ("none", "null", ""):
        return None
    if "from" in column and text:
        return references.find(
            text, node, {collection_of(s) if "/" in s else s for s in column["from"]}
        )
    kind = column.get("type", "text")
    try:
        value = text and (parse_range(text) if kind == "range" else read_scalar(kind, text))
    except RuleError as error:
        raise FaultError("limit", f"This is too large: {error}.", node.place) from None
    if value is None or value == "":
        raise FaultError("bad-table", f'"{column["name"]}" takes {_WANTED[kind]}.', node.place)
    return value


def _check_keys(entry: Entry, rows: list[tuple[Node, dict[str, Any]]], report: Report) -> None:
    keyed = [(node, next(iter(row.values()))) for node, row in rows]
    if not isinstance(keyed[0][1], dict):
        first: dict[Any, Node] = {}
        for node, key in keyed:
            if first.setdefault(key, node) is not node:
                report.add(
                    "bad-table",
                    "An earlier row has this key.",
                    node.place,
                    entry=entry.id,
                    also=first[key].place,
                )
        return
    keyed.sort(key=lambda pair: pair[1].get("minimum", -inf))
    for (before, low), (node, high) in pairwise(keyed):
        end, start = low.get("maximum", inf), high.get("minimum", -inf)
        if start != end + 1:
            message = (
                "This row overlaps another."
                if start <= end
                else f"No row holds {end + 1} to {start - 1}."
            )
            report.add("bad-table", message, node.place, entry=entry.id, also=before.place)
