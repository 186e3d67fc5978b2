"""Compiling every formula of one entry."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from ..read.nodes import Node, Written
from ..resolve.entries import Entry
from ..runtime.inputs import is_required
from ..runtime.names import identifier, offer, slug_of
from ..runtime.values import Fields
from ..validate.dialect import Schema, kind
from . import shapes
from .calls import BUILT_IN
from .catalogue import Catalogue
from .effects import compile_effect
from .leaves import map_leaves
from .names import Names
from .prose import compile_template
from .shapes import INTEGER, Shape
from .tables import compile_table


def compile_fields(
    catalogue: Catalogue, entry: Entry, held_by: tuple[Entry, ...]
) -> dict[str, Any]:
    """An entry's fields with their formulas compiled. A builder's `values` come later."""
    builders = held_by or tuple(catalogue.members(entry.pack.game, ("builders",)))
    this = {"this": Shape("entry", sources=(entry.id,)), "rank": INTEGER}
    names = Names(entry, this | catalogue.input_shapes(entry, "choices"), builders=builders)
    is_calculator = entry.collection in _CALCULATORS
    own = _CALCULATORS[entry.collection](catalogue, entry) if is_calculator else {}
    if "choices" in entry.fields:
        own["choices"] = _specs(catalogue, names, "choices")
    if "effects" in entry.fields:
        count = len(entry.fields["effects"])
        own["effects"] = tuple(compile_effect(catalogue, names, held_by, n) for n in range(count))
    if "grants" in entry.fields:
        own["grants"] = tuple(_plain(grant) for grant in entry.fields["grants"])
    _check_ranks(catalogue, entry)

    def leaf(value: Any, schema: Schema) -> Any:
        if kind(schema) == "formula" and isinstance(value, Written):
            return catalogue.compile(value, names).formula
        return _plain(value)

    schemas = entry.schema["properties"]
    fields = entry.fields | own
    return {
        name: value if name in own else map_leaves(value, schemas[name], leaf)
        for name, value in fields.items()
    }


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    return value.plain() if isinstance(value, Node) else value


def _check_ranks(catalogue: Catalogue, entry: Entry) -> None:
    prices, limit = entry.fields.get("points"), entry.fields.get("max_rank", 0)
    if isinstance(prices, tuple) and (limit == "unlimited" or limit > len(prices)):
        message = f'"points" has prices for only {len(prices)} ranks.'
        hint = "Give a price for each rank, or one formula for them all."
        catalogue.report.add(
            "bad-value", message, entry.node.at("max_rank").place, hint, entry=entry.id
        )


def _specs(catalogue: Catalogue, names: Names, field: str) -> dict[str, dict[str, Any]]:
    entry = names.owner
    specs = {name: dict(spec) for name, spec in catalogue.inputs(entry, field).items()}
    for name, spec in specs.items():
        if "where" in spec:
            option = Shape("entry", sources=spec.get("from", ()))
            spec["where"] = catalogue.compile(spec["where"], names.plus(option=option)).formula
            spec.setdefault("refusal", f"It needs: {spec['where'].words}.")
        if "count" in spec:
            spec["count"] = catalogue.compile(spec["count"], names).formula
        if "with" in spec and "builder" in spec:
            outer = replace(names, local={}) if names.builders else names
            spec["with"] = _passed(
                catalogue, outer, spec["builder"], spec["with"], entry.node.at(field, name, "with")
            )
    return specs


def _passed(
    catalogue: Catalogue, names: Names, callee: str, given: Fields, node: Node
) -> dict[str, Any]:
    """The formulas that fill in another calculator's inputs."""
    target = catalogue.resolved.entries[callee]
    wanted = catalogue.input_shapes(target)
    for name in given.keys() - wanted.keys() if not catalogue.is_incomplete(target) else ():
        message = f'{callee} has no input "{name}".'
        catalogue.report.add(
            "bad-input", message, node.key_at(name).place, offer(name, wanted), entry=names.owner.id
        )
    return {
        name: catalogue.compile(text, names, wanted.get(name, shapes.ANY)).formula
        for name, text in given.items()
    }


