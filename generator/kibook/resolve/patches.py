"""Applying patches, and finding those that conflict."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import Any

from .. import limits
from ..diagnostics import FaultError, Report
from ..runtime.inputs import read_scalar
from ..validate.drafts import Draft, Patch, checked
from .edits import Edit, as_yaml, edited
from .references import References, pack_of

Marks = dict[str, Any]


def apply_patches(
    entries: dict[str, Draft], patches: list[Patch], references: References, report: Report
) -> tuple[dict[str, Draft], dict[str, Marks]]:
    """The patched entries, and for each of them its `changes` and `disabled`."""
    edits: dict[str, list[Edit]] = defaultdict(list)
    for patch in patches:
        with report.catching():
            target = references.find(str(patch.target.value), patch.target)
            if pack_of(target) == patch.pack.id:
                hint = "Change the entry itself, or give the full id of the other pack's entry."
                raise FaultError(
                    "bad-patch", "A pack cannot patch its own entry.", patch.target.place, hint
                )
            edits[target] += _edits(patch)
    patched, marks = dict(entries), {}
    for target, its_edits in edits.items():
        _report_conflicts(target, its_edits, report)
        patched[target], marks[target] = _apply(entries[target], its_edits, report)
    return patched, marks


def _edits(patch: Patch) -> Iterator[Edit]:
    parts = patch.node.fields
    for key in parts["unset"].items if "unset" in parts else ():
        yield Edit(patch.pack, "unset", key, key.beside(""))
    for operation in ("set", "remove", "append"):
        for path, value in parts[operation].fields.items() if operation in parts else ():
            yield Edit(patch.pack, operation, parts[operation].keys[path], value)
    if "disable" in parts:
        truth = read_scalar("boolean", parts["disable"].value)
        yield Edit(patch.pack, "disable", patch.node.keys["disable"], patch.node.beside(truth))


def _apply(draft: Draft, edits: list[Edit], report: Report) -> tuple[Draft, Marks]:
    node, changes = draft.node, list[dict[str, str]]()
    marks: Marks = {"changes": changes}
    for edit in edits:
        change = {"pack": edit.pack.id, "operation": edit.operation, "after": as_yaml(edit.value)}
        with report.catching(draft.id):
            if edit.operation == "disable":
                marks["disabled"] = edit.value.value == "true"
            elif len(edit.path) > limits.NESTING:
                raise FaultError("limit", "This path is too long.", edit.key.place)
            else:
                node, before = edited(node, draft.form.schema, edit)
                change |= {"path": str(edit.key.value)} | (
                    {"before": as_yaml(before)} if before else {}
                )
            changes.append(change)
    return checked(draft, node, report), marks


def _report_conflicts(target: str, edits: list[Edit], report: Report) -> None:
    for first, second in combinations(edits, 2):
        if _clash(first, second) and not any(_settles(e, first, second) for e in edits):
            message = (
                f'The packs "{first.pack.id}" and "{second.pack.id}" change "{second.key.value}" '
                f"of {target} differently; the other change is at {first.key.place}."
            )
            hint = "Drop one change, or have the pack that should win require the other."
            report.add(
                "patch-conflict",
                message,
                second.key.place,
                hint,
                entry=target,
                also=first.key.place,
            )


def _clash(first: Edit, second: Edit) -> bool:
    """Whether the result would depend on which of two unrelated packs went first."""
    if first.pack is second.pack or first.pack.id in second.pack.builds_on:
        return False
    if not all(a == b for a, b in zip(first.path, second.path, strict=False)):
        return False
    operations = {first.operation, second.operation}
    if first.path != second.path:
        return min(first, second, key=lambda edit: len(edit.path)).operation != "append"
    if operations <= {"append", "remove"}:
        return False
    return len(operations) > 1 or first.value.plain() != second.value.plain()


def _settles(edit: Edit, first: Edit, second: Edit) -> bool:
    above = {first.pack.id, second.pack.id} <= edit.pack.builds_on
    covers = all(other.path[: len(edit.path)] == edit.path for other in (first, second))
    return above and covers and edit.operation not in ("append", "remove")
