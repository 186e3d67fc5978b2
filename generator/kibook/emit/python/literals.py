"""Values and formula trees as Python source. Text only ever appears through repr()."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ...compile.leaves import schema_of
from ...compile.trees import CompiledFormula, Tree, operator_name
from ...runtime.dice import Dice
from ...runtime.names import identifier
from ...validate.dialect import Schema
from ..classes import Classes, exported


def data(value: Any) -> str:
    if isinstance(value, Mapping):
        return _mapping({key: data(item) for key, item in value.items()})
    if isinstance(value, tuple):
        return _tuple([data(item) for item in value])
    if isinstance(value, Fraction):
        return f"_Fraction({value.numerator}, {value.denominator})"
    if isinstance(value, CompiledFormula):
        return formula(value, f"lambda s: {expression(value.tree)}")
    return f"_dice({str(value)!r})" if isinstance(value, Dice) else repr(value)


def formula(value: CompiledFormula, function: str) -> str:
    return f"Formula({value.source!r}, {value.words!r}, {function})"


def typed(value: Any, written: Schema, classes: Classes) -> str:
    """Like data, but with a dataclass for each object whose fields the schema names."""
    schema = exported(schema_of(value, written))
    if schema.get("type") == "array":
        return _tuple([typed(item, schema["items"], classes) for item in value])
    if "properties" in schema:
        fields = {k: typed(v, schema["properties"][k], classes) for k, v in value.items()}
        return instance(classes.name(schema), fields)
    if schema.get("type") == "object":
        each = schema["additionalProperties"]
        return _mapping({k: typed(v, each, classes) for k, v in value.items()})
    return data(value)


def instance(name: str, fields: Mapping[str, str]) -> str:
    return f"{name}({', '.join(f'{identifier(key)}={code}' for key, code in fields.items())})"


def _tuple(items: list[str]) -> str:
    return f"({', '.join(items)}{',' * (len(items) == 1)})"


def _mapping(items: Mapping[str, str]) -> str:
    return f"_frozen({_dict(items)})"


def _dict(items: Mapping[str, str]) -> str:
    return "{" + ", ".join(f"{key!r}: {code}" for key, code in items.items()) + "}"


def expression(tree: Tree) -> str:
    """A tree as an expression over the scope `s`."""
    match tree["node"]:
        case "literal":
            return data(tree["value"])
        case "name":
            return f"s[{tree['name']!r}]"
        case "entry":
            return repr(tree["id"])
        case "field":
            return f"s.field({expression(tree['of'])}, {tree['name']!r})"
        case "apply":
            name = operator_name(tree["function"])
            function = f"rt.{name}" if name else f"s.{tree['function']}"
            return f"{function}({', '.join(map(expression, tree['arguments']))})"
        case "call":
            arguments = {name: expression(of) for name, of in tree["arguments"].items()}
            return f"s.call({tree['formula']!r}, {_dict(arguments)})"
        case "if":
            then, condition, other = (expression(tree[k]) for k in ("then", "condition", "else"))
            return f"({then} if {condition} else {other})"
        case "and" | "or":
            return f"({expression(tree['left'])} {tree['node']} {expression(tree['right'])})"
    parts = (f"lambda s: {expression(tree[part])}" for part in ("value", "when") if part in tree)
    return f"s.each({tree['variable']!r}, {expression(tree['in'])}, {', '.join(parts)})"
