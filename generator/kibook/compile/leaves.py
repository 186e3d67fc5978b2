"""Walking an entry's fields together with their schema."""

from collections.abc import Callable, Mapping
from typing import Any

from ..read.nodes import Written
from ..runtime.dice import Dice
from ..runtime.values import Formula
from ..validate.dialect import Schema, kind

_KINDS: dict[type, tuple[str, ...]] = {
    tuple: ("array", "picks"),
    Mapping: ("object",),
    Formula: ("formula",),
    Written: ("formula", "markdown"),
    Dice: ("dice",),
    bool: ("boolean",),
    str: ("reference", "string", "markdown"),
    object: ("integer", "number", "dice"),
}


def schema_of(value: Any, schema: Schema) -> Schema:
    """The alternative of an anyOf that a value was read by."""
    if "anyOf" not in schema:
        return schema
    kinds = next(kinds for type_, kinds in _KINDS.items() if isinstance(value, type_))
    options: list[Schema] = schema["anyOf"]
    fitting = [option for option in options if kind(option) in kinds]
    if isinstance(value, str) and "/" not in value:
        fitting = [option for option in fitting if kind(option) != "reference"] or fitting
    return (fitting or options)[0]


def map_leaves(value: Any, schema: Schema, change: Callable[[Any, Schema], Any]) -> Any:
    schema = schema_of(value, schema)
    if schema.get("type") == "array":
        return tuple(map_leaves(item, schema["items"], change) for item in value)
    if schema.get("type") == "object":
        others = schema.get("additionalProperties")
        return {
            key: map_leaves(item, others or schema["properties"][key], change)
            for key, item in value.items()
        }
    return change(value, schema)
