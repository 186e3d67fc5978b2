"""Noticing when the files of packs are saved, added or deleted."""

from collections.abc import Collection, Iterator
from pathlib import Path

import watchfiles

from ..read.files import YAML_ENDINGS, built_in_games


def saves(packs: Collection[Path]) -> Iterator[set[Path]]:
    """Yields once at the start, and then the paths of each change."""
    roots = [pack.resolve() for pack in (*packs, *built_in_games().values())]

    def matters(_: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        is_content = name.lower().endswith((*YAML_ENDINGS, ".schema.json")) or not path.is_file()
        inside = (path.relative_to(root).parts for root in roots if path.is_relative_to(root))
        return is_content and any(not any(p.startswith(".") for p in parts) for parts in inside)

    # Many editors save by replacing the file, so a lone file is watched through its folder.
    folders = {root if root.is_dir() else root.parent for root in roots}
    batches = watchfiles.watch(
        *folders,
        recursive=any(pack.is_dir() for pack in packs),  # a lone file's folder may be a whole home
        watch_filter=matters,
        rust_timeout=100,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for n, changes in enumerate(batches):
        # The first batch proves that the watch is on, so no save can slip in before it.
        if changes or n == 0:
            yield {Path(name) for _, name in changes}
