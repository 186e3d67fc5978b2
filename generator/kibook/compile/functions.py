"""The built-in functions that only compute: what each takes, and the shape that it gives."""

from collections.abc import Callable
from dataclasses import dataclass

from . import shapes
from .shapes import BOOLEAN, DICE, INTEGER, NUMBER, NUMERIC, TEXT, Shape, list_of

_PLAIN = ("boolean", "integer", "number")
_LIST = ("list",)


@dataclass(frozen=True)
class Function:
    fewest: int
    most: int | None
    takes: tuple[str, ...] | None
    gives: Shape | Callable[[list[Shape]], Shape]


def _extreme(given: list[Shape]) -> Shape:
    return shapes.arithmetic([given[0].items] if len(given) == 1 else given)


def _end_of_dice(given: list[Shape]) -> Shape:
    return INTEGER if given[0].kind in ("dice", "integer") else NUMBER


FUNCTIONS = {
    "floor": Function(1, 1, _PLAIN, INTEGER),
    "ceil": Function(1, 1, _PLAIN, INTEGER),
    "round": Function(1, 1, _PLAIN, INTEGER),
    "abs": Function(1, 1, _PLAIN, shapes.arithmetic),
    "min": Function(1, None, _PLAIN + _LIST, _extreme),
    "max": Function(1, None, _PLAIN + _LIST, _extreme),
    "sum": Function(1, 1, _LIST, _extreme),
    "len": Function(1, 1, _LIST, INTEGER),
    "any": Function(1, 1, _LIST, BOOLEAN),
    "all": Function(1, 1, _LIST, BOOLEAN),
    "sorted": Function(1, 1, _LIST, lambda given: list_of(_extreme(given))),
    "range": Function(1, 2, _PLAIN, list_of(INTEGER)),
    "dice": Function(2, 2, _PLAIN, DICE),
    "average": Function(1, 1, NUMERIC, NUMBER),
    "lowest": Function(1, 1, NUMERIC, _end_of_dice),
    "highest": Function(1, 1, NUMERIC, _end_of_dice),
    "dice_count": Function(1, 1, NUMERIC, INTEGER),
    "text": Function(1, None, None, TEXT),
    "points": Function(1, 1, ("entry", "list"), NUMBER),
}

OPERATORS = {
    "+": ("add", Function(2, 2, NUMERIC, shapes.arithmetic)),
    "-": ("subtract", Function(2, 2, NUMERIC, shapes.arithmetic)),
    "*": ("multiply", Function(2, 2, NUMERIC, shapes.arithmetic)),
    "/": ("divide", Function(2, 2, _PLAIN, NUMBER)),
    "//": ("floor_divide", Function(2, 2, _PLAIN, INTEGER)),
    "%": ("remainder", Function(2, 2, _PLAIN, shapes.arithmetic)),
    "**": ("power", Function(2, 2, _PLAIN, NUMBER)),
    "<": ("less", Function(2, 2, _PLAIN, BOOLEAN)),
    "<=": ("at_most", Function(2, 2, _PLAIN, BOOLEAN)),
    ">": ("greater", Function(2, 2, _PLAIN, BOOLEAN)),
    ">=": ("at_least", Function(2, 2, _PLAIN, BOOLEAN)),
}
