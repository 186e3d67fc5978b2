"""An entry's typed fields in plain words, for its page and for the terminal."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ..compile.leaves import schema_of
from ..compile.trees import CompiledFormula, Tree, walk
from ..rulebook import Rulebook
from ..runtime.holdings import PLACEHOLDER
from ..runtime.inputs import accepted
from ..runtime.names import identifier, label
from ..runtime.scope import Scope
from ..runtime.sheet import OPERATIONS
from ..runtime.values import Fields
from ..validate.dialect import Schema, kind
from .links import name_of, without_links


@dataclass(frozen=True)
class Link:
    id: str


@dataclass(frozen=True)
class Prose:
    """Markdown with [[links]]. A plain str is only ever text."""

    text: str


Line = list[str | Link | Prose]

_TOLD_ELSEWHERE = {
    *("id", "pack", "game", "collection", "name", "aliases", "summary", "text", "page", "tags"),
    *("formerly", "extends", "changes", "disabled"),
}
_OF_A_NAMED_BUILD = {"builder", "expect", "problems", "printed", "ruling"}
_RUNNING = {
    "rules": {"chapter", "order", "see"},
    "rulings": {"reading"},
    "tables": {"columns", "rows", "chart", "examples"},
    "formulas": {"inputs", "value", "unit", "examples"},
    "builders": {"inputs", "values", "checks", "examples"},
    "rolls": {"inputs", "steps", "value", "targets", "examples"},
}
_OPERATIONS = {
    "set": " becomes ",
    "multiply": " \u00d7 ",
    "at_least": " at least ",
    "at_most": " at most ",
}
_PER_RANK = re.compile(r"(?:([\d.]+) \u00d7 )?rank")
_LABELS = {"max_rank": "Ranks", "grants": "Comes with", "choices": "Choose", "given": "Built from"}


def joined(lines: Iterable[Line], separator: str = ", ") -> Line:
    return [piece for n, line in enumerate(lines) for piece in ([separator, *line] if n else line)]


def plain_words(rulebook: Rulebook, line: Line) -> str:
    return "".join(
        name_of(rulebook, piece.id)
        if isinstance(piece, Link)
        else without_links(rulebook, piece.text)
        if isinstance(piece, Prose)
        else piece
        for piece in line
    )


def _runs_on(operation: str, amount: Tree) -> bool:
    """Whether, without brackets, the amount's last words would seem to act on the whole value."""
    loose = {"add": ("min", "max"), "multiply": ("min", "max", "add", "subtract")}
    return amount.get("function") in loose.get(operation, ())


