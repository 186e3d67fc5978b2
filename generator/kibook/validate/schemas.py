"""Loading schema files, with every $ref and allOf written out."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from .. import folders, limits
from ..diagnostics import FaultError, Place, Report
from ..read.files import read_source, shown
from ..read.nodes import Node, Source
from .conform import Form, fast_validator
from .dialect import Schema

SHARED = ("rules", "tables", "formulas", "builders", "rolls", "rulings")
_OWN_PREFIX = "kibook:"
_ENDING = ".schema.json"
_FREE_TO_CHANGE = {"title", "description", "default"}


@cache
def own_form(name: str) -> Form:
    """One of kibook's schemas, such as pack or shared/rules."""
    return Form(_Loader().load(folders.SCHEMAS / f"{name}{_ENDING}", folders.SCHEMAS))


def schema_files(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.glob(f"*{_ENDING}")):
        yield path.name.removesuffix(_ENDING), path


def collection_form(path: Path, pack_root: Path) -> Form:
    """The schema of a game's or a pack's own collection, with the fields of every entry."""
    own = path.is_relative_to(folders.SCHEMAS)
    common = own_form("entry").schema
    root = folders.SCHEMAS if own else pack_root / "schemas"
    nameless = {key: common[key] for key in ("type", "required", "properties")}
    schema = _merged(nameless, _Loader().load(path, root))
    _check_dialect(schema, Place(shown(path)))
    try:
        return Form(schema)
    except ValueError as error:
        message = f"This schema is not valid: {str(error).splitlines()[0]}."
        raise FaultError("bad-schema", message, Place(shown(path))) from None


def _check_dialect(schema: Schema, place: Place) -> None:
    hint = "The manual's page on new collections lists what a schema may use."
    for error in _dialect().iter_errors(schema):
        where = ".".join(str(step) for step in error.instance_path if step != "properties")
        why = error.message if len(error.message) < 160 else "it has no type that kibook knows"
        raise FaultError("bad-schema", f"At {where or 'the top'}: {why}.", place, hint)
    # kibook itself reads these fields, so it must be able to rely on their shape.
    parts = _Loader().load(
        folders.SCHEMAS / f"parts{_ENDING}", folders.SCHEMAS, "/$defs/named_build"
    )
    fixed = own_form("entry").schema["properties"] | (
        parts["properties"] if "computed" in schema["properties"] else {}
    )
    for name, expected in fixed.items():
        found = schema["properties"].get(name, {})
        if any(found.get(k) != expected.get(k) for k in {*found, *expected} - _FREE_TO_CHANGE):
            message = f'The field "{name}" is built in: only its title, description and default can change.'
            raise FaultError("bad-schema", message, place)
    for name in schema["properties"].keys() & {"rank", "granted", "choose"}:
        raise FaultError("bad-schema", f'The field name "{name}" is kept for picks.', place)
    _check_fields(schema, place)


def _check_fields(schema: Schema, place: Place) -> None:
    fields = schema.get("properties", {})
    for name in {
        *schema.get("required", ()),
        *filter(None, [schema.get("x-short")]),
    } - fields.keys():
        raise FaultError(
            "bad-schema", f'"{name}" is named, but is not one of the properties.', place
        )
    if "default" in schema:
        report = Report()
        nowhere = Node("", Source("", "", folders.SCHEMAS), 0, 0)
        Form(schema).check(nowhere.beside(schema["default"]), report)
        if report.diagnostics():
            raise FaultError(
                "bad-schema", f"The default {schema['default']} does not fit its field.", place
            )
    inner = (schema.get("items"), schema.get("additionalProperties"), *schema.get("anyOf", ()))
    for part in (*fields.values(), *filter(None, inner)):
        _check_fields(part, place)


@cache
def _dialect() -> Any:
    return fast_validator(_own_json(folders.SCHEMAS / f"dialect{_ENDING}"))


@cache
def _own_json(path: Path) -> Any:
    return _json(path, folders.SCHEMAS)


def _json(path: Path, root: Path) -> Any:
    source = read_source(path, root)
    try:
        return json.loads(source.text)
    except json.JSONDecodeError as error:
        place = source.place(error.lineno - 1, error.colno - 1)
        raise FaultError("bad-schema", f"This is not valid JSON: {error.msg}.", place) from None
    except (RecursionError, ValueError):
        raise FaultError("limit", "This schema is too large.", source.place(0, 0)) from None


def _merged(base: Schema, over: Schema) -> Schema:
    merged = base | over
    if "properties" in base and "properties" in over:
        old, new = base["properties"], over["properties"]
        merged["properties"] = old | {key: old.get(key, {}) | of for key, of in new.items()}
    if isinstance(base.get("required"), list) and isinstance(over.get("required"), list):
        merged["required"] = base["required"] + [
            r for r in over["required"] if r not in base["required"]
        ]
    return merged


class _Loader:
    def __init__(self) -> None:
        self.parts = 0

    def load(self, path: Path, root: Path, pointer: str = "", depth: int = 0) -> Schema:
        found = _own_json(path) if root == folders.SCHEMAS else _json(path, root)
        for step in pointer.split("/")[1:]:
            if not isinstance(found, dict) or step not in found:
                raise FaultError(
                    "bad-schema", f"A $ref leads nowhere: #{pointer}", Place(shown(path))
                )
            found = found[step]
        return self.flatten(found, path, root, depth)

    def flatten(self, schema: Any, path: Path, root: Path, depth: int) -> Schema:
        def inner(part: Any) -> Schema:
            return self.flatten(part, path, root, depth + 1)

        self.parts += 1
        if depth > limits.NESTING or self.parts > limits.SCHEMA_PARTS:
            raise FaultError(
                "limit", "This schema is too large, or refers to itself.", Place(shown(path))
            )
        shapes = {"$ref": str, "allOf": list, "anyOf": list, "properties": dict}
        if not isinstance(schema, dict) or not all(
            isinstance(schema.get(key, shape()), shape) for key, shape in shapes.items()
        ):
            raise FaultError(
                "bad-schema", f"This is not a schema: {str(schema)[:80]}", Place(shown(path))
            )
        own = {key: value for key, value in schema.items() if key[:1] != "$" and key != "allOf"}
        if own.get("additionalProperties") is False:
            del own["additionalProperties"]  # every object with properties is closed anyway
        for key in own.keys() & {"items", "additionalProperties", "propertyNames"}:
            own[key] = inner(own[key])
        if "properties" in own:
            own["properties"] = {name: inner(of) for name, of in own["properties"].items()}
        if "anyOf" in own:
            own["anyOf"] = [inner(option) for option in own["anyOf"]]
        flat = self.follow(schema["$ref"], path, root, depth) if "$ref" in schema else {}
        for part in schema.get("allOf", ()):
            flat = _merged(flat, inner(part))
        return _merged(flat, own)

    def follow(self, reference: str, path: Path, root: Path, depth: int) -> Schema:
        file, _, pointer = reference.partition("#")
        target = path.parent / file if file else path
        if file.startswith(_OWN_PREFIX):
            root, file = folders.SCHEMAS, file.removeprefix(_OWN_PREFIX)
            target = root / file
        if ":" in file or "\0" in file or not target.resolve().is_relative_to(root):
            message = f'The $ref "{reference}" leads out of the schemas folder.'
            hint = f'Refer to a file beside this one, or to one of kibook\'s with "{_OWN_PREFIX}".'
            raise FaultError("bad-schema", message, Place(shown(path)), hint)
        return self.load(target.resolve(), root, pointer, depth + 1)
