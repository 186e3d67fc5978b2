"""Which builders can come to hold which entries."""

from collections import defaultdict

from ..resolve.entries import Entry
from .catalogue import Catalogue


def builders_by_entry(catalogue: Catalogue) -> dict[Entry, tuple[Entry, ...]]:
    reached: dict[Entry, tuple[Entry, ...]] = defaultdict(tuple)
    for builder in catalogue.resolved.entries.values():
        if builder.collection == "builders":
            for entry in _held_by(builder, catalogue):
                reached[entry] += (builder,)
    return reached


def _held_by(builder: Entry, catalogue: Catalogue) -> set[Entry]:
    held: set[Entry] = set()
    opened: set[str] = set()
    waiting = [builder]
    while waiting:
        entry = waiting.pop()
        if entry not in held:
            held.add(entry)
            specs = [*catalogue.inputs(entry, "choices").values()]
            specs += catalogue.inputs(entry).values() if entry is builder else ()
            sources = {source for spec in specs if spec.get("take") for source in spec["from"]}
            sources |= {grant["pick"] for grant in entry.fields.get("grants", ())}
            waiting += catalogue.members(builder.pack.game, tuple(sources - opened))
            opened |= sources
    return held
