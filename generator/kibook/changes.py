"""What differs between two exports, and which differences would break a consumer."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from .runtime.inputs import is_required

Json = dict[str, Any]

_IDENTITY = ("id", "formerly")
# Worked examples and the record of patches describe an entry. No program computes with them.
_DESCRIPTIVE = ("examples", "expect", "problems", "printed", "ruling", "changes", "parts")
_ASKING = ("inputs", "choices")


@dataclass(frozen=True)
class FieldChange:
    """`before` or `after` is None where the field is absent. `breaks` says why, if it does."""

    path: str
    before: Any
    after: Any
    breaks: str | None = None


@dataclass(frozen=True)
class EntryChange:
    """`change` is added, removed, renamed or changed."""

    change: str
    id: str
    name: str
    formerly: str | None = None
    fields: list[FieldChange] = field(default_factory=list)

    @property
    def breaking(self) -> bool:
        return self.change == "removed" or any(change.breaks for change in self.fields)


def compare_exports(old: Json, new: Json) -> list[EntryChange]:
    before, after = old["entries"], new["entries"]
    former_ids = {
        f"{entry_id.rpartition('/')[0]}/{slug}": entry_id
        for entry_id, entry in after.items()
        for slug in entry.get("formerly", ())
    }
    renamed = {i: former_ids[i] for i in before if i not in after and i in former_ids}
    changes = [
        EntryChange("added", entry_id, entry["name"])
        for entry_id, entry in after.items()
        if entry_id not in before and entry_id not in renamed.values()
    ]
    for old_id, entry in before.items():
        new_id = renamed.get(old_id, old_id)
        if new_id not in after:
            changes.append(EntryChange("removed", old_id, entry["name"]))
            continue
        fields = [
            *_fields((), _renaming(entry, renamed), after[new_id]),
            *_lost_slugs(entry, after[new_id], after),
        ]
        if new_id != old_id:
            changes.append(EntryChange("renamed", new_id, after[new_id]["name"], old_id, fields))
        elif fields:
            changes.append(EntryChange("changed", new_id, after[new_id]["name"], None, fields))
    return sorted(changes, key=lambda change: change.id)


def _renaming(value: Any, renamed: dict[str, str]) -> Any:
    """With references to renamed entries brought up to date, since they are no change."""
    if not renamed:
        return value
    if isinstance(value, dict):
        return {key: _renaming(item, renamed) for key, item in value.items()}
    if isinstance(value, list):
        return [_renaming(item, renamed) for item in value]
    if isinstance(value, str) and "/" in value:
        for old, new in renamed.items():
            value = value.replace(f"[[{old}]]", f"[[{new}]]").replace(f"[[{old}|", f"[[{new}|")
        return renamed.get(value, value)
    return value


def _lost_slugs(before: Json, after: Json, entries: Json) -> Iterator[FieldChange]:
    place = after["id"].rpartition("/")[0]
    kept = after.get("formerly", [])
    if lost := [
        s for s in before.get("formerly", ()) if s not in kept and f"{place}/{s}" not in entries
    ]:
        yield FieldChange(
            "formerly", before["formerly"], kept or None, f"the old id {place}/{lost[0]} is gone"
        )


def kind_of(value: Any) -> str:
    """The type of a value, as a consumer would have to handle it."""
    match value:
        case {"tree": {"node": _}, "source": _}:
            return "formula"
        case {"fraction": [_, _]} if len(value) == 1:
            return "fraction"
        case {"dice": str()} | {"integer": str()} if len(value) == 1:
            return "dice" if "dice" in value else "large integer"
    names = {dict: "mapping", list: "list", str: "text", bool: "boolean", type(None): "nothing"}
    return names.get(type(value), "number")


def _fields(path: tuple[str, ...], before: Any, after: Any) -> Iterator[FieldChange]:
    kinds = kind_of(before), kind_of(after)
    if kinds == ("mapping", "mapping"):
        for key in before | after:
            if path or key not in _IDENTITY:
                yield from _fields((*path, key), before.get(key), after.get(key))
    elif (
        kinds == ("list", "list")
        and len(before) == len(after)
        and all(kind_of(item) == "mapping" for item in before)
    ):
        for n, pair in enumerate(zip(before, after, strict=True)):
            yield from _fields((*path, str(n)), *pair)
    elif _meaning(before) != _meaning(after) or kinds[0] != kinds[1]:
        if path[-1] != "parts":  # only ever follows from the value's formula
            yield FieldChange(".".join(path), before, after, _breakage(path, before, after))


def _meaning(value: Any) -> Any:
    """Without the spelling of formulas, which changes when a name or a space does."""
    if kind_of(value) == "formula":
        return value["tree"]
    if isinstance(value, dict):
        return {key: _meaning(item) for key, item in value.items()}
    return [_meaning(item) for item in value] if isinstance(value, list) else value


def _breakage(path: tuple[str, ...], before: Any, after: Any) -> str | None:
    if path[0] in _DESCRIPTIVE:
        return None
    if path[0] in _ASKING and (len(path) > 1 or before is None):
        return _input_breakage(path, before, after)
    if before is None or (len(path) > 2 and path[0] in ("values", "checks", "steps", "effects")):
        return None
    if after is None:
        return "the field is gone"
    return (
        f"it was {kind_of(before)}, and is now {kind_of(after)}"
        if kind_of(before) != kind_of(after)
        else None
    )


def _input_breakage(path: tuple[str, ...], before: Any, after: Any) -> str | None:
    """Whether a call that worked before could now be refused."""
    if len(path) == 2:
        is_needed = path[0] == "inputs" and isinstance(after, dict) and is_required(after)
        return (
            "the input is gone"
            if after is None
            else "the new input is required"
            if is_needed
            else None
        )
    key = path[2] if len(path) > 2 else ""
    if key in ("options", "from"):
        return (
            "it accepts less" if any(item not in (after or ()) for item in before or ()) else None
        )
    if key in ("minimum", "maximum") and after is not None:
        comparable = kind_of(before) == kind_of(after) == "number"
        widened = comparable and (after < before) == (key == "minimum")
        return None if widened else "it accepts less"
    if (
        key in ("type", "builder")
        and before is not None
        and (before, after) != ("integer", "number")
    ):
        return "the input has another type"
    return (
        "the input is now required, or takes one answer"
        if key in ("default", "optional", "many")
        and before is not None
        and (after is None or (after is False and key != "default"))
        else None
    )
