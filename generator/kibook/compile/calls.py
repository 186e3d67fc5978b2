"""Checking calls: of built-in functions, and of other formulas."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from lark import Token

from ..diagnostics import AlreadyReportedError, FaultError, did_you_mean
from ..resolve.entries import Entry
from ..runtime.inputs import is_required
from ..runtime.names import identifier, offer, slug_of
from ..runtime.scope import value_name
from ..runtime.sheet import OPERATIONS
from ..validate.schemas import SHARED
from . import shapes, trees
from .functions import FUNCTIONS
from .grammar import Syntax, offset_of
from .names import Checked
from .shapes import ANY, BOOLEAN, INTEGER, Shape, list_of

if TYPE_CHECKING:
    from .expressions import Checker

Arguments = Sequence[Syntax]


def check_call(checker: Checker, name: Token, arguments: Arguments) -> Checked:
    if name in FUNCTIONS:
        function = FUNCTIONS[name]
        _count(checker, name, arguments, function.fewest, function.most)
        given = [(argument, checker.visit(argument)) for argument in arguments]
        return checker.applied(str(name), function, f"{name}()", *given)
    if name not in _LOOK_UPS or (name == "effect" and not checker.names.in_prose):
        return _formula(checker, name, arguments)
    fewest, most, check = _LOOK_UPS[name]
    _count(checker, name, arguments, fewest, most)
    if name in _READ_A_BUILD and not checker.names.builders:
        message = f"{name}() reads a build, and there is none here."
        raise checker.fault("unknown-name", message, name, "Pass what it needs as an input.")
    return check(checker, name, arguments)


def _count(
    checker: Checker, name: Token, arguments: Arguments, fewest: int, most: int | None
) -> None:
    if not fewest <= len(arguments) <= (most or len(arguments)):
        takes = fewest if most == fewest else f"{fewest} to {most}" if most else f"{fewest} or more"
        message = (
            f"{name}() takes {takes} argument{'' if takes == 1 else 's'}, not {len(arguments)}."
        )
        raise checker.fault("formula-type", message, name)


def _quoted(checker: Checker, name: Token, argument: Syntax) -> Token:
    if not isinstance(argument, Token) or argument.type != "TEXT":
        hint = f'Write {name}("{argument}").' if isinstance(argument, Token) else None
        raise checker.fault("formula-type", f"{name}() takes a name in quotes.", argument, hint)
    return argument


def _entry(checker: Checker, name: Token, arguments: Arguments) -> Checked:
    tree, shape = checker.visit(arguments[0], Shape("entry"))
    checker.expect(arguments[0], shape, ["entry"], f"{name}()")
    return tree, shape


def _has_or_rank(checker: Checker, name: Token, arguments: Arguments) -> Checked:
    own = tuple(c for c in checker.catalogue.resolved.schemas[checker.game] if c not in SHARED)
    argument, sources = arguments[0], own
    if isinstance(argument, Token) and "/" in argument:
        sources = ()
    tree, shape = checker.visit(argument, Shape("entry", sources=sources))
    checker.expect(argument, shape, ["entry"], f"{name}()")
    return trees.apply(str(name), tree), BOOLEAN if name == "has" else INTEGER


def _collection(checker: Checker, name: Token, arguments: Arguments) -> Checked:
    token = _quoted(checker, name, arguments[0])
    collection, resolved = token[1:-1], checker.catalogue.resolved
    if collection not in resolved.schemas[checker.game]:
        if collection in resolved.lost:
            raise AlreadyReportedError
        hint = offer(collection, resolved.schemas[checker.game])
        raise checker.fault("unknown-name", f"There is no collection {token}.", token, hint)
    shape = list_of(Shape("entry", sources=(collection,)))
    return trees.apply(str(name), trees.literal(collection)), shape


def _table(checker: Checker, name: Token, arguments: Arguments) -> Checked:
    table_id = checker.reference(_quoted(checker, name, arguments[0]), ["tables"])
    table = checker.catalogue.resolved.entries[table_id]
    if checker.catalogue.is_incomplete(table) or not table.fields.get("columns"):
        raise AlreadyReportedError
    columns = {column: shapes.of_input(spec) for column, spec in table.fields["columns"].items()}
    row = Shape("record", fields=columns)
    if name == "rows":
        return trees.apply("rows", trees.entry(table.id)), list_of(row)
    key, _ = checker.visit(arguments[1], next(iter(columns.values())))
    return trees.apply("table", trees.entry(table.id), key), row


def _value(checker: Checker, name: Token, arguments: Arguments) -> Checked:
    checked = [_settled(checker, *checker.visit(argument)) for argument in arguments]
    spellings = [""]
    for argument, (_, shape) in zip(arguments, checked, strict=True):
        checker.expect(argument, shape, ("entry", "text"), f"{name}()")
        words = shape.options or [
            e.id for e in checker.catalogue.members(checker.game, shape.sources)
        ]
        spellings = [f"{start}_{slug_of(word)}" for start in spellings for word in words][:1000]
    tree = trees.apply(str(name), *(tree for tree, _ in checked))
    meant = [value_name(spelling[1:]) for spelling in spellings]
    known = set(checker.builder_names())
    if meant and known.isdisjoint(meant):
        raise checker.unknown_name(meant[0], arguments[0])
    if not meant or not all(part["node"] in ("literal", "entry") for part in tree["arguments"]):
        return tree, ANY
    names, read = checker.names, set(checker.values_read)
    if name != "value":
        checker.names = checker.without_local_names()
    try:
        found = checker.look_up(meant[0], arguments[0])
    finally:
        checker.names = names
    assert found
    if name == "value":
        return found
    checker.values_read = read  # another sheet's values cannot close a cycle on this one
    return trees.apply(str(name), trees.literal(meant[0])), found[1]


def _settled(checker: Checker, tree: trees.Tree, shape: Shape) -> Checked:
    """A known entry's reference field as the entry it names, so that the value can be named too."""
    if tree["node"] == "field" and tree["of"]["node"] == "entry" and shape.kind == "entry":
        target = checker.catalogue.resolved.entries[tree["of"]["id"]].fields.get(tree["name"])
        if isinstance(target, str):
            return trees.entry(target), Shape("entry", sources=(target,))
    return tree, shape


