"""Writing the three outputs."""

from collections.abc import Callable, Collection
from pathlib import Path

from ..rulebook import Rulebook
from .json import json_files
from .output import staged, write_files
from .python import python_files, tidy


def write_outputs(
    rulebook: Rulebook, out: Path, only: Collection[str], progress: Callable[[str], None]
) -> None:
    replacing = {*only, *(("docs", "mkdocs.yml") if "site" in only else ())}
    with staged(out, replacing) as staging:
        export = json_files(rulebook) if {"json", "site"} & {*only} else {}
        if "json" in only:
            progress(f"Writing {len(rulebook.entries):,} entries as JSON")
            write_files(staging / "json", export)
        if "python" in only:
            progress("Writing the Python module")
            write_files(staging / "python", python_files(rulebook))
            tidy(staging / "python")
        if "site" in only:
            from .site import site_files  # noqa: PLC0415
            from .site.render import render_site  # noqa: PLC0415

            progress("Writing the site's pages")
            write_files(staging, site_files(rulebook, export))
            progress("Rendering them with MkDocs, which takes the longest")
            render_site(staging)
