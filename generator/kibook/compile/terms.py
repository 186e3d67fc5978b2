"""Splitting a value's formula into labelled terms, which is how the value is explained."""

from collections.abc import Iterator
from typing import Any

from . import trees
from .expressions import Checker
from .trees import Tree
from .words import Wording

_LONGEST_LABEL = 70


def explanation(tree: Tree, checker: Checker, wording: Wording) -> dict[str, Any]:
    """The value's `base_name` and, if one label will not do, its `parts`."""
    if checker.shape_of(tree).kind not in ("integer", "number", "dice", "any"):
        return {"base_name": "Base"}
    lists = [_labelled(term, negative, checker, wording) for term, negative in _terms(tree, False)]
    match lists:
        case [
            {
                "function": "list",
                "arguments": [{"arguments": [{"node": "literal", "value": only}, _]}],
            }
        ]:
            return {"base_name": only}
    parts = trees.apply("flatten", trees.apply("list", *lists))
    return {"base_name": "Base", "parts": trees.compiled("", "", parts)}


def _terms(tree: Tree, negative: bool) -> Iterator[tuple[Tree, bool]]:
    if tree.get("function") in ("add", "subtract"):
        left, right = tree["arguments"]
        yield from _terms(left, negative)
        yield from _terms(right, negative != (tree["function"] == "subtract"))
    else:
        yield tree, negative


def _labelled(term: Tree, negative: bool, checker: Checker, wording: Wording) -> Tree:
    """A tree that gives a list of [label, amount]."""

    def pair(label: Tree, amount: Tree) -> Tree:
        return trees.apply("list", label, trees.apply("negate", amount) if negative else amount)

    match term:
        case {"function": "sum", "arguments": [{"node": "each"} as loop]} if (
            checker.shape_of(loop["in"]).items.kind == "entry"
        ):
            name = trees.apply("text", trees.named(loop["variable"]))
            return {**loop, "value": pair(name, loop["value"])}
        case {"function": "points", "arguments": [picks]} if checker.shape_of(picks).kind == "list":
            pick = trees.named("pick")
            each = pair(trees.apply("text", pick), trees.apply("points", pick))
            return {"node": "each", "variable": "pick", "in": picks, "value": each}
        case {"function": "points", "arguments": [pick]} | {"node": "field", "of": pick} if (
            checker.shape_of(pick).kind == "entry"
        ):
            return trees.apply("list", pair(trees.apply("text", pick), term))
        case {"node": "call", "formula": formula}:
            words = wording.entries[formula].fields["name"]
        case {"node": "literal" | "if"}:
            words = "Base"
        case _:
            words = wording.of(term)
            words = words[:1].upper() + words[1:] if term["node"] == "name" else f"({words})"
    return trees.apply(
        "list", pair(trees.literal(words if len(words) <= _LONGEST_LABEL else "Base"), term)
    )
