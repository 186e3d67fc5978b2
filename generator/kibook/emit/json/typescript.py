"""TypeScript declarations for the export and for rules.mjs."""

import json
from collections.abc import Iterable

from ... import folders
from ...compile.shapes import Shape, of_input
from ...rulebook import Rulebook
from ...runtime.inputs import is_many, is_required
from ...runtime.values import Fields
from ...validate.dialect import Schema, kind
from ...validate.schemas import own_form
from ..classes import Classes, camel, exported, is_always_there

_FIELDS = {
    "formula": "Formula",
    "template": "Formula",
    "integer": "Integer",
    "number": "Exact",
    "dice": "Dice | Integer",
    "boolean": "boolean",
    "data": "Data",
}
_RESULTS = _FIELDS | {"text": "string", "entry": "string", "none": "null", "any": "Data"}
_ANSWERS = {
    "integer": "Integer | bigint",
    "number": "Exact | bigint",
    "dice": "Dice | string | number",
    "boolean": "boolean",
    "text": "string",
}


def declarations(rulebook: Rulebook) -> str:
    classes = Classes()
    common = own_form("entry").schema
    parts = [(folders.SITE / "evaluator" / "declarations.d.ts").read_text(encoding="utf-8")]
    parts += [
        _interface(n, of, classes)
        for n, of in {"Pack": own_form("pack").schema, **classes.common, "Entry": common}.items()
    ]
    by_id, declared = [], set()
    for game, schemas in rulebook.schemas.items():
        packs = " | ".join(
            f'"{pack}"' for pack, header in rulebook.packs.items() if header["game"] == game
        )
        for collection, schema in schemas.items():
            name, inner = classes.of_collection(collection, schema, camel(game))
            parts += [_interface(inner_name, of, classes) for inner_name, of in inner.items()]
            if name not in declared:
                declared.add(name)
                parts.append(
                    _interface(f"{name} extends Entry", schema, classes, common["properties"])
                )
            by_id.append(f"  [id: `${{{packs}}}/{collection}/${{string}}`]: {name};")
    parts.append(
        _block(
            "/** Every entry, by id. */\nexport interface Entries",
            ["  [id: string]: Entry;", *by_id],
        )
    )
    for title, collections in (
        ("Calculators", ("formulas", "builders", "tables")),
        ("Rolls", ("rolls",)),
    ):
        entries = (
            entry for entry in rulebook.entries.values() if entry["collection"] in collections
        )
        parts.append(
            _block(f"export interface {title}", (_calculator(rulebook, entry) for entry in entries))
        )
    return "\n".join(parts)


def _block(head: str, lines: Iterable[str]) -> str:
    return "\n".join([f"{head} {{", *lines, "}\n"])


def _comment(text: str | None, indent: str = "") -> str:
    return f"{indent}/** {' '.join(text.split()).replace('*/', '* /')} */\n" if text else ""


def _interface(name: str, schema: Schema, classes: Classes, inherited: Iterable[str] = ()) -> str:
    lines = (
        f"{_comment(of.get('description'), '  ')}  {key}{'' if is_always_there(key, schema) else '?'}: {_field(of, classes)};"
        for key, of in schema["properties"].items()
        if key not in inherited
    )
    return _block(f"{_comment(schema.get('description'))}export interface {name}", lines)


def _field(written: Schema, classes: Classes) -> str:
    schema = exported(written)
    match kind(schema):
        case "anyOf":
            return " | ".join(_field(option, classes) for option in schema["anyOf"])
        case "array":
            return f"Array<{_field(schema['items'], classes)}>"
        case "object" if "properties" in schema:
            return classes.name(schema)
        case "object":
            return f"Record<string, {_field(schema['additionalProperties'], classes)}>"
    return (
        _FIELDS.get(kind(schema)) or " | ".join(map(json.dumps, schema.get("enum", ()))) or "string"
    )


def _calculator(rulebook: Rulebook, entry: Fields) -> str:
    asked = rulebook.library.asked(entry["id"]).items()
    inputs = "; ".join(
        f"{name}{'' if is_required(spec) else '?'}: {_answer(spec)}" for name, spec in asked
    )
    match entry["collection"]:
        case "formulas":
            result = f"; result: {{ value: {_result(rulebook.results[entry['id']])} }}"
        case "builders":
            result = f"; result: Build<{_result(rulebook.results[entry['id']])}>"
        case "tables":
            row = Shape(
                "record", fields={name: of_input(of) for name, of in entry["columns"].items()}
            )
            result = f"; result: {{ value: {_result(row)} }}"
        case _:
            result = ""
    return (
        f'{_comment(entry["name"], "  ")}  "{entry["id"]}": {{ inputs: {{ {inputs} }}{result} }};'
    )


def _answer(spec: Fields) -> str:
    if "from" in spec or "builder" in spec:
        return "Picks" if is_many(spec) else "Picked"
    options = (
        json.dumps(option) if isinstance(option, str | int) else "Exact"
        for option in spec.get("options", ())
    )
    one = " | ".join(filter(None, [_ANSWERS.get(spec.get("type", "")), *options]))
    return f"Array<{one}>" if is_many(spec) else one


def _result(shape: Shape) -> str:
    if shape.kind == "list":
        written = f"Array<{_result(shape.items)}>"
    elif shape.kind == "record" and shape.fields is not None:
        written = (
            "{ " + "; ".join(f"{name}: {_result(of)}" for name, of in shape.fields.items()) + " }"
        )
    else:
        written = _RESULTS.get(shape.kind, "Data")
    return f"{written} | null" if shape.optional else written
