"""What the compiler adds to the schemas that editors write to: fields it fills in, and shapes."""

from collections.abc import Callable
from functools import partial

from ...validate.dialect import Schema

# Dotted paths, where * is each item of a list or a mapping.
_OF_CALCULATORS = ("inputs", "inputs.*.name", "examples.*.given")
_ALWAYS_FILLED = {
    "formulas": _OF_CALCULATORS,
    "builders": (*_OF_CALCULATORS, "checks", "values.*.name", "values.*.base_name"),
    "rolls": (*_OF_CALCULATORS, "targets"),
    "tables": ("columns.*.name", "examples.*.given"),
}

# Where the help for editors speaks of a shorthand that the export has written out.
_REWORDED = {
    "text": "The whole rule, in Markdown. [[id]] and [[id|words]] link to an entry.",
    "grants": "Entries that come with it.",
    "extends": "The entry that it is a copy of. The copied fields are filled in.",
    "effects.*.to": "The builder's values that change. $name stands for the answer to that choice.",
}
_REWORDED_IN = {
    "builders": {"values.*.each": "The collection for one of whose entries this value stands."},
    "tables": {
        "rows": "Each row, as its cells by column name.",
        "columns.*.type": "What the cells hold. A range is {minimum, maximum}, less an open end.",
    },
}


def as_compiled(schema: Schema, collection: str = "") -> Schema:
    """The schema of a collection's entries as they are exported."""
    for path in ("choices.*.name", *_ALWAYS_FILLED.get(collection, ())):
        *owner, name = path.split(".")
        schema = _changed(schema, owner, partial(_requiring, name))
    for path, words in (_REWORDED | _REWORDED_IN.get(collection, {})).items():
        schema = _changed(schema, path.split("."), partial(_described, words))
    mappings = ["examples.*.given"] if collection in _ALWAYS_FILLED else []
    mappings += ["rows.*"] if collection == "tables" else []
    mappings += ["given", "computed"] if "computed" in schema["properties"] else []
    for path in mappings:
        schema = _changed(schema, path.split("."), _values_by_name)
    return schema


def _requiring(name: str, schema: Schema) -> Schema:
    return schema | {"required": [*schema.get("required", ()), name]}


def _described(words: str, schema: Schema) -> Schema:
    return schema | {"description": words}


def _values_by_name(schema: Schema) -> Schema:
    rest = {key: of for key, of in schema.items() if key != "format"}
    return rest | {"type": "object", "additionalProperties": {"format": "data"}}


def _changed(schema: Schema, path: list[str], change: Callable[[Schema], Schema]) -> Schema:
    if not path:
        return change(schema)
    step, *rest = path
    if step == "*":
        each = "items" if "items" in schema else "additionalProperties"
        return schema | {each: _changed(schema[each], rest, change)}
    fields = schema["properties"]
    return schema | {"properties": fields | {step: _changed(fields[step], rest, change)}}
