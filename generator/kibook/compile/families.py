"""A builder's values, with each `each` written out as one value for every entry."""

from dataclasses import dataclass
from typing import Any

from ..resolve.entries import Entry
from ..runtime.holdings import PLACEHOLDER
from ..runtime.names import identifier, label, offer, slug_of
from . import trees
from .names import Catalogue, Checked
from .shapes import Shape


@dataclass(frozen=True)
class ValueSpec:
    """`key` is the name as written, and `constants` the entry that its $word stands for."""

    key: str
    fields: dict[str, Any]
    constants: dict[str, Checked]


def expand_values(builder: Entry, catalogue: Catalogue) -> dict[str, ValueSpec]:
    game, written = builder.pack.game, builder.fields.get("values", {})
    collections = catalogue.resolved.schemas[game]
    specs: dict[str, ValueSpec] = {}
    for key, spec in written.items():
        words, each = PLACEHOLDER.findall(key), spec.get("each")
        if len(words) != (each is not None) or any(c in PLACEHOLDER.sub("", key) for c in "${}"):
            message = 'A value has one $word in its name if it has "each", and none if not.'
            place = builder.node.key_at("values", key).place
            catalogue.report.add("bad-value", message, place, entry=builder.id)
        elif each is None:
            specs[identifier(key)] = ValueSpec(key, {"name": label(key), **spec}, {})
        elif each not in collections:
            place = builder.node.at("values", key, "each").place
            message, hint = f'There is no collection "{each}".', offer(each, collections)
            catalogue.report.add("unknown-collection", message, place, hint, entry=builder.id)
        else:
            for member in catalogue.members(game, (each,)):
                name = identifier(PLACEHOLDER.sub(slug_of(member.id), key))
                if name not in written:  # a value written out by name takes the place of this one
                    specs.setdefault(name, _for_member(key, spec, words[0], member))
    return specs


def _for_member(key: str, spec: dict[str, Any], word: str, member: Entry) -> ValueSpec:
    default = " ".join(
        piece if n % 2 == 0 else f"${piece}" for n, piece in enumerate(PLACEHOLDER.split(key))
    )
    fields = {"name": label(default.replace(f"${word}", "$it").replace("_", "")), **spec}
    for text in fields.keys() & {"name", "summary", "base_name"}:
        fields[text] = PLACEHOLDER.sub(lambda _: member.fields["name"], fields[text])
    constant = (trees.entry(member.id), Shape("entry", sources=(member.id,)))
    return ValueSpec(key, fields, {word: constant})
