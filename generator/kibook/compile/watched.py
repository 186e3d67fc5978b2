"""The library that a check runs on. It notes what each calculation reads."""

from collections import defaultdict
from collections.abc import Mapping

from ..diagnostics import AlreadyReportedError, Place, Report
from ..read.nodes import Node
from ..resolve.entries import Entry, Resolved
from ..runtime.inputs import InputReader
from ..runtime.library import Library
from ..runtime.values import Fields


class WatchedLibrary(Library):
    """Stops at any entry that has a fault. `behind` is what each named build was made from."""

    def __init__(self, resolved: Resolved, compiled: Mapping[str, Fields], report: Report) -> None:
        members: dict[tuple[str, str], dict[str, Fields]] = defaultdict(dict)
        for entry_id, fields in compiled.items():
            members[fields["game"], fields["collection"]][entry_id] = fields
        games = {pack.id: pack.game for pack in resolved.packs.values()}
        super().__init__(games, lambda game, collection: members[game, collection])
        self._compiled = compiled
        self._resolved = resolved
        self._report = report
        self.broken = set(report.broken)
        self.read: dict[str, None] = {}
        self.behind: dict[str, dict[str, None]] = {}
        self.unbuildable: set[str] = set()

    def entry(self, entry_id: str) -> Fields:
        found = self._compiled.get(entry_id) or super().entry(entry_id)
        if entry_id in self.broken:
            raise AlreadyReportedError
        if entry_id not in self.read:
            self.read |= self.behind.get(entry_id, {})
        self.read.pop(entry_id, None)
        self.read[entry_id] = None
        return found

    def watch(self, entry: Entry) -> None:
        """Start on a new calculation, of this entry's."""
        self.read = {entry.id: None} | self.behind.get(entry.id, {})

    def reader(self, entry: Entry) -> InputReader:
        return InputReader(self, entry.pack.game, self._resolved.references.narrow)

    def outdated_by(self, node: Node) -> Place | None:
        """The last patch or entry read that the pack which wrote this node knows nothing of."""
        pack = self._resolved.references.pack_of(node)
        known = {pack.id, *pack.builds_on}
        for entry in (self._resolved.entries[entry_id] for entry_id in reversed(self.read)):
            if any(change["pack"] not in known for change in entry.fields.get("changes", ())):
                return self._report.patches[entry.id][-1]
            if entry.pack.id not in known:
                return entry.node.place
        return None
