"""MkDocs and its theme, a page at a time.

This gives what `mkdocs build` gives, but lets `kibook serve` render only the page that is open.
"""

import io
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from mkdocs.commands.build import get_context
from mkdocs.config import load_config
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import get_navigation
from mkdocs.structure.pages import Page

from ... import folders

# In a generated page, all that stands between the headings is finished HTML.
_FINISHED = re.compile(r"^<.*(?:\n(?!#).*)*", re.M)
_STAND_IN = "<div>finished</div>"


class Theme:
    def __init__(self, settings: str, paths: Iterable[str]) -> None:
        """`settings` is the text of mkdocs.yml, and `paths` are those of all files in docs/."""
        # MkDocs wants both folders named, though nothing is read from or written to them here.
        unused = {"docs_dir": str(folders.SITE / "manual"), "site_dir": str(folders.SITE / "html")}
        self._config = load_config(io.StringIO(settings), **unused)
        self._files = Files(
            File(
                path,
                unused["docs_dir"],
                unused["site_dir"],
                False,
                inclusion=InclusionLevel.NOT_IN_NAV,
            )
            for path in paths
        )
        self._navigation = get_navigation(self._files, self._config)
        self._environment = self._config.theme.get_env()
        self._environment.auto_reload = False

    @cached_property
    def assets(self) -> dict[str, Path]:
        """The theme's own styles and scripts."""
        files = Files([])
        files.add_files_from_theme(self._environment, self._config)
        return {file.dest_uri: Path(str(file.abs_src_path)) for file in files}

    def render(self, path: str, markdown: str, *, generated: bool) -> str:
        # Python-Markdown would spend most of the build reading HTML that it then leaves as it is.
        finished = _FINISHED.findall(markdown) if generated else []
        file = self._files.src_uris[path]
        file.content_string = _FINISHED.sub(f"{_STAND_IN}\n", markdown) if generated else markdown
        page = file.page or Page(None, file, self._config)
        page.read_source(self._config)
        page.render(self._config, self._files)
        pieces = str(page.content).split(_STAND_IN)
        page.content = "".join(a + b for a, b in zip(pieces, [*finished, ""], strict=True))
        page.active = True
        try:
            context = get_context(self._navigation, [], self._config, page)
            return self._environment.get_template("main.html").render(context)
        finally:
            page.active = False
            page.content = None
