"""The stages, in order: read, validate, resolve, compile."""

import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from .compile.stage import compile_rulebook
from .diagnostics import Diagnostic, Report
from .read.files import PackFiles, built_in_games, read_pack
from .resolve.entries import resolve
from .rulebook import Rulebook
from .validate.drafts import validate
from .validate.headers import identify_packs

PackPaths = Iterable[str | os.PathLike[str]]
Loaded = tuple[Rulebook, tuple[Diagnostic, ...]]
"""The rulebook is sound only if there is no error."""


def load(packs: PackPaths = (), games: Collection[str] | None = None) -> Loaded:
    """These packs and the built-in games: all, or else `games` and those that the packs name."""
    report, built_in = Report(), built_in_games()
    roots = sorted({Path(os.path.realpath(pack)) for pack in packs})
    own = _read([root for root in roots if root not in built_in.values()], report)
    wanted = [
        root
        for game, root in built_in.items()
        if games is None or game in games or root in roots or _is_named(game, own)
    ]
    return _compile([*_read(wanted, report), *own], report, built_in)


def load_only(roots: Iterable[Path]) -> Loaded:
    report = Report()
    return _compile(_read(dict.fromkeys(roots), report), report, ())


def _is_named(game: str, packs: Iterable[PackFiles]) -> bool:
    """Anywhere in their text, since a link may lead into another game."""
    name = re.compile(rf"(?<![a-z0-9]){game.replace('-', '.')}(?![a-z0-9])", re.IGNORECASE)
    sources = {document.source for pack in packs for document in pack.documents}
    return any(name.search(source.text) for source in sources)


def _read(roots: Iterable[Path], report: Report) -> list[PackFiles]:
    return [files for root in roots if (files := read_pack(root, report))]


def _compile(read: list[PackFiles], report: Report, built_in: Collection[str]) -> Loaded:
    drafts = validate(identify_packs(read, built_in, report), report)
    return compile_rulebook(resolve(drafts, report), report), report.diagnostics()
