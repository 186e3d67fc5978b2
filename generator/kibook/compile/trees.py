"""The checked tree of a formula, and how to run one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from typing import Any

from ..runtime import operators
from ..runtime.scope import Scope
from ..runtime.values import Formula

Tree = dict[str, Any]
Runner = Callable[[Scope], Any]


@dataclass(frozen=True)
class CompiledFormula(Formula):
    tree: Tree


def compiled(source: str, words: str, tree: Tree) -> CompiledFormula:
    return CompiledFormula(source, words, runner(tree), tree)


def literal(value: Any) -> Tree:
    return {"node": "literal", "value": value}


def named(name: str) -> Tree:
    return {"node": "name", "name": name}


def entry(entry_id: str) -> Tree:
    return {"node": "entry", "id": entry_id}


def field(owner: Tree, name: str) -> Tree:
    return {"node": "field", "of": owner, "name": name}


def apply(function: str, *arguments: Tree) -> Tree:
    return {"node": "apply", "function": function, "arguments": list(arguments)}


@cache
def operator_name(function: str) -> str | None:
    """A function's name among the runtime's operators, or None if it is a method of Scope."""
    return next((name for name in (f"{function}_", function) if name in vars(operators)), None)


def runner(tree: Tree) -> Runner:
    """A tree as a function of its scope, so that it is read once however often it runs."""
    match tree["node"]:
        case "literal" | "entry":
            value = tree["id"] if "id" in tree else tree["value"]
            return lambda _: value
        case "name":
            return itemgetter(tree["name"])
        case "apply":
            return _applying(tree["function"], *map(runner, tree["arguments"]))
        case "field":
            owner = runner(tree["of"])
            return lambda scope: scope.field(owner(scope), tree["name"])
        case "if":
            test, then, other = (runner(tree[part]) for part in ("condition", "then", "else"))
            return lambda scope: then(scope) if test(scope) else other(scope)
        case "and" | "or":
            left, right = runner(tree["left"]), runner(tree["right"])
            if tree["node"] == "and":
                return lambda scope: left(scope) and right(scope)
            return lambda scope: left(scope) or right(scope)
        case "call":
            given = [(name, runner(of)) for name, of in tree["arguments"].items()]
            return lambda scope: scope.call(tree["formula"], {n: run(scope) for n, run in given})
    items, *parts = (runner(tree[part]) for part in ("in", "value", "when") if part in tree)
    return lambda scope: scope.each(tree["variable"], items(scope), *parts)


def _applying(function: str, *arguments: Runner) -> Runner:
    name = operator_name(function)
    work = getattr(operators, name) if name else getattr(Scope, function)
    runners = arguments if name else (lambda scope: scope, *arguments)
    if len(runners) == 2:  # most are, and a list would cost more than the work itself
        first, second = runners
        return lambda scope: work(first(scope), second(scope))
    return lambda scope: work(*[run(scope) for run in runners])


def walk(tree: Tree) -> Iterator[Tree]:
    """A tree and every tree inside it."""
    yield tree
    arguments = tree.get("arguments", [])
    inner = [*(arguments.values() if isinstance(arguments, dict) else arguments)]
    for child in inner + [
        of for key, of in tree.items() if isinstance(of, dict) and key != "arguments"
    ]:
        yield from walk(child)


def needed_entries(tree: Tree, *, strictly: bool) -> Iterator[str]:
    """The entries that a requirement asks for; `strictly`, only those with no way around."""
    if tree["node"] == "and" or (tree["node"] == "or" and not strictly):
        yield from needed_entries(tree["left"], strictly=strictly)
        yield from needed_entries(tree["right"], strictly=strictly)
    elif tree.get("function") in ("at_least", "greater") and not strictly:
        yield from needed_entries(tree["arguments"][0], strictly=strictly)
    elif tree.get("function") in ("has", "rank") and "id" in tree["arguments"][0]:
        yield tree["arguments"][0]["id"]
