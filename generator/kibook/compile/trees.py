"""The checked tree of a formula, and how to run one."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from ..runtime import operators
from ..runtime.scope import Scope
from ..runtime.values import Formula

Tree = dict[str, Any]


@dataclass(frozen=True)
class CompiledFormula(Formula):
    tree: Tree


def compiled(source: str, words: str, tree: Tree) -> CompiledFormula:
    return CompiledFormula(source, words, partial(evaluate, tree), tree)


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


def evaluate(tree: Tree, scope: Scope) -> Any:
    match tree["node"]:
        case "literal":
            return tree["value"]
        case "name":
            return scope[tree["name"]]
        case "entry":
            return tree["id"]
        case "apply":
            name = operator_name(tree["function"])
            function = getattr(operators, name) if name else getattr(scope, tree["function"])
            return function(*[evaluate(argument, scope) for argument in tree["arguments"]])
        case "field":
            return scope.field(evaluate(tree["of"], scope), tree["name"])
        case "if":
            return evaluate(tree["then" if evaluate(tree["condition"], scope) else "else"], scope)
        case "and":
            return evaluate(tree["left"], scope) and evaluate(tree["right"], scope)
        case "or":
            return evaluate(tree["left"], scope) or evaluate(tree["right"], scope)
        case "call":
            given = {name: evaluate(of, scope) for name, of in tree["arguments"].items()}
            return scope.call(tree["formula"], given)
    parts = [partial(evaluate, tree[part]) for part in ("value", "when") if part in tree]
    return scope.each(tree["variable"], evaluate(tree["in"], scope), *parts)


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
