"""Which packs there are, which game each belongs to, and which others it may use."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..diagnostics import AlreadyReportedError, FaultError, Place, Report, did_you_mean
from ..graphs import arrows, in_order
from ..read.files import PackFiles, shown
from ..read.nodes import Node
from .schemas import own_form

_HEADER_HINT = "Start one file with the lines pack:, id: my-pack, name: My Pack and game: d10."


@dataclass(frozen=True)
class Pack:
    """`builds_on` is every pack beneath it: its game, what it requires, and so on."""

    id: str
    game: str
    requires: tuple[str, ...]
    header: Node
    faulty: frozenset[Node]
    files: PackFiles
    builds_on: frozenset[str] = frozenset()


def identify_packs(read: Iterable[PackFiles], report: Report) -> dict[str, Pack]:
    """The packs by id, each after those it builds on, whatever order they were given in."""
    packs: dict[str, Pack] = {}
    for files in read:
        with report.catching():
            pack = _pack(files, report)
            first = packs.setdefault(pack.id, pack)
            if first is not pack:
                also = first.header.at("id").place
                message = f'There is already a pack "{pack.id}", at {also}.'
                hint = "Give this pack an id of its own."
                report.add("duplicate-pack", message, pack.header.at("id").place, hint, also=also)
    games = [pack.id for pack in packs.values() if pack.id == pack.game]
    packs = {pack.id: pack for pack in packs.values() if _has_game(pack, games, report)}
    needs = {name: _needs(packs[name], packs, report) for name in sorted(packs)}
    order, cycles = in_order(needs)
    for cycle in cycles:
        place = packs[cycle[0]].header.at("requires").place
        report.add("cycle", f"These packs require each other: {arrows(cycle)}.", place)
    for name in order:
        beneath = frozenset(needs[name]).union(*(packs[n].builds_on for n in needs[name]))
        packs[name] = replace(packs[name], builds_on=beneath)
    return {p.id: p for p in sorted(packs.values(), key=lambda p: (len(p.builds_on), p.id))}


def _pack(files: PackFiles, report: Report) -> Pack:
    holders = [document for document in files.documents if "pack" in document.fields]
    if not holders:
        if any(not s.text or re.search("^pack:", s.text, re.M) for s in files.unparsed):
            raise AlreadyReportedError
        place = (
            files.documents[0].source.place(0, 0) if files.documents else Place(shown(files.root))
        )
        raise FaultError("missing-header", "This pack has no header.", place, _HEADER_HINT)
    first, *others = (holder.keys["pack"].place for holder in holders)
    for place in others:
        message = f"This pack already has a header, at {first}."
        hint = "Keep one header. Two packs need a folder or a file each."
        report.add("duplicate-header", message, place, hint, also=first)
    header = holders[0].fields["pack"]
    faulty = own_form("pack").check(header, report)
    fields = {name: node for name, node in header.fields.items() if node not in faulty}
    if not {"id", "game"} <= fields.keys():
        raise AlreadyReportedError
    required = fields["requires"].items if "requires" in fields else []
    requires = tuple(str(node.value) for node in required if node not in faulty)
    return Pack(str(fields["id"].value), str(fields["game"].value), requires, header, faulty, files)


def _has_game(pack: Pack, games: list[str], report: Report) -> bool:
    if pack.game not in games:
        hint = did_you_mean(pack.game, games) or f"The games are {', '.join(games)}."
        report.add(
            "unknown-game", f'There is no game "{pack.game}".', pack.header.at("game").place, hint
        )
    return pack.game in games


def _needs(pack: Pack, packs: dict[str, Pack], report: Report) -> list[str]:
    needs = [pack.game] if pack.game != pack.id else []
    for n, name in enumerate(pack.requires):
        place = pack.header.at("requires", n).place
        if name not in packs:
            hint = did_you_mean(name, packs) or "Name its folder on the command line too."
            report.add("missing-pack", f'The required pack "{name}" is not loaded.', place, hint)
        elif packs[name].game != pack.game:
            message = f'The pack "{name}" is for the game {packs[name].game}, not {pack.game}.'
            report.add("missing-pack", message, place)
        else:
            needs.append(name)
    return needs
