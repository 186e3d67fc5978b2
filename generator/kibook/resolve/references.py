"""Finding the entry that a reference means, from the pack that wrote it."""

from collections import defaultdict
from collections.abc import Collection

from ..diagnostics import AlreadyReportedError, FaultError, Place, did_you_mean
from ..read.nodes import Node, Written
from ..runtime.names import identifier, matching, slug_of
from ..validate.drafts import Drafts
from ..validate.headers import Pack


def collection_of(entry_id: str) -> str:
    return entry_id.split("/")[1]


def pack_of(entry_id: str) -> str:
    return entry_id.partition("/")[0]


class References:
    def __init__(self, drafts: Drafts) -> None:
        self._drafts = drafts
        self._by_root = {pack.files.root: pack for pack in drafts.packs.values()}
        self._by_slug: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for entry_id, draft in drafts.entries.items():
            formerly = draft.node.fields.get("formerly")
            former = [str(item.value) for item in formerly.items] if formerly else []
            slug = slug_of(entry_id)
            for spelling in (slug, identifier(slug), *former):
                self._by_slug[spelling][entry_id] = former

    def pack_of(self, node: Node) -> Pack:
        return self._by_root[node.source.root]

    def find(
        self,
        reference: str,
        node: Node,
        collections: Collection[str] = (),
        *,
        offset: int | None = None,
        any_game: bool = False,
    ) -> str:
        """The id that `reference` means. It stands in `node`, perhaps at an offset."""
        pack = self.pack_of(node)
        named = self._by_slug.get(slug_of(reference), {})
        fitting = {
            i: old for i, old in named.items() if not collections or collection_of(i) in collections
        }
        for level in _levels(pack):
            found = matching(
                reference, {i: old for i, old in fitting.items() if pack_of(i) in level}
            )
            if len(found) == 1:
                return found[0]
            if found:
                break
        if any_game and reference in fitting and self._game(reference) == pack_of(reference):
            return reference
        place = node.place if offset is None else node.place_of(offset)
        if found:
            message = f'"{reference}" could be {" or ".join(found)}.'
            raise FaultError("ambiguous-reference", message, place, "Write one of those instead.")
        raise self._not_found(reference, pack, collections, place)

    def narrow(self, reference: str, matches: list[str]) -> list[str]:
        """Of the entries that a pick could mean, those nearest to the pack that wrote it."""
        if not isinstance(reference, Written):
            return matches
        if not matches and slug_of(reference) in self._drafts.lost:
            raise AlreadyReportedError
        for level in _levels(self.pack_of(reference.node)):
            if found := [match for match in matches if pack_of(match) in level]:
                return found
        if matches:
            raise _not_required(reference, matches[0], reference.node.place)
        return []

    def _game(self, entry_id: str) -> str:
        return self._drafts.packs[pack_of(entry_id)].game

    def _not_found(
        self, reference: str, pack: Pack, collections: Collection[str], place: Place
    ) -> Exception:
        slug = slug_of(reference)
        required = set(pack.requires) - self._drafts.packs.keys()
        if slug in self._drafts.lost or (
            required and reference.count("/") == 2 and pack_of(reference) in required
        ):
            return AlreadyReportedError()
        if ".." in reference or reference.count("/") > 2:
            forms = "Write a slug, collection/slug or pack/collection/slug."
            return FaultError(
                "unknown-reference", f'"{reference}" is a path, not a reference.', place, forms
            )
        visible = {name for level in _levels(pack) for name in level}
        named = self._by_slug.get(slug, {})
        for other in matching(reference, named):
            if pack_of(other) not in visible and self._game(other) == pack.game:
                return _not_required(reference, other, place)
        for other in named:
            if (
                pack_of(other) in visible
                and collections
                and collection_of(other) not in collections
            ):
                message = f'"{reference}" is in {collection_of(other)}, but this needs one of {" or ".join(collections)}.'
                return FaultError(
                    "wrong-collection",
                    message,
                    place,
                    self._suggest(reference, visible, collections),
                )
        hint = self._suggest(reference, visible, collections)
        if reference.count("/") == 2 and pack_of(reference) not in self._drafts.packs:
            message = (
                f'There is no entry "{reference}": the pack "{pack_of(reference)}" is not loaded.'
            )
        elif reference in named:
            message = f'"{reference}" belongs to another game.'
        else:
            within = f" in {' or '.join(collections)}" if 0 < len(collections) < 4 else ""
            message = f'There is no entry "{reference}"{within}.'
        return FaultError("unknown-reference", message, place, hint)

    def _suggest(self, reference: str, packs: set[str], collections: Collection[str]) -> str | None:
        ids = [
            entry_id
            for entry_id, draft in self._drafts.entries.items()
            if draft.pack.id in packs and (not collections or draft.collection in collections)
        ]
        same_slug = [entry_id for entry_id in ids if slug_of(entry_id) == slug_of(reference)]
        parts = reference.count("/") + 1
        spellings = ["/".join(entry_id.split("/")[-parts:]) for entry_id in same_slug or ids]
        return (
            f'Did you mean "{spellings[0]}"?' if same_slug else did_you_mean(reference, spellings)
        )


def _levels(pack: Pack) -> tuple[Collection[str], ...]:
    return (pack.id,), pack.requires, (pack.game,)


def _not_required(reference: str, entry_id: str, place: Place) -> FaultError:
    other = pack_of(entry_id)
    message = f'"{reference}" is in the pack "{other}", which this pack does not require.'
    return FaultError(
        "pack-not-required", message, place, f"Add requires: [{other}] to the header."
    )
