"""Every entry, whole and resolved."""

from dataclasses import dataclass
from typing import Any

from ..diagnostics import Report
from ..read.nodes import Node
from ..runtime.names import slug_of
from ..validate.dialect import Schema
from ..validate.drafts import Draft, Drafts
from ..validate.headers import Pack
from ..validate.schemas import own_form
from .copies import apply_copies
from .fields import FieldReader
from .patches import apply_patches
from .references import References


@dataclass(frozen=True, eq=False)
class Entry:
    id: str
    pack: Pack
    collection: str
    schema: Schema
    node: Node
    fields: dict[str, Any]


@dataclass(frozen=True)
class Resolved:
    packs: dict[str, Pack]
    headers: dict[str, dict[str, Any]]
    schemas: dict[str, dict[str, Schema]]
    entries: dict[str, Entry]
    references: References
    lost: set[str]


def resolve(drafts: Drafts, report: Report) -> Resolved:
    references = References(drafts)
    copied = apply_copies(drafts.entries, references, report)
    patched, marks = apply_patches(copied, drafts.patches, references, report)
    entries = {}
    for entry_id, draft in patched.items():
        reader = FieldReader(
            references, drafts.forms[draft.pack.game], draft.faulty, report, entry_id
        )
        entries[entry_id] = _entry(draft, reader, marks.get(entry_id, {}))
    _check_names(entries, report)
    headers = {
        pack.id: FieldReader(references, (), pack.faulty, report, None).fields(
            pack.header, own_form("pack").schema
        )
        for pack in drafts.packs.values()
    }
    schemas = {
        game: {n: form.schema for n, form in forms.items()} for game, forms in drafts.forms.items()
    }
    return Resolved(drafts.packs, headers, schemas, entries, references, drafts.lost)


def _entry(draft: Draft, reader: FieldReader, marks: dict[str, Any]) -> Entry:
    known = {"id": draft.id, "pack": draft.pack.id, "game": draft.pack.game}
    known |= {"collection": draft.collection, "name": slug_of(draft.id)}
    if draft.node.misread:
        reader.report.broken.add(draft.id)
    written = reader.fields(draft.node, draft.form.schema) if draft.node.fields else {}
    # The schema's order, so that the order of an editor's lines changes no output.
    fields = known | {n: written[n] for n in draft.form.schema["properties"] if n in written}
    return Entry(
        draft.id, draft.pack, draft.collection, draft.form.schema, draft.node, fields | marks
    )


def _check_names(entries: dict[str, Entry], report: Report) -> None:
    names: dict[tuple[str, str, str], Entry] = {}
    slugs = dict(entries)
    for entry in entries.values():
        name = entry.fields["name"]
        first = names.setdefault((entry.pack.game, entry.collection, name.casefold()), entry)
        if first is not entry and not first.fields.get("disabled"):
            place = (
                entry.node.at("name").place if "extends" not in entry.fields else entry.node.place
            )
            hint = "Give it a name of its own, or patch the other entry instead."
            report.add(
                "duplicate-name",
                f'{first.id} is also called "{name}".',
                place,
                hint,
                entry=entry.id,
            )
        for n, old in enumerate(entry.fields.get("formerly", ())):
            first = slugs.setdefault(f"{entry.pack.id}/{entry.collection}/{old}", entry)
            if first is not entry:
                message = f'The slug "{old}" already stands for {first.id}.'
                report.add(
                    "duplicate-slug", message, entry.node.at("formerly", n).place, entry=entry.id
                )
