"""What points at each entry: what grants, needs, names or mentions it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ...compile.leaves import map_leaves
from ...compile.trees import needed_entries, walk
from ...rulebook import Rulebook
from ...runtime.names import label
from ...runtime.values import Fields
from ...validate.dialect import Schema, kind
from ..links import linked_ids
from .outline import title_of

_MENTIONS = "Mentioned in"
_HEADINGS = {
    "grants": "Granted by",
    "choices": "Can be chosen through",
    "extends": "Copied by",
    "values": "Used by",
    "inputs": "Used by",
    "see": _MENTIONS,
    "about": "",
    "ruling": "",
}


class Relations:
    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._inbound: dict[str, dict[str, dict[str, None]]] = defaultdict(
            lambda: defaultdict(dict)
        )
        self._by_name: dict[str, list[Fields]] = defaultdict(list)
        for entry in rulebook.entries.values():
            for heading, target in _outbound(entry, rulebook.schema_of(entry)):
                if heading and target != entry["id"]:
                    self._inbound[target][heading][entry["id"]] = None
            for name in _names(entry):
                self._by_name[name].append(entry)
        self._rulings: dict[str, list[Fields]] = defaultdict(list)
        for entry in rulebook.entries.values():
            for target in entry.get("about", ()) if entry["collection"] == "rulings" else ():
                self._rulings[target].append(entry)

    def inbound(self, entry_id: str) -> list[tuple[str, list[str]]]:
        """Ids under headings. A mention is left out where there is a closer tie."""
        ties = {heading: list(ids) for heading, ids in self._inbound.get(entry_id, {}).items()}
        closer = {i for heading, ids in ties.items() if heading != _MENTIONS for i in ids}
        closer |= {ruling["id"] for ruling in self.rulings(entry_id)}
        ties[_MENTIONS] = [i for i in ties.pop(_MENTIONS, ()) if i not in closer]
        return [(heading, ids) for heading, ids in ties.items() if ids]

    def rulings(self, entry_id: str) -> list[Fields]:
        return self._rulings.get(entry_id, [])

    def namesakes(self, entry: Fields) -> list[Fields]:
        """The entries of other games that share a name or an alias with it."""
        others = (other for name in _names(entry) for other in self._by_name[name])
        return list({o["id"]: o for o in others if o["game"] != entry["game"]}.values())


def _names(entry: Fields) -> list[str]:
    names = () if entry["collection"] == "rulings" else (entry["name"], *entry.get("aliases", ()))
    return [re.sub(r"[\s/()-]", "", name.casefold()) for name in names]


def _outbound(entry: Fields, schema: Schema) -> Iterator[tuple[str, str]]:
    if "requires" in entry:
        yield from (
            ("Needed for", i) for i in needed_entries(entry["requires"].tree, strictly=False)
        )
    for name, of in schema["properties"].items():
        if name in entry and name not in ("requires", "examples") and kind(of) != "string":
            field = (of.get("title") or label(name)).lower()
            named = f"{title_of(entry['collection'], schema)} ({field})"
            named = "Next stage" if name == schema.get("x-ladder") else named
            for leaf, leaf_kind in _leaves(entry[name], of):
                yield from _targets(leaf, leaf_kind, _HEADINGS.get(name, named))


def _leaves(value: Any, schema: Schema) -> list[tuple[Any, str]]:
    found: list[tuple[Any, str]] = []
    map_leaves(value, schema, lambda leaf, of: found.append((leaf, kind(of))))
    return found


def _targets(leaf: Any, leaf_kind: str, heading: str) -> Iterator[tuple[str, str]]:
    if leaf_kind == "reference":
        yield heading, leaf
    elif leaf_kind == "picks":
        yield from ((heading, grant["pick"]) for grant in leaf)
    elif leaf_kind == "markdown":
        yield from ((_MENTIONS, entry_id) for entry_id in linked_ids(leaf))
    elif leaf_kind == "formula" and leaf.source:
        parts = (part.get("id") or part.get("formula") for part in walk(leaf.tree))
        yield from (("Used by", entry_id) for entry_id in parts if entry_id)
