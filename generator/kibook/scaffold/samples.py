"""Commented YAML for an entry or a header, made from its schema."""

import re
import textwrap
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from ..read.traps import quoted
from ..rulebook import Rulebook
from ..runtime.names import slug_of
from ..validate.dialect import Schema, kind, writable

FirstSlug = Callable[[Any], str]


def commented_fields(
    schema: Schema, filled: Mapping[str, Any], first_slug: FirstSlug, left_out: Collection[str] = ()
) -> list[str]:
    """The required fields with sample values, then the others as comments to switch on."""
    fields = {name: of for name, of in writable(schema).items() if name not in left_out}
    needed = [name for name in fields if name in filled or name in schema["required"]]
    lines = []
    for name in [*needed, *(name for name in fields if name not in needed)]:
        value = filled[name] if name in filled else _sample(fields[name], first_slug)
        description = " ".join(fields[name].get("description", "").split())
        lines += [f"# {line}" for line in textwrap.wrap(description, 90)]
        lines += [line if name in needed else f"#{line}" for line in _lines(name, value)]
    return lines


def sample_build(rulebook: Rulebook, game: str, schema: Schema) -> dict[str, Any]:
    """For a collection of named builds, the `given` of its builder's first sound example."""
    if "given" not in schema["required"]:
        return {}
    default = schema["properties"].get("builder", {}).get("default", "")
    sound = (
        example
        for builder_id, builder in rulebook.members(game, "builders").items()
        if slug_of(builder_id) == slug_of(default)
        for example in builder.get("examples", ())
        if "given" in example and not example.get("problems")
    )
    ids = [entry_id for entry_id, entry in rulebook.entries.items() if entry["game"] == game]
    uses = Counter(map(slug_of, ids))
    short = {entry_id: slug_of(entry_id) for entry_id in ids if uses[slug_of(entry_id)] == 1}
    return next(({"given": _as_typed(each["given"], short)} for each in sound), {})


def _as_typed(value: Any, short: Mapping[str, str]) -> Any:
    if isinstance(value, Mapping):
        return {key: _as_typed(item, short) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_as_typed(item, short) for item in value]
    return short.get(value, value) if isinstance(value, str) else value


def _sample(schema: Schema, first_slug: FirstSlug) -> Any:
    if schema.get("examples") or "default" in schema or "enum" in schema:
        return (schema.get("examples") or [schema.get("default", schema.get("enum", [""])[0])])[0]
    match kind(schema):
        case "anyOf":
            return _sample(schema["anyOf"][0], first_slug)
        case "reference":
            return first_slug(schema["x-reference"])
        case "array":
            return [_sample(schema["items"], first_slug)] * max(
                1, min(schema.get("minItems", 1), 20)
            )
        case "object":
            return {
                name: _sample(schema["properties"][name], first_slug)
                for name in schema.get("required", ())
            }
        case "integer" | "number":
            return min(max(1, schema.get("minimum", 1)), schema.get("maximum", 10**9))
    samples = {"boolean": True, "dice": "1d6", "formula": 1, "picks": [], "data": {}}
    return samples.get(kind(schema), "Change me")


def _lines(name: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict) and value:
        yield f"{name}:"
        yield from (f"  {line}" for key, item in value.items() for line in _lines(key, item))
    elif isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        yield f"{name}:"
        for item in value:
            inner = (
                [line for key, of in item.items() for line in _lines(key, of)]
                if isinstance(item, dict)
                else []
            )
            first, *rest = inner or [_inline(item)]
            yield from (f"  - {first}", *(f"    {line}" for line in rest))
    else:
        yield f"{name}: {_inline(value)}"


def _inline(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {_inline(item)}' for key, item in value.items())}}}"
    if not isinstance(value, str):
        return str(value).lower()
    return value if re.fullmatch(r"\w[^:#,\[\]{}]*(?<! )", value) else quoted(value)