def _formula(catalogue: Catalogue, entry: Entry) -> dict[str, Any]:
    if identifier(slug_of(entry.id)) in BUILT_IN:
        message = (
            f"{slug_of(entry.id)}() is a built-in function, so no formula could call this one."
        )
        catalogue.report.add(
            "bad-slug", message, entry.node.place, "Choose a longer slug.", entry=entry.id
        )
    inputs = _specs(catalogue, Names(entry, catalogue.input_shapes(entry)), "inputs")
    return {"inputs": inputs} | (
        {"value": catalogue.formula(entry).formula} if "value" in entry.fields else {}
    )


def _table(catalogue: Catalogue, entry: Entry) -> dict[str, Any]:
    return compile_table(entry, catalogue.resolved.references, catalogue.report)


def _roll(catalogue: Catalogue, entry: Entry) -> dict[str, Any]:
    names = Names(entry, catalogue.input_shapes(entry))
    own: dict[str, Any] = {"inputs": _specs(catalogue, names, "inputs"), "steps": {}}
    own["targets"] = {
        label: catalogue.compile(text, names).formula
        for label, text in entry.fields.get("targets", {}).items()
    }
    for name, step in entry.fields.get("steps", {}).items():
        own["steps"][name] = {
            key: catalogue.compile(
                text, names.plus(face=INTEGER) if key in ("reroll", "score") else names
            ).formula
            for key, text in step.items()
        }
        if {"keep_highest", "keep_lowest"} <= step.keys():
            message = "A step keeps its highest dice or its lowest, not both."
            catalogue.report.add(
                "bad-value", message, step["keep_lowest"].node.place, entry=entry.id
            )
        names = names.plus(**{name: INTEGER})
    return own | (
        {"value": catalogue.compile(entry.fields["value"], names).formula}
        if "value" in entry.fields
        else {}
    )


def _builder(catalogue: Catalogue, entry: Entry) -> dict[str, Any]:
    names = Names(entry, builders=(entry,))
    checks = {
        code: _check(catalogue, names, check)
        for code, check in entry.fields.get("checks", {}).items()
    }
    return {"inputs": _specs(catalogue, names, "inputs"), "checks": checks, "values": {}}


def _check(catalogue: Catalogue, names: Names, check: Fields) -> dict[str, Any]:
    compiled = dict(check)
    if "each" in check:
        each = catalogue.compile(check["each"], names)
        compiled["each"] = each.formula
        names = names.plus(this=each.shape.items if each.shape.kind == "list" else each.shape)
    compiled["requires"] = catalogue.compile(check["requires"], names).formula
    compiled["message"] = compile_template(catalogue, check["message"], names)
    return compiled


def compile_values(catalogue: Catalogue, builder: Entry) -> dict[str, dict[str, Any]]:
    values: dict[str, dict[str, Any]] = {}
    for name, spec in catalogue.value_specs(builder).items():
        result = catalogue.value(builder, name)
        value = values[name] = {**spec.fields, "value": result.formula, **result.extras}
        node = builder.node.at("values", spec.key)
        if "roll" in value:
            names = Names(builder, constants=spec.constants, builders=(builder,))
            value["with"] = _passed(
                catalogue, names, value["roll"], value.get("with", {}), node.at("with")
            )
            asked: Mapping[str, Fields] = catalogue.inputs(
                catalogue.resolved.entries[value["roll"]]
            )
            for missing in (
                n for n, of in asked.items() if is_required(of) and n not in value["with"]
            ):
                catalogue.report.add(
                    "bad-input",
                    f'The roll needs "{missing}" under "with".',
                    node.at("roll").place,
                    entry=builder.id,
                )
        elif "with" in value:
            catalogue.report.add(
                "bad-input",
                '"with" works only beside "roll".',
                node.key_at("with").place,
                entry=builder.id,
            )
    return values


_CALCULATORS: dict[str, Callable[[Catalogue, Entry], dict[str, Any]]] = {
    "formulas": _formula,
    "tables": _table,
    "rolls": _roll,
    "builders": _builder,
}
