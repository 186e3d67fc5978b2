"""Inputs that content gives to a calculator or a pick: checked, and written with full ids."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from ..diagnostics import AlreadyReportedError, FaultError, Report
from ..read.nodes import Node
from ..resolve.entries import Entry, Resolved
from ..runtime.budget import budget
from ..runtime.errors import InputError, RuleError
from ..runtime.inputs import InputReader, max_rank, write_answer
from ..runtime.library import Library
from ..runtime.values import Fields


class WatchedLibrary(Library):
    """Notes the entries that a calculation reads, and stops at any that has a fault."""

    def __init__(
        self, resolved: Resolved, compiled: Mapping[str, Fields], broken: set[str]
    ) -> None:
        members: dict[tuple[str, str], dict[str, Fields]] = defaultdict(dict)
        for entry_id, fields in compiled.items():
            members[fields["game"], fields["collection"]][entry_id] = fields
        games = {pack.id: pack.game for pack in resolved.packs.values()}
        super().__init__(games, lambda game, collection: members[game, collection])
        self.references = resolved.references
        self.broken = set(broken)
        self.read: set[str] = set()

    def entry(self, entry_id: str) -> Fields:
        if entry_id in self.broken:
            raise AlreadyReportedError
        found = super().entry(entry_id)
        self.read.add(entry_id)
        return found

    def reader(self, entry: Entry) -> InputReader:
        return InputReader(self, entry.pack.game, self.references.narrow)


@contextmanager
def faults_at(node: Node) -> Iterator[None]:
    """Turn a failed calculation into a fault, at the input inside `node` that caused it."""
    try:
        yield
    except InputError as error:
        message, _, hint = str(error).partition(". ")
        at = node.key_at(*error.path) if "no such" in error.message else node.at(*error.path)
        raise FaultError("bad-input", f"{message}.", at.place, hint or None) from None
    except RuleError as error:
        raise FaultError(
            "cannot-compute", f"This cannot be worked out: {error}.", node.place
        ) from None


def settle_answers(
    library: WatchedLibrary, entry: Entry, fields: dict[str, Any], report: Report
) -> None:
    """Check an entry's defaults and the answers on its grants, and give them full ids."""
    reader = library.reader(entry)
    for field in ("inputs", "choices") if entry.collection in _ASKING else ("choices",):
        for name, spec in fields.get(field, {}).items():
            if "default" in spec and entry.id not in library.broken:
                with (
                    report.catching(entry.id),
                    faults_at(entry.node.at(field, name, "default")),
                    budget(),
                ):
                    spec["default"] = write_answer(reader.answer(spec, spec["default"], ()))
    for n, grant in enumerate(fields.get("grants", ())):
        node = entry.node.at("grants", n)
        with report.catching(entry.id), faults_at(node.at("choose")), budget():
            granted = library.entry(grant["pick"])
            limit = max_rank(granted, {"max_rank": "unlimited"})
            if limit and grant["rank"] > limit:
                raise FaultError(
                    "bad-input", f"{granted['name']} has only {limit} ranks.", node.place
                )
            if "choose" in grant:
                grant["choose"] = write_answer(reader.choices(granted, grant["choose"], ()))


_ASKING = ("formulas", "builders", "rolls")
