"""What kind of value a formula gives, as far as can be known before it runs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce
from typing import Any

from ..runtime.dice import Dice
from ..runtime.inputs import is_many
from ..runtime.values import Fields
from ..validate.dialect import Schema, kind, referenced


@dataclass(frozen=True)
class Shape:
    """An entry comes from `sources` (collections and ids), and may be a build of `builder`."""

    kind: str
    optional: bool = False
    item: Shape | None = None
    fields: Mapping[str, Shape] | None = None
    options: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    builder: str | None = None

    @property
    def items(self) -> Shape:
        return self.item or ANY


ANY, NONE, TEXT, DICE = Shape("any"), Shape("none"), Shape("text"), Shape("dice")
BOOLEAN, INTEGER, NUMBER = Shape("boolean"), Shape("integer"), Shape("number")
CONDITION = Shape("condition")  # only ever wanted: what a `requires`, `when` or `where` should be
RANGE = Shape("record", fields=dict.fromkeys(("minimum", "maximum"), Shape("integer", True)))

NUMERIC = ("boolean", "integer", "number", "dice")
NOUNS = {
    "list": "a list",
    "entry": "an entry",
    "record": "a row",
    "text": "text",
    "none": "none",
    "dice": "dice",
}


def list_of(item: Shape | None) -> Shape:
    return Shape("list", item=item)


def optional(shape: Shape, is_optional: bool = True) -> Shape:
    return replace(shape, optional=is_optional) if shape.optional != is_optional else shape


def join(*shapes: Shape) -> Shape:
    """A shape that covers them all."""
    return reduce(_join, shapes)


def _join(a: Shape, b: Shape) -> Shape:
    if "none" in (a.kind, b.kind):
        return optional(b if a.kind == "none" else a)
    either = a.optional or b.optional
    if a.kind != b.kind:
        wider = {
            ("integer", "number"): NUMBER,
            ("dice", "integer"): DICE,
        }
        return optional(wider.get((min(a.kind, b.kind), max(a.kind, b.kind)), ANY), either)
    return Shape(
        a.kind,
        either,
        item=_join(a.item, b.item) if a.item and b.item else a.item or b.item,
        fields=None if a.fields is None or b.fields is None else {**a.fields, **b.fields},
        options=_union(a.options, b.options),
        sources=_union(a.sources, b.sources),
        builder=a.builder or b.builder,
    )


def _union(a: tuple[str, ...], b: tuple[str, ...]) -> tuple[str, ...]:
    """Empty stands for "anything", so it swallows the other."""
    return tuple(dict.fromkeys(a + b)) if a and b else ()


def arithmetic(shapes: Iterable[Shape]) -> Shape:
    """The result of adding or multiplying these."""
    kinds = {shape.kind for shape in shapes}
    if "any" in kinds:
        return ANY
    return DICE if "dice" in kinds else NUMBER if "number" in kinds else INTEGER


def of_value(value: Any) -> Shape:
    kinds = {bool: BOOLEAN, int: INTEGER, Fraction: NUMBER, Dice: DICE, type(None): NONE}
    return kinds.get(type(value)) or Shape("text", options=(value,))


def of_input(spec: Fields) -> Shape:
    """Of an input, a choice or a table's column."""
    options = [of_value(option) for option in spec.get("options", ())]
    if "from" in spec or "builder" in spec:
        one = Shape("entry", sources=spec.get("from", ()), builder=spec.get("builder"))
    elif "type" in spec:
        one = join(RANGE if spec["type"] == "range" else Shape(spec["type"]), *options)
    else:
        one = join(*options) if options else ANY
    if is_many(spec):
        return list_of(one)
    return optional(one, bool(spec.get("optional")) and "default" not in spec)


def of_schema(schema: Schema) -> Shape:
    match kind(schema):
        case "reference":
            return Shape("entry", sources=referenced(schema))
        case "anyOf":
            return join(*map(of_schema, schema["anyOf"]))
        case "array":
            return list_of(of_schema(schema["items"]))
        case "object":
            return Shape("record", fields=fields_of(schema) if "properties" in schema else None)
        case "picks":
            return list_of(Shape("record", fields={"pick": Shape("entry"), "rank": INTEGER}))
        case "string":
            return Shape("text", options=tuple(schema.get("enum", ())))
        case "integer" | "number" | "boolean" | "dice":
            return Shape(kind(schema))
    return ANY


def fields_of(schema: Schema) -> dict[str, Shape]:
    """The fields that a formula may read. Prose is not among them."""
    return {
        name: optional(
            of_schema(of),
            name not in schema.get("required", ()) and "default" not in of and kind(of) != "array",
        )
        for name, of in schema["properties"].items()
        if kind(of) != "markdown"
    }
