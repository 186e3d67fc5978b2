"""The entries and patches of each pack, checked as they are written."""

import re
from dataclasses import dataclass, field

from ..diagnostics import FaultError, Place, Report, did_you_mean
from ..read.files import shown
from ..read.nodes import Node
from .conform import Form
from .headers import Pack
from .messages import slugify
from .schemas import SHARED, collection_form, own_form, schema_files

_SLUG = re.compile("(?=.{1,80}$)[a-z0-9]+(-[a-z0-9]+)*")
_NOT_COLLECTIONS = ("pack", "patches")


@dataclass(frozen=True)
class Draft:
    """An entry before its references are resolved. `faulty` nodes are to be left out."""

    pack: Pack
    collection: str
    key: Node
    node: Node
    form: Form
    faulty: frozenset[Node] = frozenset()

    @property
    def id(self) -> str:
        return f"{self.pack.id}/{self.collection}/{self.key.value}"


@dataclass(frozen=True)
class Patch:
    pack: Pack
    target: Node
    node: Node


@dataclass
class Drafts:
    """`lost` are the words that may be slugs of entries that a reported fault kept out."""

    packs: dict[str, Pack]
    forms: dict[str, dict[str, Form]] = field(default_factory=dict)
    entries: dict[str, Draft] = field(default_factory=dict)
    patches: list[Patch] = field(default_factory=list)
    lost: set[str] = field(default_factory=set)


def validate(packs: dict[str, Pack], report: Report) -> Drafts:
    drafts = Drafts(packs)
    for pack in packs.values():
        _add_forms(drafts, pack, report)
    for pack in packs.values():
        for source in pack.files.unparsed:
            drafts.lost.update(re.findall(r"^\s+([a-z0-9-]+):", source.text, re.M))
        for document in pack.files.documents:
            with report.catching():
                for name in _fields(document, "A file holds collections, such as talents:"):
                    _add_part(drafts, pack, document.keys[name], document.fields[name], report)
    return drafts


def _add_forms(drafts: Drafts, pack: Pack, report: Report) -> None:
    forms = drafts.forms.setdefault(pack.game, {n: own_form(f"shared/{n}") for n in SHARED})
    for name, path in schema_files(pack.files.schemas) if pack.files.schemas else ():
        place = Place(shown(path))
        with report.catching():
            if not _SLUG.fullmatch(name) or name in _NOT_COLLECTIONS:
                hint = "Name the file like stances.schema.json, in lower case."
                raise FaultError(
                    "bad-schema", f'A collection cannot be called "{name}".', place, hint
                )
            form = collection_form(path, pack.files.root)
            if forms.setdefault(name, form).schema != form.schema:
                raise FaultError(
                    "bad-schema", f'The game already has a collection "{name}".', place
                )
        if name not in forms:
            drafts.lost.add(name)


def _fields(node: Node, hint: str) -> dict[str, Node]:
    if not isinstance(node.value, dict) and not node.is_empty:
        found = "a list" if isinstance(node.value, list) else "text"
        raise FaultError(
            "wrong-type", f"Names with colons belong here, not {found}.", node.place, hint
        )
    return node.fields


def _add_part(drafts: Drafts, pack: Pack, key: Node, part: Node, report: Report) -> None:
    name, forms = str(key.value), drafts.forms[pack.game]
    with report.catching():
        if name == "patches":
            for target, node in _fields(part, "Write each patch under its entry's id.").items():
                if not own_form("patch").check(node, report):
                    drafts.patches.append(Patch(pack, part.keys[target], node))
        elif name in forms:
            hint = "Write each entry under its slug, such as iron-fist:, with no dash before it."
            for slug, node in _fields(part, hint).items():
                _add_entry(drafts, Draft(pack, name, part.keys[slug], node, forms[name]), report)
        elif name != "pack":
            drafts.lost.update(part.fields)
            if name not in drafts.lost:
                known = [*forms, *_NOT_COLLECTIONS]
                hint = (
                    did_you_mean(name, known) or f"Its collections are {', '.join(sorted(forms))}."
                )
                message = f'The game {pack.game} has no collection "{name}".'
                raise FaultError("unknown-collection", message, key.place, hint)


def _add_entry(drafts: Drafts, draft: Draft, report: Report) -> None:
    slug, place = str(draft.key.value), draft.key.place
    if slug in draft.form.schema["properties"] and not isinstance(draft.node.value, dict):
        hint = "Indent it further than the slug of its entry."
        report.add("wrong-type", f'The field "{slug}" stands where an entry should.', place, hint)
        return
    if not _SLUG.fullmatch(slug):
        better = slugify(slug)
        hint = (
            f'Type "{better}".'
            if better
            else "Use a to z, digits and hyphens. The name may be in any script."
        )
        report.add("bad-slug", f'"{slug}" cannot be a slug.', place, hint, entry=draft.id)
        drafts.lost.update([slug, better])
    elif draft.id in drafts.entries:
        also = drafts.entries[draft.id].key.place
        message = f'There is already an entry "{slug}" in {draft.collection}, at {also}.'
        report.add(
            "duplicate-slug", message, place, "Give one another slug.", entry=draft.id, also=also
        )
        return
    # A copy may leave out required fields, so it is checked once it is whole.
    drafts.entries[draft.id] = (
        draft if "extends" in draft.node.fields else checked(draft, draft.node, report)
    )


def checked(draft: Draft, node: Node, report: Report) -> Draft:
    """The draft with this node as its content, checked against its schema."""
    # An entry's faults as a whole, such as a missing field, point at its slug.
    at_slug = Node(
        node.value,
        draft.key.source,
        draft.key.line,
        draft.key.column,
        node.style,
        node.keys,
        node.misread,
    )
    faulty = draft.form.check(at_slug, report, draft.id)
    return Draft(draft.pack, draft.collection, draft.key, at_slug, draft.form, faulty)
