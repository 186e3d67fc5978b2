"""Pins, their text form, and which changes to them break a promise.

A pin is one fact about a public name. A file lists them under their owners:

    d10/formulas/damage
      takes integer: soak wound

A fact may never be lost, except one that starts with "needs". That is a demand on the user, so it
may be lost, but never added to something that is already pinned.
"""

import textwrap
from collections import defaultdict
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

UNTYPED = "gives anything"  # which a later release may make more exact


class Pin(NamedTuple):
    owner: str
    fact: str
    name: str

    @property
    def is_demand(self):
        return self.fact.startswith("needs")


def word(text):
    """Any text as a name, which has no spaces."""
    return quote(str(text), safe="/$")


def written(pins):
    lines = []
    for owner, owned in groupby(sorted(pins), key=lambda pin: pin.owner):
        lines.append(owner)
        for fact, alike in groupby(owned, key=lambda pin: pin.fact):
            names = " ".join(pin.name for pin in alike)
            rows = textwrap.wrap(
                names, max(40, 96 - len(fact)), break_long_words=False, break_on_hyphens=False
            )
            lines += [f"  {fact}: {row}" for row in rows]
    return "".join(f"{line}\n" for line in lines)


def read(text):
    pins, owner = set(), None
    for line in filter(None, text.splitlines()):
        if line.startswith(" "):
            fact, _, names = line.strip().rpartition(": ")
            pins |= {Pin(owner, fact, name) for name in names.split()}
        else:
            owner = line
    return pins


def breaks(pinned, present):
    """Each broken promise, in words."""
    facts = defaultdict(list)
    for pin in sorted(present):
        facts[pin.owner, pin.name].append(pin.fact)
    owners = {pin.owner for pin in present}
    found = set()
    for owner, fact, name in (pin for pin in pinned - present if not pin.is_demand):
        now = facts[owner, name]
        if not now:
            found.add(f"{owner}: {name} is gone" if owner in owners else f"{owner} is gone")
        elif fact != UNTYPED or not any(one.startswith("gives") for one in now):
            found.add(f'{owner}: {name} was pinned as "{fact}", and is now "{"; ".join(now)}"')
    known = {(pin.owner, within) for pin in pinned for within in ("", pin.name)}
    for pin in present - pinned:
        if pin.is_demand and (pin.owner, pin.name.rpartition(".")[0]) in known:
            found.add(f"{pin.owner} now {pin.fact} {pin.name}, which it did not before")
    return sorted(found)
