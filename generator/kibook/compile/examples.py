"""Running worked examples and named builds."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ..diagnostics import FaultError, Report
from ..read.nodes import Node
from ..resolve.entries import Entry
from ..runtime.budget import budget
from ..runtime.dice import Dice
from ..runtime.errors import RuleError
from ..runtime.inputs import read_scalar, write_answer
from ..runtime.names import matching, offer
from ..runtime.numbers import exact, parse_number
from ..runtime.scope import Scope
from ..runtime.values import Fields
from .given import WatchedLibrary, faults_at
from .tables import parse_range

_CLAIMS = ("expect", "problems", "printed", "ruling")
_HINT = "Work it out by hand. If the source is wrong, put its number under printed, with a ruling."


class ExampleRunner:
    def __init__(self, library: WatchedLibrary, entry: Entry, report: Report) -> None:
        self.library = library
        self.entry = entry
        self.report = report

    def examples(self, examples: tuple[Fields, ...]) -> tuple[Fields, ...]:
        """Those that hold, with their values read. One that another pack has outdated is left out."""
        kept = []
        for n, example in enumerate(examples):
            node = self.entry.node.at("examples", n)
            self.library.read.clear()
            with self.report.catching(self.entry.id):
                try:
                    if not example.keys() & {"expect", "problems"}:
                        raise FaultError(
                            "missing-field", 'This example has no "expect".', node.place
                        )
                    kept.append(self._worked(self.entry.id, example, node))
                except FaultError as fault:
                    if fault.code == "cannot-compute" or not self._is_outdated(node):
                        raise
        return tuple(kept)

    def named_build(self, fields: dict[str, Any]) -> None:
        node = self.entry.node
        if "builder" not in fields:
            raise FaultError(
                "missing-field", '"given" needs a "builder".', node.key_at("given").place
            )
        self.library.read.clear()
        fields["given"] = self._given(fields["builder"], fields, node)
        with faults_at(node.at("given")):
            fields["computed"] = dict(self.library.build(fields["builder"], fields["given"]).values)
        try:
            fields |= self._worked(
                fields["builder"], {k: fields[k] for k in (*_CLAIMS, "given") if k in fields}, node
            )
        except FaultError:
            if not self._is_outdated(node.at("expect") if "expect" in fields else node.at("given")):
                raise
            for claim in _CLAIMS:
                fields.pop(claim, None)

    def _is_outdated(self, node: Node) -> bool:
        """Whether the calculation read anything from a pack that the example's own knows nothing of."""
        pack = self.library.references.pack_of(node)
        read = [self.library.entry(entry_id) for entry_id in list(self.library.read)]
        packs = {by["pack"] for entry in read for by in (entry, *entry.get("changes", ()))}
        return not packs <= {pack.id, *pack.builds_on}

    def _given(self, calculator_id: str, example: Fields, node: Node) -> Fields:
        specs = self.library.asked(calculator_id)
        with faults_at(node.at("given")), budget():
            given: Fields = write_answer(
                self.library.reader(self.entry).answers(
                    specs, example.get("given") or {}, (), "input"
                )
            )
        return given

    def _worked(self, calculator_id: str, example: Fields, node: Node) -> dict[str, Any]:
        if "printed" in example and "ruling" not in example:
            raise FaultError(
                "missing-field",
                '"printed" needs the "ruling" that explains it.',
                node.key_at("printed").place,
            )
        worked = {**example, "given": self._given(calculator_id, example, node)}
        with faults_at(node.at("given")):
            result = self._result(calculator_id, worked, node)
        if "expect" in example:
            worked["expect"] = self._compare(
                example["expect"], result, node.at("expect"), "the result"
            )
        if "printed" in example:
            worked["printed"] = _as_numbers(example["printed"])
        return worked

    def _result(self, calculator_id: str, example: Fields, node: Node) -> Any:
        given = example["given"]
        match self.library.entry(calculator_id)["collection"]:
            case "formulas":
                return self.library.evaluate(calculator_id, given)
            case "tables":
                return self.library.row(calculator_id, given)
            case "rolls" if "faces" in example:
                faces = _Faces(example["faces"])
                total = self.library.roll(calculator_id, given).roll(faces)
                if faces.left:
                    raise FaultError(
                        "wrong-example",
                        f"The roll leaves {len(faces.left)} of these faces unthrown.",
                        node.at("faces").place,
                    )
                return total
            case "rolls":
                odds = self.library.roll(calculator_id, given).odds()
                average = exact(
                    sum((total * chance for total, chance in odds.items()), Fraction(0))
                )
                return {"lowest": min(odds), "highest": max(odds), "average": average}
        build = self.library.build(calculator_id, given)
        expected = set(example.get("problems", ()))
        for problem in build.problems:
            if problem.code not in expected:
                code = problem.code if problem.code == "cannot-compute" else "wrong-example"
                message = f"This build has the problem {problem.code}: {problem.message}"
                raise FaultError(code, message, node.at("given").place)
        for code in sorted(expected - {problem.code for problem in build.problems}):
            raise FaultError(
                "wrong-example",
                f"This build does not have the problem {code}.",
                node.at("problems").place,
            )
        return build.values

    def _compare(self, expected: Any, actual: Any, node: Node, what: str) -> Any:
        """The part of the result that the example speaks of."""
        if isinstance(actual, Mapping) and isinstance(expected, dict):
            for name in expected.keys() - actual.keys():
                raise FaultError(
                    "wrong-example",
                    f'The result has no "{name}".',
                    node.key_at(name).place,
                    offer(name, actual),
                )
            part = {}
            for name, inner in expected.items():
                try:
                    part[str(name)] = self._compare(inner, actual[name], node.at(name), name)
                except FaultError as fault:
                    if self._is_outdated(node):
                        raise
                    self.report.add(
                        fault.code, str(fault), fault.place, fault.hint, entry=self.entry.id
                    )
            return part
        if (
            isinstance(actual, tuple)
            and isinstance(expected, list)
            and len(actual) == len(expected)
        ):
            return tuple(
                self._compare(*pair, node.at(n), what)
                for n, pair in enumerate(zip(expected, actual, strict=True))
            )
        if not _spells(expected, actual):
            shown = Scope(self.library, self.entry.pack.game, {}).text(actual)
            message = (
                f"This example expects {expected} for {what}, but the rules give {shown[:200]}."
            )
            raise FaultError("wrong-example", message, node.place, _HINT)
        return actual


class _Faces:
    """Dice that show what an example says they do."""

    def __init__(self, faces: tuple[int, ...]) -> None:
        self.left = list(faces)

    def randint(self, _: int, sides: int, /) -> int:
        if not self.left or self.left[0] > sides:
            raise RuleError(f"the roll needs a face of a d{sides} that the example does not give")
        return self.left.pop(0)


def _spells(written: Any, value: Any) -> bool:
    if value is None or not isinstance(written, str):
        return value is None and written in (None, "none")
    if isinstance(value, str):
        return written == value or ("/" in value and bool(matching(written, {value: ()})))
    if isinstance(value, Mapping):
        return parse_range(written) == value
    kind = "boolean" if isinstance(value, bool) else "dice" if isinstance(value, Dice) else "number"
    try:
        return bool(read_scalar(kind, written) == value)
    except RuleError:
        return False


def _as_numbers(written: Any) -> Any:
    if isinstance(written, dict):
        return {str(name): _as_numbers(item) for name, item in written.items()}
    if isinstance(written, list):
        return tuple(map(_as_numbers, written))
    number = parse_number(written) if written else None
    return written if number is None else number
