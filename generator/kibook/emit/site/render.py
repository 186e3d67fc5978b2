"""Running MkDocs on the generated sources."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config


def render_site(folder: Path, *, only_changed: bool = False) -> None:
    """Turn folder/docs into folder/site, as `mkdocs build` would."""
    with _quiet():
        build(load_config(str(folder / "mkdocs.yml")), dirty=only_changed)


@contextmanager
def _quiet() -> Iterator[None]:
    log = logging.getLogger("mkdocs")
    level = log.level
    log.setLevel(logging.ERROR)
    try:
        yield
    finally:
        log.setLevel(level)
