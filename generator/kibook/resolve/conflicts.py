"""Finding the edits whose result would depend on which went first."""

from collections.abc import Iterator
from itertools import chain, combinations, product

from ..diagnostics import FaultError
from .edits import Edit, as_yaml
from .references import References


def find_conflicts(
    target: str, patches: list[list[Edit]], references: References
) -> Iterator[tuple[Edit, FaultError]]:
    """The later edit of each pair that conflicts. `patches` has the edits of each patch."""
    for earlier, later in combinations(patches, 2):
        for first, second in product(earlier, later):
            if _clash(first, second, references) and not any(
                _settles(e, first, second) for e in chain(*patches)
            ):
                yield second, _fault(target, first, second)


def _fault(target: str, first: Edit, second: Edit) -> FaultError:
    one, other, also = first.patch.pack.id, second.patch.pack.id, first.key.place
    what = f'"{second.key.value}" of {target}'
    if one == other:
        clash, hint = f"This pack changes {what} twice", "Keep one of them."
    else:
        clash = f'The packs "{one}" and "{other}" change {what} differently'
        hint = "Drop one change, or have the pack that should win require the other."
    message = f"{clash}; the other change is at {also}."
    return FaultError("patch-conflict", message, second.key.place, hint, also)


def _reach(edit: Edit) -> list[str]:
    return edit.path[:-1] if edit.renumbers else edit.path


def _clash(first: Edit, second: Edit, references: References) -> bool:
    if first.patch.pack.id in second.patch.pack.builds_on:
        return False
    if not all(a == b for a, b in zip(_reach(first), _reach(second), strict=False)):
        return False
    operations = {first.operation, second.operation}
    if first.path != second.path:
        return min(first, second, key=lambda edit: len(edit.path)).operation != "append"
    if operations <= {"append", "remove"}:
        return False
    if len(operations) > 1 or first.value.plain() != second.value.plain():
        return True
    return not references.reads_alike(as_yaml(first.value), first.patch.pack, second.patch.pack)


def _settles(edit: Edit, first: Edit, second: Edit) -> bool:
    """Whether a pack above both overwrites whatever they leave."""
    above = {first.patch.pack.id, second.patch.pack.id} <= edit.patch.pack.builds_on
    covers = all(_reach(other)[: len(edit.path)] == edit.path for other in (first, second))
    return above and covers and edit.operation not in ("append", "remove")
