"""The part of JSON Schema that kibook's schemas use, and how a node is read by one."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..read.nodes import Node
from ..runtime.errors import RuleError
from ..runtime.inputs import read_scalar

Schema = dict[str, Any]

SCALARS = ("integer", "number", "boolean", "dice")
CONSTRAINTS = (
    *("enum", "required", "minimum", "maximum", "minLength", "maxLength", "pattern"),
    *("minItems", "maxItems", "uniqueItems", "minProperties", "propertyNames"),
)


def kind(schema: Schema) -> str:
    """reference, anyOf, the format or the type."""
    if "x-reference" in schema:
        return "reference"
    return "anyOf" if "anyOf" in schema else str(schema.get("format") or schema["type"])


def scalar(node: Node, schema: Schema) -> Any:
    """The number, truth or dice that a node spells, or None."""
    try:
        text = node.value
        return read_scalar(kind(schema), text.strip()) if isinstance(text, str) else None
    except RuleError:
        return None


def branch(node: Node, schema: Schema) -> Schema:
    """The first alternative of an anyOf that fits, or failing that the first."""
    options: list[Schema] = schema["anyOf"]
    for option in options:
        shape = {"array": list, "object": dict}.get(kind(option), str)
        if not isinstance(node.value, shape):
            continue
        if kind(option) in SCALARS:
            if scalar(node, option) is not None:
                return option
        elif "enum" not in option or str(node.value).strip() in option["enum"]:
            return option
    return options[0]


def spelled_out(node: Node, schema: Schema) -> Node:
    """A node without its shorthand: a lone item as a list, a lone value as its object."""
    if node.is_empty:
        return node
    if schema.get("type") == "array" and not isinstance(node.value, list):
        return replace(node, value=[node])
    if "x-short" in schema and not isinstance(node.value, dict):
        return node.beside({}).with_field(node.beside(schema["x-short"]), node)
    return node


def child_schema(schema: Schema, key: str | int) -> Schema | None:
    if isinstance(key, int):
        return schema.get("items")
    found = schema.get("properties", {}).get(key) or schema.get("additionalProperties")
    return found if found and not found.get("readOnly") else None


def children(node: Node, schema: Schema) -> Iterator[tuple[Any, Node, Schema | None]]:
    pairs = enumerate(node.value) if isinstance(node.value, list) else node.fields.items()
    return ((key, child, child_schema(schema, key)) for key, child in pairs)


def as_json(node: Node, schema: Schema | None) -> Any:
    """A node with its scalars read as the schema wants, where they can be."""
    if node.is_empty:
        return None
    if schema is None or schema.get("format") in ("data", "picks"):
        return True
    if "anyOf" in schema:
        schema = branch(node, schema)
    node = spelled_out(node, schema)
    if isinstance(node.value, str):
        value = scalar(node, schema) if kind(schema) in SCALARS else None
        if kind(schema) == "dice":
            return value is not None and node.value  # False fails as "not a string"
        if value is None:
            return node.value.strip()
        return value if isinstance(value, int) and abs(value) < 2**53 else float(value)
    converted = ((key, as_json(child, of)) for key, child, of in children(node, schema))
    return dict(converted) if isinstance(node.value, dict) else [item for _, item in converted]


def for_validation(schema: Schema) -> Schema:
    """Plain JSON Schema for what as_json gives."""
    plain = {key: schema[key] for key in CONSTRAINTS if key in schema}
    match kind(schema):
        case "anyOf":
            return {"anyOf": [for_validation(option) for option in schema["anyOf"]]}
        case "data" | "picks":
            return {"type": "boolean"}
        case "array":
            return plain | {"type": "array", "items": for_validation(schema["items"])}
        case "object":
            others = schema.get("additionalProperties")
            return plain | {
                "type": "object",
                "properties": {key: for_validation(of) for key, of in writable(schema).items()},
                "additionalProperties": for_validation(others) if others else False,
            }
        case "integer" | "number" | "boolean":
            return plain | {"type": kind(schema)}
    return plain | {"type": "string"}


def writable(schema: Schema) -> dict[str, Schema]:
    return {key: of for key, of in schema.get("properties", {}).items() if not of.get("readOnly")}


def parts_of(schema: Schema, *where: str) -> Iterator[tuple[tuple[str, ...], Schema]]:
    """A schema and each one inside it, with the names of the fields that lead there."""
    yield where, schema
    for name, of in schema.get("properties", {}).items():
        yield from parts_of(of, *where, name)
    inner = (schema.get("items"), schema.get("additionalProperties"), *schema.get("anyOf", ()))
    for of in filter(None, inner):
        yield from parts_of(of, *where)


def referenced(schema: Schema) -> tuple[str, ...]:
    """The collections that a reference may name. None at all stands for any."""
    within = schema.get("x-reference", "*")
    return () if within == "*" else (within,) if isinstance(within, str) else tuple(within)