def _effect(checker: Checker, name: Token, arguments: Arguments) -> Checked:
    token, owner = _quoted(checker, name, arguments[0]), checker.names.owner
    effects = owner.fields.get("effects", ())
    for n, effect in enumerate(effects):
        for operation in (operation for operation in OPERATIONS if operation in effect):
            if token[1:-1] in effect["to"]:
                listed = trees.field(trees.entry(owner.id), "effects")
                return trees.field(trees.apply("index", listed, trees.literal(n)), operation), ANY
    if "effects" in owner.node.fields and owner.id in checker.catalogue.report.broken:
        raise AlreadyReportedError
    hint = did_you_mean(token[1:-1], (target for effect in effects for target in effect["to"]))
    raise checker.fault("unknown-name", f"This entry has no effect on {token}.", token, hint)


def _labelled(argument: Syntax) -> tuple[Syntax | None, Syntax]:
    if isinstance(argument, Token) or argument.data != "keyword":
        return None, argument
    return argument.children[0], argument.children[1]


def _formula(checker: Checker, name: Token, arguments: Arguments) -> Checked:
    try:
        formula = _find_formula(checker, name)
    except FaultError:
        for argument in arguments:  # they may have faults of their own
            checker.visit(_labelled(argument)[1])
        raise
    if checker.catalogue.is_incomplete(formula):
        raise AlreadyReportedError
    specs = checker.catalogue.inputs(formula)
    given: dict[str, trees.Tree] = {}
    for n, (label, argument) in enumerate(map(_labelled, arguments)):
        if label:
            key = next((key for key in specs if label in (key, identifier(key))), None)
            if key is None:
                message = f'{name}() has no input "{label}".'
                raise checker.fault("unknown-name", message, label, offer(str(label), specs))
        elif n < len(specs):
            key = list(specs)[n]
        else:
            inputs = f"only these inputs: {', '.join(specs)}" if specs else "no inputs"
            raise checker.fault("formula-type", f"{name}() has {inputs}.", argument)
        if key in given:
            raise checker.fault("formula-type", f'"{key}" is given twice.', argument)
        wanted = shapes.of_input(specs[key])
        given[key], found = checker.visit(argument, wanted)
        if wanted.kind in ("integer", "number"):
            numbers = ("integer", "number", "boolean", "none")
            checker.expect(argument, found, numbers, f'The input "{key}"')
    for key in (key for key, spec in specs.items() if is_required(spec) and key not in given):
        raise checker.fault("formula-type", f'{name}() needs its input "{key}".', name)
    shape = checker.catalogue.formula_shape(formula, lambda: checker.place(name))
    return {"node": "call", "formula": formula.id, "arguments": given}, shape


def _find_formula(checker: Checker, name: Token) -> Entry:
    resolved, offset = checker.catalogue.resolved, checker.start + offset_of(name)
    try:
        found = resolved.references.find(name, checker.text.node, ["formulas"], offset=offset)
        return resolved.entries[found]
    except FaultError as fault:
        if fault.code not in ("unknown-reference", "wrong-collection"):
            raise
    if name.replace("_", "-") in resolved.lost:
        raise AlreadyReportedError
    formulas = checker.catalogue.members(checker.game, ("formulas",))
    known = [*FUNCTIONS, *_LOOK_UPS, *(identifier(slug_of(formula.id)) for formula in formulas)]
    message = f'There is no function "{name}".'
    raise checker.fault("unknown-name", message, name, did_you_mean(name, known))


_READ_A_BUILD = ("has", "rank", "held", "value", "base", "lasting")
_LOOK_UPS: dict[str, tuple[int, int, Callable[[Checker, Token, Arguments], Checked]]] = {
    "entry": (1, 1, _entry),
    "has": (1, 1, _has_or_rank),
    "rank": (1, 1, _has_or_rank),
    "entries": (1, 1, _collection),
    "held": (1, 1, _collection),
    "table": (2, 2, _table),
    "rows": (1, 1, _table),
    "value": (1, 3, _value),
    "base": (1, 3, _value),
    "lasting": (1, 3, _value),
    "effect": (1, 1, _effect),
}
BUILT_IN = {*FUNCTIONS, *_LOOK_UPS} - {"effect"}
