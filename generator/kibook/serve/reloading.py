"""Loading the rules again after a save, but only the games that it can have changed."""

from collections.abc import Collection
from pathlib import Path

from ..pipeline import Loaded, load
from ..read.files import built_in_games
from ..rulebook import Rulebook


class Reloader:
    """`games` are those to show, or all if there are none."""

    def __init__(self, packs: Collection[Path], games: Collection[str]) -> None:
        self._packs = packs
        self._games = games
        self._without_packs: dict[str, Loaded] = {}

    def load(self, changed: Collection[Path]) -> Loaded:
        parts = [load(self._packs, games=())]
        for game, root in built_in_games().items():
            if any(path.is_relative_to(root) for path in changed):
                self._without_packs.pop(game, None)
            if game not in parts[0][0].games and (game in self._games or not self._games):
                if game not in self._without_packs:
                    self._without_packs[game] = load(games=[game])
                parts.append(self._without_packs[game])
        rulebooks, diagnostics = zip(*parts, strict=True)
        return Rulebook.joined(rulebooks), sum(diagnostics, ())
