"""Filling in entries that extend others."""

from dataclasses import replace

from .. import limits
from ..diagnostics import FaultError, Report
from ..graphs import arrows, in_order
from ..validate.drafts import Draft, checked
from .references import References

_NOT_COPIED = ("aliases", "formerly", "page", "extends")


def apply_copies(
    entries: dict[str, Draft], references: References, report: Report
) -> dict[str, Draft]:
    copies = {i: draft for i, draft in entries.items() if "extends" in draft.node.fields}
    parents: dict[str, list[str]] = {entry_id: [] for entry_id in copies}
    for entry_id, draft in copies.items():
        with report.catching(entry_id):
            node = draft.node.fields["extends"]
            if not isinstance(node.value, str) or node.is_empty:
                raise FaultError("wrong-type", '"extends" takes the slug of one entry.', node.place)
            parents[entry_id] = [references.find(node.value, node, [draft.collection])]
    order, cycles = in_order(parents)
    for cycle in cycles:
        place = copies[cycle[0]].node.at("extends").place
        hint = (
            "To copy the game's entry of the same slug, give its full id."
            if len(cycle) == 2
            else None
        )
        report.add(
            "cycle",
            f"These entries extend each other: {arrows(cycle)}.",
            place,
            hint,
            entry=cycle[0],
        )
        parents.update({entry_id: [] for entry_id in cycle})
    whole = dict(entries)
    depths: dict[str, int] = {}
    for entry_id in order:
        draft = copies[entry_id]
        parent = next(iter(parents[entry_id]), None)
        depths[entry_id] = depths.get(parent or "", 0) + 1
        if depths[entry_id] == limits.CHAIN + 1:
            message = f"This is the end of a chain of more than {limits.CHAIN} copies."
            report.add("limit", message, draft.node.at("extends").place, entry=entry_id)
        if parent and parent not in report.broken and depths[entry_id] <= limits.CHAIN:
            base = whole[parent].node.without(_NOT_COPIED)
            merged = replace(
                draft.node, value=base.fields | draft.node.fields, keys=base.keys | draft.node.keys
            )
            whole[entry_id] = checked(draft, merged, report)
        else:
            whole[entry_id] = _orphan(draft, report)
    return whole


def _orphan(draft: Draft, report: Report) -> Draft:
    """A copy of nothing: its own fields are still checked, but none counts as missing."""
    scratch = Report()
    orphan = checked(draft, draft.node.without(["extends"]), scratch)
    for found in scratch.diagnostics():
        if found.place != draft.key.place:
            report.add(found.code, found.message, found.place, found.hint, entry=draft.id)
    report.broken.add(draft.id)
    return orphan
