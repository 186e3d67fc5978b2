"""Everything that a build holds: its picks, and what they grant and choose in turn."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING, Any

from .budget import spend
from .inputs import InputReader, is_required, write_answer
from .names import identifier, slug_of
from .values import Fields, Pick, identity

if TYPE_CHECKING:
    from .library import Library

UNANSWERED = object()
PLACEHOLDER = re.compile(r"\$\{?([a-z][a-z0-9_]*)\}?")


@dataclass(frozen=True, eq=False)
class Holding:
    """`origin` is what brought it and in which place, and `came_with` the ids on the way there."""

    pick: Pick
    entry: Fields
    answers: Fields
    temporary: bool
    came_with: tuple[str, ...]
    origin: Hashable


def as_tuple(answer: Any) -> tuple[Any, ...]:
    if answer is None or answer is UNANSWERED:
        return ()
    return answer if isinstance(answer, tuple) else (answer,)


def answers(library: Library, pick: Pick) -> dict[str, Any]:
    """The answer to each of an entry's own choices."""
    found = {}
    entry = library.entry(pick.id) if pick.id else {}
    for name, spec in entry.get("choices", {}).items():
        if name in pick.choose:
            found[name] = pick.choose[name]
        elif is_required(spec):
            found[name] = UNANSWERED
        else:
            found[name] = InputReader(library, entry["game"]).absent(spec, (name,))
    return found


def gather_holdings(library: Library, builder: Fields, inputs: Fields) -> tuple[Holding, ...]:
    """The builder itself, then each pick followed by what it brings, less what is replaced."""
    specs = builder.get("inputs", {})
    itself = Pick(builder["id"])
    root = Holding(itself, builder, answers(library, itself), False, (), None)
    found = [*_with_what_it_brings(library, root), *_hold_answers(library, root, specs, inputs)]
    asked = [(specs, inputs), *((held.entry.get("choices", {}), held.answers) for held in found)]
    replaced = {
        entry_id
        for questions, given in asked
        for name, spec in questions.items()
        if any(as_tuple(given[name]))
        for entry_id in spec.get("replaces", ())
    }
    return tuple(held for held in found if replaced.isdisjoint((held.pick.id, *held.came_with)))


def _with_what_it_brings(library: Library, held: Holding) -> Iterator[Holding]:
    yield held
    for n, grant in enumerate(held.entry.get("grants", ())):
        if not library.entry(grant["pick"]).get("disabled"):
            yield from _hold(library, _granted(library, grant, held.pick), held, ("", n))
    yield from _hold_answers(library, held, held.entry.get("choices", {}), held.answers)


def _hold_answers(library: Library, by: Holding, specs: Fields, given: Fields) -> Iterator[Holding]:
    for name, spec in specs.items():
        for n, pick in enumerate(as_tuple(given[name]) if spec.get("take") else ()):
            if pick.id:
                yield from _hold(library, pick, by, (name, n), spec.get("temporary", False))


def _hold(
    library: Library, pick: Pick, by: Holding, place: tuple[str, int], temporary: bool = False
) -> Iterator[Holding]:
    spend(10)
    held = Holding(
        pick,
        library.entry(str(pick.id)),
        answers(library, pick),
        temporary=temporary or by.temporary,
        came_with=(*by.came_with, by.entry["id"]),
        origin=(repeat_key(by), place),
    )
    return _with_what_it_brings(library, held)


def _granted(library: Library, grant: Fields, granter: Pick) -> Pick:
    entry = library.entry(grant["pick"])
    prefix = f"{slug_of(entry['id'])}."
    handed_on = {
        name.removeprefix(prefix): answer for name, answer in granter.choose.items() if "." in name
    }
    preset = InputReader(library, entry["game"]).choices(entry, grant.get("choose"), ())
    return Pick(entry["id"], grant["rank"], handed_on | preset, granted=True)


def repeat_key(held: Holding) -> Hashable:
    """Holdings with the same key count as one, and so does what each of them brings."""
    repeatable = held.entry.get("repeatable")
    if repeatable == "differently":
        chosen = (map(repr, write_answer(as_tuple(answer))) for answer in held.answers.values())
        return held.pick.id, *(tuple(sorted(items)) for items in chosen)
    return (held.pick.id, held.origin) if repeatable else held.pick.id


def strongest(holdings: Iterable[Holding]) -> tuple[Holding, ...]:
    """Of those that count as one: the highest rank, then the picked, the lasting, the answered."""
    copies: dict[Hashable, list[Holding]] = {}
    for held in holdings:
        copies.setdefault(repeat_key(held), []).append(held)
    return tuple(max(alike, key=_strength) for alike in copies.values())


def _strength(held: Holding) -> tuple[int, ...]:
    return held.pick.rank, not held.pick.granted, not held.temporary, len(held.pick.choose)


def effect_targets(patterns: tuple[str, ...], given: Fields) -> Iterator[str]:
    """The values that an effect changes, with each $choice filled in by each of its answers."""
    for pattern in patterns:
        pieces = PLACEHOLDER.split(pattern)
        options = [
            [slug_of(str(identity(answer))) for answer in as_tuple(given[piece])]
            if n % 2
            else [piece]
            for n, piece in enumerate(pieces)
        ]
        for words in product(*options):
            spend(1)
            yield identifier("".join(words))
