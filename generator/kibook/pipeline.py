"""The stages, in order: read, validate, resolve, compile."""

import os
from collections.abc import Iterable
from pathlib import Path

from .compile.stage import compile_rulebook
from .diagnostics import Diagnostic, Report
from .read.files import built_in_roots, read_pack
from .resolve.entries import resolve
from .rulebook import Rulebook
from .validate.drafts import validate
from .validate.headers import identify_packs

PackPaths = Iterable[str | os.PathLike[str]]


def load(packs: PackPaths = ()) -> tuple[Rulebook, tuple[Diagnostic, ...]]:
    """The built-in games with these packs. The rulebook is sound only if there is no error."""
    return load_only([*built_in_roots(), *sorted(Path(os.path.realpath(pack)) for pack in packs)])


def load_only(roots: Iterable[Path]) -> tuple[Rulebook, tuple[Diagnostic, ...]]:
    report = Report()
    read = [files for root in dict.fromkeys(roots) if (files := read_pack(root, report))]
    drafts = validate(identify_packs(read, report), report)
    rulebook = compile_rulebook(resolve(drafts, report), report)
    return rulebook, report.diagnostics()
