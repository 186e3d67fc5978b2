"""kibook diff"""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from ..changes import EntryChange, FieldChange, Json, compare_exports, kind_of
from ..emit.json.schema import FORMAT
from .shared import WrongCall, format_option
from .terminal import count, say, say_json

_EXPORT = click.Path(exists=True, dir_okay=False, path_type=Path)
_CHANGES = ("added", "removed", "renamed", "changed")
_LONGEST = 160


@click.command()
@click.argument("old", type=_EXPORT, metavar="OLD.json")
@click.argument("new", type=_EXPORT, metavar="NEW.json")
@format_option("text", "markdown", "json")
@click.option(
    "--fail-on-breaking",
    is_flag=True,
    help="Exit with 1 if a change would break a program that reads the export.",
)
def diff(old: Path, new: Path, style: str, fail_on_breaking: bool) -> None:
    """Compare two rules.json files, entry by entry and field by field.

    \b
    Examples:
      kibook diff last/json/rules.json build/json/rules.json --format markdown
      kibook diff last/json/rules.json build/json/rules.json --fail-on-breaking
    """
    changes = compare_exports(_read(old), _read(new))
    breaking = sum(change.breaking for change in changes)
    if style == "json":
        say_json(
            {
                "breaking": breaking > 0,
                "changes": [asdict(c) | {"breaking": c.breaking} for c in changes],
            }
        )
    else:
        lines = _markdown(changes) if style == "markdown" else _text(changes)
        total = (
            f"{count(len(changes), 'change')}, {breaking} breaking." if changes else "No changes."
        )
        say("\n".join([*lines, total]))
    if breaking and fail_on_breaking:
        raise SystemExit(1)


def _read(path: Path) -> Json:
    try:
        export = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise WrongCall(f"{path} cannot be read as JSON: {error}") from None
    match export:
        case {"format": version, "entries": dict(entries)} if all(map(_is_entry, entries.values())):
            if version != FORMAT:
                raise WrongCall(
                    f"{path} has format {version}, and this kibook reads format {FORMAT}."
                )
            return dict(export)
    raise WrongCall(f"{path} is not a kibook export. Give the rules.json that kibook build writes.")


def _is_entry(entry: Any) -> bool:
    match entry:
        case {"id": str(), "name": str()}:
            return isinstance(entry.get("formerly", []), list)
    return False


def _groups(changes: list[EntryChange]) -> Iterator[tuple[str, list[EntryChange]]]:
    for kind in _CHANGES:
        if group := [change for change in changes if change.change == kind]:
            yield kind.capitalize(), group


def _text(changes: list[EntryChange]) -> Iterator[str]:
    for heading, group in _groups(changes):
        yield heading
        for change in group:
            was = f", was {change.formerly}" if change.formerly else ""
            yield f"  {change.name} ({change.id}{was})" + "  BREAKING: the id is gone" * (
                change.change == "removed"
            )
            for field in change.fields:
                yield f"    {field.path}: {_before_and_after(field, str)}" + (
                    f"  BREAKING: {field.breaks}" if field.breaks else ""
                )
        yield ""


def _markdown(changes: list[EntryChange]) -> Iterator[str]:
    for heading, group in _groups(changes):
        yield f"## {heading}\n"
        for change in group:
            was = f", was {_escaped(change.formerly)}" if change.formerly else ""
            yield (
                f"- **{_escaped(change.name)}** ({_escaped(change.id)}{was})"
                + " **Breaking:** the id is gone" * (change.change == "removed")
            )
            for field in change.fields:
                yield f"  - {_escaped(field.path)}: {_before_and_after(field, _escaped)}" + (
                    f" **Breaking:** {_escaped(field.breaks)}" if field.breaks else ""
                )
        yield ""


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|~@]", r"\\\g<0>", " ".join(text.split()))


def _before_and_after(change: FieldChange, escape: Callable[[str], str]) -> str:
    before, after = _shown(change.before), _shown(change.after)
    # Long texts are shown from just before their first difference.
    same = next(
        (n for n, pair in enumerate(zip(before, after, strict=False)) if pair[0] != pair[1]),
        min(len(before), len(after)),
    )
    start = max(0, same - 30) if max(len(before), len(after)) > _LONGEST else 0
    before, after = (
        escape(
            "..." * (start > 0)
            + text[start : start + _LONGEST]
            + "..." * (len(text) > start + _LONGEST)
        )
        for text in (before, after)
    )
    return f"{before} \u2192 {after}"


def _shown(value: Any) -> str:
    match kind_of(value):
        case "formula":
            return str(value["source"])
        case "fraction":
            return "/".join(map(_shown, value["fraction"]))
        case "dice" | "large integer":
            return str(*value.values())
        case "mapping":
            return "{" + ", ".join(f"{key}: {_shown(item)}" for key, item in value.items()) + "}"
        case "list":
            return f"[{', '.join(map(_shown, value))}]"
        case "text":
            return " ".join(value.split())
    return "(none)" if value is None else json.dumps(value)
