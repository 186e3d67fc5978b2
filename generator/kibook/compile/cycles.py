"""Entries that grant, require or contain themselves."""

from collections.abc import Callable, Iterable

from .. import limits
from ..diagnostics import Report
from ..graphs import arrows, in_order
from ..resolve.entries import Entry
from ..runtime.values import Fields
from .trees import needed_entries


def _granted(fields: Fields) -> Iterable[str]:
    return (grant["pick"] for grant in fields["grants"])


def _required(fields: Fields) -> Iterable[str]:
    return needed_entries(fields["requires"].tree, strictly=True)


def _contained(fields: Fields) -> Iterable[str]:
    specs = fields["inputs"].values() if fields["collection"] == "builders" else ()
    return (spec["builder"] for spec in specs if "builder" in spec)


_LINKS: dict[str, tuple[str, Callable[[Fields], Iterable[str]]]] = {
    "grants": ("grant", _granted),
    "requires": ("require", _required),
    "inputs": ("contain", _contained),
}


def check_cycles(
    entries: dict[str, Entry], compiled: dict[str, dict[str, object]], report: Report
) -> None:
    for field, (verb, links) in _LINKS.items():
        needs = {
            entry_id: list(links(fields))
            for entry_id, fields in compiled.items()
            if field in fields
        }
        order, cycles = in_order(needs)
        for cycle in cycles:
            place = entries[cycle[0]].node.at(field).place
            message = f"These entries {verb} each other: {arrows(cycle)}."
            report.add("cycle", message, place, entry=cycle[0])
        depths: dict[str, int] = {}
        for entry_id in order if field != "requires" else ():
            depths[entry_id] = 1 + max((depths.get(n, 0) for n in needs[entry_id]), default=0)
            if depths[entry_id] == limits.CHAIN + 1:
                message = (
                    f"This starts a chain of more than {limits.CHAIN} entries that {verb} the next."
                )
                report.add("limit", message, entries[entry_id].node.at(field).place, entry=entry_id)
