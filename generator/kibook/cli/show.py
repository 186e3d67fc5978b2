"""kibook show"""

from pathlib import Path

import click

from ..emit.facts import Facts, plain_words
from ..emit.links import without_links
from ..rulebook import Rulebook
from ..runtime.inputs import accepted, is_many, is_required
from ..runtime.values import Fields, encode
from .shared import find_entries, find_entry, format_option, loaded, pack_option
from .terminal import say, say_json


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="ID-OR-NAME")
@pack_option
@format_option("text", "json")
def show(words: tuple[str, ...], packs: tuple[Path, ...], style: str) -> None:
    """Print an entry. A name that several entries have prints them all.

    \b
    Examples:
      kibook show "Senzu Bean"
      kibook show d10/talents/iron-fist --format json
    """
    wanted = " ".join(words)
    rulebook = loaded(packs, wanted)
    if style == "json":
        say_json(encode(find_entry(rulebook, wanted)))
        return
    for entry in find_entries(rulebook, wanted):
        say(entry["name"] + (" (disabled)" if entry.get("disabled") else ""), bold=True)
        say(entry["id"] + (f", page {entry['page']}" if "page" in entry else ""), dim=True)
        for paragraph in filter(None, _paragraphs(rulebook, entry)):
            say(f"\n{paragraph}")
        say()


def _paragraphs(rulebook: Rulebook, entry: Fields) -> list[str]:
    facts = Facts(rulebook, entry)
    rulings = (
        r
        for r in rulebook.members(entry["game"], "rulings").values()
        if entry["id"] in r.get("about", ())
    )
    return [
        without_links(rulebook, entry.get("summary", "")),
        "\n".join(
            f"{label}: {plain_words(rulebook, line)}"
            for label, lines in facts.all()
            for line in lines
        ),
        without_links(rulebook, entry.get("text", "")),
        *_workings(facts, entry),
        *(f"Ruling, {r['name']}: {without_links(rulebook, r.get('reading', ''))}" for r in rulings),
        "\n".join(f"Changed by {c['pack']}: {_change(c)}" for c in entry.get("changes", ())),
    ]


def _change(change: Fields) -> str:
    path, before, after = (change.get(part) for part in ("path", "before", "after"))
    return {
        "set": f"{path} is {after}" + (f", and was {before}" if before else ""),
        "unset": f"{path} is gone",
        "append": f"{path} gains {after}",
        "remove": f"{path} loses {after}",
        "disable": "disabled" if after == "true" else "back in play",
    }[change["operation"]]


def _takes(spec: Fields) -> str:
    words = f"a list, each {accepted(spec)}" if is_many(spec) else accepted(spec)
    return words if is_required(spec) else f"{words} (optional)"


def _workings(facts: Facts, entry: Fields) -> list[str]:
    match entry["collection"]:
        case "rulings":
            return [without_links(facts.rulebook, entry.get("reading", ""))]
        case "tables":
            rows = [[column["name"] for column in entry["columns"].values()]]
            rows += [
                [facts.amount(row[n], c) for n, c in entry["columns"].items()]
                for row in entry["rows"]
            ]
            widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
            return ["\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)]
        case "formulas" | "builders" | "rolls":
            inputs = (f"  {name}: {_takes(spec)}" for name, spec in entry["inputs"].items())
            result = (
                entry["value"].source
                if "value" in entry
                else ", ".join(entry.get("values", entry.get("steps")))
            )
            return ["\n".join(["Inputs:", *inputs]), f"Gives: {result}"]
    return []