class Facts:
    def __init__(self, rulebook: Rulebook, entry: Fields) -> None:
        self.rulebook = rulebook
        self.entry = entry
        self.schemas: Mapping[str, Schema] = rulebook.schema_of(entry)["properties"]
        self.show = Scope(rulebook.library, entry["game"], {}).text

    def all(self) -> Iterator[tuple[str, list[Line]]]:
        """Each label with its lines: the collection's own fields, then those of every entry."""
        skipped = _TOLD_ELSEWHERE | _RUNNING.get(self.entry["collection"], set())
        if "computed" in self.schemas:
            skipped |= _OF_A_NAMED_BUILD
        # A 0 or a No that was never written tells the reader nothing.
        skipped |= {
            n
            for n, of in self.schemas.items()
            if "default" in of and not (of["default"] or self.entry.get(n))
        }
        names = [name for name in self.schemas if name in self.entry and name not in skipped]
        common = ("max_rank", "repeatable", "requires", "effects", "grants", "choices")
        for name in sorted(names, key=lambda name: common.index(name) if name in common else -1):
            paths = [name]
            if name == "computed":
                values = self._builder["values"].items()
                shown = [
                    (n, spec)
                    for n, spec in values
                    if not spec.get("hidden") and self.entry[name][n]
                ]
                paths = [f"computed.{n}" for n, _ in shown]
            yield from ((self.label(path), lines) for path in paths if (lines := self.lines(path)))

    @property
    def _builder(self) -> Fields:
        return self.rulebook.entries[self.entry["builder"]]

    def label(self, path: str) -> str:
        name, _, inner = path.partition(".")
        if name == "computed" and inner in self.entry.get("computed", ()):
            return str(self._builder["values"][inner]["name"])
        return str(
            self.schemas.get(name, {}).get("title") or _LABELS.get(name) or label(inner or name)
        )

    def value(self, path: str) -> Any:
        value: Any = self.entry
        for step in path.split("."):
            value = value.get(step) if isinstance(value, Mapping) else None
        return value

    def lines(self, path: str) -> list[Line]:
        """A field, or computed.name, as lines of words."""
        value = self.value(path)
        if value is None or value == ():
            return []
        if path == "effects":
            return [self.effect(effect) for effect in value]
        if path == "choices":
            return [self.choice(spec) for spec in value.values()]
        if path == "given" and "builder" in self.entry:
            specs = self._builder["inputs"]
            return [
                [f"{specs[name]['name']}: ", *self.answer(answer)] for name, answer in value.items()
            ]
        if path.startswith("computed."):
            return [[self.amount(value, self._builder["values"][path.partition(".")[2]])]]
        schema = self.schemas.get(path, {"format": "data"})
        if schema.get("items", {}).get("type") == "object":
            return [self.line(item, schema["items"]) for item in value]
        return [self.line(value, schema)]

    def line(self, value: Any, schema: Schema) -> Line:
        unit, schema = schema.get("x-unit"), schema_of(value, schema)
        match kind(schema):
            case "formula":
                return [
                    *self.formula(value),
                    *([f" {unit}"] if unit and value.tree["node"] == "literal" else []),
                ]
            case "markdown":
                return [Prose(value)]
            case "reference" | "picks" | "data":
                return self.answer(value)
            case "array":
                numbers = kind(schema["items"]) in ("integer", "number")
                line = joined(
                    (self.line(item, schema["items"]) for item in value), " / " if numbers else ", "
                )
                return [*line, *([f" {unit}"] if unit else [])]
            case "object":
                inner = {
                    key: schema.get("additionalProperties") or schema["properties"][key]
                    for key in value
                }
                own = schema.get("properties", {})
                return joined(
                    [
                        *(
                            []
                            if key == "name"
                            else [f"{own.get(key, {}).get('title') or label(key)} "]
                        ),
                        *self.line(item, inner[key]),
                    ]
                    for key, item in value.items()
                )
        if isinstance(value, str):
            return [label(value) if "enum" in schema else value]
        return [self.amount(value, {"unit": unit or schema.get("x-unit")})]

    def amount(self, value: Any, spec: Fields) -> str:
        """A value with its unit, and its sign if it is a bonus."""
        if isinstance(value, bool):
            return self.show(value).capitalize()
        if isinstance(value, Mapping) and value.keys() <= {"minimum", "maximum"}:
            low, high = (
                self.show(value[end]) if end in value else "" for end in ("minimum", "maximum")
            )
            shown = (
                low
                if low == high
                else f"{low} to {high}"
                if low and high
                else f"{low}+"
                if low
                else f"up to {high}"
            )
        else:
            shown = self.show(value)
        if spec.get("signed") and isinstance(value, int | Fraction) and value >= 0:
            shown = f"+{shown}"
        unit = spec.get("unit") if value is not None and not isinstance(value, str) else None
        return f"{shown}{'' if unit == '%' else ' '}{unit}" if unit else shown

    def answer(self, value: Any) -> Line:
        """An input's answer, in its written form."""
        if isinstance(value, tuple):
            return joined(map(self.answer, value)) or ["none"]
        if isinstance(value, str) and value in self.rulebook.entries:
            return [Link(value)]
        if not isinstance(value, Mapping) or value.keys() <= {"minimum", "maximum"}:
            return [self.amount(value, {})]
        if "pick" in value:
            rank = [f" \u00d7{value['rank']}"] if value.get("rank", 1) != 1 else []
            chosen = joined(map(self.answer, value.get("choose", {}).values()))
            return [*self.answer(value["pick"]), *rank, *([" (", *chosen, ")"] if chosen else [])]
        if "given" in value:
            return [value["name"], " (", *self.answer(value["given"]), ")"]
        return joined(
            [f"{label(name).lower()} ", *self.answer(item)] for name, item in value.items()
        )

    def formula(self, formula: CompiledFormula) -> Line:
        """Its words, with the entries that it names as links."""
        ids = {part.get("id") or part.get("formula") for part in walk(formula.tree)}
        names = {self.rulebook.entries[i]["name"]: i for i in sorted(filter(None, ids))}
        if not names:
            return [formula.words]
        pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        pieces = re.split(rf"(?<!\w)({pattern})(?!\w)", formula.words)
        return [Link(names[piece]) if n % 2 else piece for n, piece in enumerate(pieces)]

    def effect(self, effect: Fields) -> Line:
        *others, last = map(self._target, effect["to"])
        line: Line = [f"{', '.join(others)} and {last} each" if others else last]
        for operation in (operation for operation in OPERATIONS if operation in effect):
            words = effect[operation].words
            sign = (
                " "
                if words.startswith("\u2212")
                else " +"
                if words[:1].isdigit() and " " not in words
                else " + "
            )
            if (operation, words) == ("set", "true"):  # a switch's name says it all
                line = [", ".join([*others, last])]
            elif operation == "add" and (each := _PER_RANK.fullmatch(words)):
                line.append(f" +{each[1] or 1} for each rank")
            else:
                amount = self.formula(effect[operation])
                if _runs_on(operation, effect[operation].tree):
                    amount = ["(", *amount, ")"]
                line += [_OPERATIONS.get(operation, sign), *amount]
        return [*line, ", when ", *self.formula(effect["when"])] if "when" in effect else line

    def _target(self, pattern: str) -> str:
        if chosen := PLACEHOLDER.search(pattern):
            choice = self.entry["choices"][chosen[1]]["name"].lower()
            return label(
                PLACEHOLDER.sub(f"chosen_{choice}", pattern).replace("chosen_chosen", "chosen")
            )
        builders = self.rulebook.held_by[self.entry["id"]] or self.rulebook.members(
            self.entry["game"], "builders"
        )
        specs = (self.rulebook.entries[b]["values"].get(identifier(pattern)) for b in builders)
        return str(next((spec["name"] for spec in specs if spec), label(pattern)))

    def choice(self, spec: Fields) -> Line:
        count = spec["count"].words if "count" in spec else "any" if spec.get("many") else "one"
        count = f"up to {count}" if spec.get("optional") and count != "any" else count
        if "from" not in spec:
            return [f"{spec['name']}: {accepted(spec)}"]
        titles = self.rulebook.schemas[self.entry["game"]]
        sources = joined(
            [Link(s) if "/" in s else titles[s].get("title", label(s)).lower()]
            for s in spec["from"]
        )
        where: Line = [", where ", *self.formula(spec["where"])] if "where" in spec else []
        instead: Line = (
            [", in place of ", *self.answer(spec["replaces"])] if "replaces" in spec else []
        )
        return [f"{spec['name']}: {count} of ", *sources, *where, *instead]
