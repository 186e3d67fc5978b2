"""The JSON Schema of the export, made from the schemas that editors write to."""

import json

from ... import folders
from ...rulebook import Rulebook
from ...validate.dialect import Schema, kind
from ...validate.schemas import own_form
from ..classes import Classes, camel, exported, is_always_there

FORMAT = 1

_REFERRED = {
    "formula": "Formula",
    "template": "Formula",
    "reference": "Id",
    "integer": "Integer",
    "number": "Exact",
    "dice": "DiceOrInteger",
}


def export_schema(rulebook: Rulebook) -> Schema:
    frame: Schema = json.loads((folders.SCHEMAS / "export.schema.json").read_bytes())
    classes = Classes()
    objects = {"Pack": own_form("pack").schema, **classes.common}
    patterns = {}
    for game, schemas in rulebook.schemas.items():
        packs = "|".join(pack for pack, header in rulebook.packs.items() if header["game"] == game)
        for collection, schema in schemas.items():
            name, inner = classes.of_collection(collection, schema, camel(game))
            objects |= inner | {name: schema}
            patterns[f"^({packs})/{collection}/[a-z0-9-]+$"] = _refer(name)
    frame["properties"]["entries"]["patternProperties"] = patterns
    frame["$defs"] |= {name: _object(schema, classes) for name, schema in objects.items()}
    return frame


def _refer(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _words(schema: Schema) -> Schema:
    return {key: schema[key] for key in ("title", "description") if key in schema}


def _object(schema: Schema, classes: Classes) -> Schema:
    return _words(schema) | {
        "type": "object",
        "required": [name for name in schema["properties"] if is_always_there(name, schema)],
        "properties": {
            name: _words(of) | _field(of, classes) for name, of in schema["properties"].items()
        },
        "additionalProperties": False,
    }


def _field(written: Schema, classes: Classes) -> Schema:
    schema = exported(written)
    match kind(schema):
        case "anyOf":
            return {"anyOf": [_field(option, classes) for option in schema["anyOf"]]}
        case "array":
            return {"type": "array", "items": _field(schema["items"], classes)}
        case "object" if "properties" in schema:
            return _refer(classes.name(schema))
        case "object":
            return {
                "type": "object",
                "additionalProperties": _field(schema["additionalProperties"], classes),
            }
        case "data":
            return _refer("Data")
        case "boolean":
            return {"type": "boolean"}
        case name if name in _REFERRED and not schema.get("x-or-collection"):
            return _refer(_REFERRED[name])
    return {"type": "string"} | ({"enum": schema["enum"]} if "enum" in schema else {})
