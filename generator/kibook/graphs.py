"""Putting things after what they depend on."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter


def in_order(needs: Mapping[str, Iterable[str]]) -> tuple[list[str], list[list[str]]]:
    """Every key after those it needs, and the cycles cut to get there, each as [a, b, a]."""
    edges = {key: [n for n in dict.fromkeys(ns) if n in needs] for key, ns in needs.items()}
    cycles: list[list[str]] = []
    while True:
        try:
            return list(TopologicalSorter(edges).static_order()), cycles
        except CycleError as error:
            cycle = error.args[1][::-1]
            cycles.append(cycle)
            edges.update(dict.fromkeys(cycle, []))  # noqa: RUF024 - never changed


def arrows(cycle: list[str]) -> str:
    return " -> ".join(cycle if len(cycle) <= 12 else [*cycle[:6], "...", *cycle[-3:]])
