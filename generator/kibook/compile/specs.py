"""Inputs and choices, checked and with what is implied written out."""

from collections.abc import Iterator
from typing import Any

from ..diagnostics import Report
from ..read.nodes import Node
from ..resolve.entries import Entry
from ..runtime.holdings import PLACEHOLDER
from ..runtime.names import label
from ..runtime.numbers import parse_number

_NEEDS = {
    "from": ("where", "temporary", "max_rank", "rank_name"),
    "type": ("minimum", "maximum"),
    "builder": ("with",),
    "where": ("refusal",),
}


def read_specs(entry: Entry, field: str, report: Report) -> dict[str, dict[str, Any]]:
    """An entry's `inputs` or `choices`. Their formulas are still as written."""
    targets = (target for effect in entry.fields.get("effects", ()) for target in effect["to"])
    only_named = {name for target in targets for name in PLACEHOLDER.findall(target)}
    specs = {}
    for name, written in entry.fields.get(field, {}).items():
        spec = specs[name] = {"name": label(name), **written}
        if str(spec.get("count")).strip() == "1":
            del spec["count"]
        if "from" in spec:
            spec.setdefault("take", field == "inputs" or name not in only_named)
        if "default" in spec:
            spec["default"] = spec["default"].plain()
        if "options" in spec:
            spec["options"] = tuple(_options(spec["options"], entry, report))
        for message in _faults(name, spec, field) if written.whole else ():
            report.add("bad-input", message, entry.node.key_at(field, name).place, entry=entry.id)
    return specs


def _options(nodes: tuple[Node, ...], entry: Entry, report: Report) -> Iterator[Any]:
    for node in nodes:
        if isinstance(node.value, str):
            number = parse_number(node.value.strip())
            yield node.value.strip() if number is None else number
        else:
            report.add("bad-input", "An option is one word or number.", node.place, entry=entry.id)


def _faults(name: str, spec: dict[str, Any], field: str) -> Iterator[str]:
    typed, picked = (spec.keys() & pair for pair in ({"type", "options"}, {"from", "builder"}))
    if bool(typed) == bool(picked):
        yield f'"{name}" needs either a type or options, or a from or builder to pick with.'
    for needed, dependants in _NEEDS.items():
        for key in spec.keys() & dependants if needed not in spec else ():
            yield f'"{key}" works only beside "{needed}".'
    if spec.get("minimum", spec.get("maximum", 0)) > spec.get("maximum", spec.get("minimum", 0)):
        yield "The minimum is above the maximum."
    if name == "this" or (name, field) == ("rank", "choices"):
        yield f'The name "{name}" already means something in formulas.'
