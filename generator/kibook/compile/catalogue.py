"""What each calculator takes and gives, worked out when first asked for."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar, cast

from .. import limits
from ..diagnostics import FaultError, Place, Report
from ..graphs import arrows
from ..read.nodes import Written
from ..resolve.entries import Entry, Resolved
from ..runtime.values import Fields
from . import shapes, trees
from .expressions import Checker
from .families import ValueSpec, expand_values
from .names import Names
from .shapes import ANY, BOOLEAN, INTEGER, TEXT, Shape
from .specs import read_specs
from .tables import compile_table
from .terms import explanation
from .trees import CompiledFormula
from .words import Wording

T = TypeVar("T")

CALCULATORS = ("formulas", "tables", "builders", "rolls")
_DECLARING = ("inputs", "choices", "values", "columns", "steps")
_TOO_DEEP = f"Formulas and values may rest on each other {limits.CHAIN} deep."


@dataclass(frozen=True)
class Result:
    """A compiled formula. For a builder's value, `extras` say how it is explained."""

    formula: CompiledFormula
    shape: Shape
    values_read: set[str]
    failed: bool
    extras: dict[str, Any] = field(default_factory=dict)


class Catalogue:
    def __init__(self, resolved: Resolved, report: Report) -> None:
        self.resolved = resolved
        self.report = report
        self.widened: dict[tuple[str, str], Shape] = {}
        self.made_dice: dict[str, list[tuple[str, Entry, Place]]] = defaultdict(list)
        self._members: dict[tuple[str, str], list[Entry]] = defaultdict(list)
        for entry in resolved.entries.values():
            self._members[entry.pack.game, entry.collection].append(entry)
        self.misfits = frozenset(report.broken)
        self._known: dict[tuple[Any, ...], Any] = {}
        self._results: dict[tuple[str, str], Result] = {}
        # For each formula or value, how long a chain of others it has been found to rest on.
        self._under_way: dict[tuple[str, str], int] = {}
        self._chains: dict[tuple[str, str], int] = {}

    def _once(self, key: tuple[Any, ...], work: Callable[[], T]) -> T:
        if key not in self._known:
            self._known[key] = work()
        return cast(T, self._known[key])

    def members(self, game: str, sources: tuple[str, ...]) -> list[Entry]:
        return [
            entry
            for source in sources
            for entry in (
                [self.resolved.entries[source]] if "/" in source else self._members[game, source]
            )
        ]

    def is_incomplete(self, entry: Entry) -> bool:
        """Whether a fault may have cost it some of the names that it declares."""
        if entry.id not in self.misfits:
            return False
        written, is_calculator = entry.node.fields, entry.collection in CALCULATORS
        if is_calculator and (not written or written.keys() - entry.schema["properties"].keys()):
            return True
        return any(
            name not in entry.fields or len(entry.fields[name]) < len(written[name].fields)
            for name in (_DECLARING if is_calculator else ["choices"])
            if name in written
        )

    def inputs(self, entry: Entry, field: str = "inputs") -> Mapping[str, Fields]:
        if field == "inputs" and entry.collection not in CALCULATORS:
            return {}  # another collection's field of that name means something else
        return self._once((field, entry), lambda: read_specs(entry, field, self.report))

    def input_shapes(self, entry: Entry, field: str = "inputs") -> dict[str, Shape]:
        return {name: shapes.of_input(spec) for name, spec in self.inputs(entry, field).items()}

    def table(self, entry: Entry) -> dict[str, Any]:
        references = self.resolved.references
        return self._once(("table", entry), lambda: compile_table(entry, references, self.report))

    def value_specs(self, builder: Entry) -> Mapping[str, ValueSpec]:
        return self._once(("values", builder), lambda: expand_values(builder, self))

    def value_labels(self, builder: Entry) -> Mapping[str, str]:
        specs = self.value_specs(builder)
        return self._once(("labels", builder), lambda: {n: specs[n].fields["name"] for n in specs})

    def entry_fields(self, game: str, shape: Shape) -> Mapping[str, Shape] | None:
        """What a formula can read of an entry or a pick, or None if that cannot be known."""
        if not shape.sources and not shape.builder:
            return None
        key = ("fields", game, shape.sources, shape.builder)
        return self._once(key, lambda: self._entry_fields(game, shape))

    def _entry_fields(self, game: str, shape: Shape) -> dict[str, Shape] | None:
        members = self.members(game, shape.sources)
        collections = {s for s in shape.sources if "/" not in s} | {m.collection for m in members}
        fields: dict[str, Shape] = {}
        for collection in sorted(collections):
            schema = self.resolved.schemas[game].get(collection)
            if schema is None:
                return None
            own = self._once(("schema", game, collection), partial(shapes.fields_of, schema))
            for name, of in own.items():
                fields[name] = shapes.join(fields[name], of) if name in fields else of
        answers: dict[str, Shape] = {}
        for member in members:
            for name, of in self.input_shapes(member, "choices").items():
                answers[name] = shapes.join(answers.get(name, shapes.NONE), of)
        if "computed" in fields or shape.builder:
            builders = {m.fields["builder"] for m in members if "builder" in m.fields}
            only = shape.builder or (builders.pop() if len(builders) == 1 else None)
            fields["computed"] = Shape("computed", builder=only)
        choose = Shape("record", fields=answers)
        return fields | {"name": TEXT, "rank": INTEGER, "granted": BOOLEAN, "choose": choose}

    def compile(self, text: Written, names: Names, wanted: Shape = ANY) -> Result:
        return self._compile(text, names, wanted)[0]

    def _compile(
        self, text: Written, names: Names, wanted: Shape
    ) -> tuple[Result, Checker, Wording]:
        checker = Checker(self, text, names)
        tree, shape = checker.check(text, wanted)
        is_pick = "rank" in names.local and "this" in names.local
        owner = names.owner if is_pick else None
        wording = Wording(self.resolved.entries, self.table, checker.labels, owner)
        formula = trees.compiled(" ".join(text.split()), wording.of(tree), tree)
        return Result(formula, shape, checker.values_read, checker.failed), checker, wording

    def formula(self, entry: Entry, asked_at: Callable[[], Place] | None = None) -> Result:
        names = Names(entry, self.input_shapes(entry))
        return self._result(
            (entry.id, ""), asked_at, lambda: self.compile(entry.fields["value"], names)
        )

    def formula_shape(self, formula: Entry, asked_at: Callable[[], Place]) -> Shape:
        return self.formula(formula, asked_at).shape if "value" in formula.fields else ANY

    def value(
        self, builder: Entry, name: str, asked_at: Callable[[], Place] | None = None
    ) -> Result:
        return self._result((builder.id, name), asked_at, lambda: self._value(builder, name))

    def _value(self, builder: Entry, name: str) -> Result:
        spec = self.value_specs(builder)[name]
        own_input = {name: self.input_shapes(builder)[name]} if name in self.inputs(builder) else {}
        names = Names(builder, own_input, spec.constants, (builder,))
        result, checker, wording = self._compile(spec.fields["value"], names, ANY)
        extras = (
            {} if "base_name" in spec.fields else explanation(result.formula.tree, checker, wording)
        )
        shape = shapes.join(result.shape, self.widened.get((builder.id, name), result.shape))
        return replace(result, shape=INTEGER if "round" in spec.fields else shape, extras=extras)

    def value_shape(self, builder: Entry, name: str, asked_at: Callable[[], Place]) -> Shape:
        return self.value(builder, name, asked_at).shape

    def forget_values(self, builders: set[str]) -> None:
        """So that they are compiled again, now that effects have widened their shapes."""
        self._results = {key: of for key, of in self._results.items() if key[0] not in builders}

    def _result(
        self, key: tuple[str, str], asked_at: Callable[[], Place] | None, work: Callable[[], Result]
    ) -> Result:
        if asked_at and key in self._under_way:
            waiting = list(self._under_way)
            cycle = [name or owner for owner, name in [*waiting[waiting.index(key) :], key]]
            raise FaultError("cycle", f"This depends on itself: {arrows(cycle)}.", asked_at())
        if key not in self._results:
            if asked_at and len(self._under_way) > limits.CHAIN:
                raise FaultError("limit", _TOO_DEEP, asked_at())
            self._under_way[key] = 0
            try:
                self._results[key] = work()
            finally:
                self._chains[key] = self._under_way.pop(key)
        if asked_at and self._under_way:
            if self._chains[key] >= limits.CHAIN:
                raise FaultError("limit", _TOO_DEEP, asked_at())
            asker = next(reversed(self._under_way))
            self._under_way[asker] = max(self._under_way[asker], self._chains[key] + 1)
        return self._results[key]
