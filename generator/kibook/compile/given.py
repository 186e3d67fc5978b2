"""Inputs that content gives to a calculator or a pick: checked, and written with full ids."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..diagnostics import FaultError, Report
from ..read.nodes import Node
from ..resolve.entries import Entry
from ..runtime.budget import budget
from ..runtime.errors import InputError, RuleError
from ..runtime.inputs import max_rank, write_answer
from .watched import WatchedLibrary

_ASKING = ("formulas", "builders", "rolls")


@contextmanager
def faults_at(node: Node) -> Iterator[None]:
    """Turn a failed calculation into a fault, at the input inside `node` that caused it."""
    try:
        yield
    except InputError as error:
        message, _, hint = str(error).partition(". ")
        if message == error.message.partition(". ")[0]:
            message = message[:1].upper() + message[1:]  # no input's name leads it
        at = node.key_at(*error.path) if "no such" in error.message else node.at(*error.path)
        raise FaultError("bad-input", f"{message.rstrip('.')}.", at.place, hint or None) from None
    except RuleError as error:
        message = f"This cannot be worked out: {error}."
        raise FaultError("cannot-compute", message, node.place) from None


def settle_answers(
    library: WatchedLibrary, entry: Entry, fields: dict[str, Any], report: Report
) -> None:
    """Check an entry's defaults and the answers on its grants, and give them full ids."""

    @contextmanager
    def checking(node: Node) -> Iterator[None]:
        library.watch(entry)
        with report.catching(entry.id):
            try:
                with faults_at(node), budget():
                    yield
            except FaultError:
                if patch := library.outdated_by(node):
                    report.patches.setdefault(entry.id, [patch])
                raise

    reader = library.reader(entry)
    for field in ("inputs", "choices") if entry.collection in _ASKING else ("choices",):
        for name, spec in fields.get(field, {}).items():
            if "default" in spec and entry.id not in library.broken:
                with checking(entry.node.at(field, name, "default")):
                    spec["default"] = write_answer(reader.answer(spec, spec["default"], ()))
    for grant, written in zip(
        fields.get("grants", ()), entry.fields.get("grants", ()), strict=True
    ):
        with checking(written.node.at("choose")):
            granted = library.entry(grant["pick"])
            limit = max_rank(granted, {"max_rank": "unlimited"})
            if limit and grant["rank"] > limit:
                message = f"{granted['name']} has only {limit} rank{'s' * (limit > 1)}."
                raise FaultError("bad-input", message, written.node.at("rank").place)
            if "choose" in grant:
                grant["choose"] = write_answer(reader.choices(granted, grant["choose"], ()))
