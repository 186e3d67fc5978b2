"""Everything that a build holds: its picks, and what they grant and choose in turn."""

from __future__ import annotations

import re
from collections.abc import Iterator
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
    pick: Pick
    entry: Fields
    answers: Fields
    temporary: bool
    came_with: tuple[str, ...]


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
    found = [
        *_hold(library, Pick(builder["id"]), temporary=False, came_with=()),
        *_hold_answers(library, specs, inputs, temporary=False, came_with=()),
    ]
    asked = [(specs, inputs), *((held.entry.get("choices", {}), held.answers) for held in found)]
    replaced = {
        entry_id
        for questions, given in asked
        for name, spec in questions.items()
        if any(as_tuple(given[name]))
        for entry_id in spec.get("replaces", ())
    }
    return tuple(held for held in found if replaced.isdisjoint((held.pick.id, *held.came_with)))


def _hold_answers(
    library: Library, specs: Fields, given: Fields, *, temporary: bool, came_with: tuple[str, ...]
) -> Iterator[Holding]:
    for name, spec in specs.items():
        passing = temporary or spec.get("temporary", False)
        for pick in as_tuple(given[name]) if spec.get("take") else ():
            if pick.id:
                yield from _hold(library, pick, temporary=passing, came_with=came_with)


def _hold(
    library: Library, pick: Pick, *, temporary: bool, came_with: tuple[str, ...]
) -> Iterator[Holding]:
    spend(10)
    entry = library.entry(str(pick.id))
    held = Holding(pick, entry, answers(library, pick), temporary, came_with)
    yield held
    came_with = (*came_with, entry["id"])
    for grant in entry.get("grants", ()):
        if not library.entry(grant["pick"]).get("disabled"):
            granted = _granted(library, grant, pick)
            yield from _hold(library, granted, temporary=temporary, came_with=came_with)
    choices = entry.get("choices", {})
    yield from _hold_answers(
        library, choices, held.answers, temporary=temporary, came_with=came_with
    )


def _granted(library: Library, grant: Fields, granter: Pick) -> Pick:
    entry = library.entry(grant["pick"])
    prefix = f"{slug_of(entry['id'])}."
    handed_on = {
        name.removeprefix(prefix): answer for name, answer in granter.choose.items() if "." in name
    }
    preset = InputReader(library, entry["game"]).choices(entry, grant.get("choose"), ())
    return Pick(entry["id"], grant["rank"], handed_on | preset, granted=True)


def repeat_key(held: Holding) -> Any:
    """Holdings with the same key count as one."""
    repeatable = held.entry.get("repeatable")
    if repeatable == "differently":
        return held.pick.id, repr([write_answer(as_tuple(a)) for a in held.answers.values()])
    return held if repeatable else held.pick.id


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
