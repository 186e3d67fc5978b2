"""Putting a finished build in place, without touching any file that kibook did not write."""

import filecmp
import json
import os
import shutil
import signal
import tempfile
import threading
import time
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ..folders import OUTPUT_MARK
from . import Files

_RESERVED_ON_WINDOWS = {"con", "prn", "aux", "nul"} | {
    f"{p}{n}" for p in ("com", "lpt") for n in range(10)
}
_ABANDONED_AFTER_SECONDS = 3600


class OutputError(Exception):
    """The output cannot be written."""


def file_name(slug: str) -> str:
    """A slug as a file's name. No slug has an underscore, so this one is no other's."""
    return f"{slug}_" if slug in _RESERVED_ON_WINDOWS else slug


def write_files(folder: Path, files: Files) -> None:
    for parent in {name.rpartition("/")[0] for name in files}:
        (folder / parent).mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


@contextmanager
def staged(out: Path, replacing: Collection[str]) -> Iterator[Path]:
    """A folder to build in. On success its files replace those last written under `replacing`."""
    own = out / OUTPUT_MARK
    try:
        own.mkdir(parents=True, exist_ok=True)
        for other in own.glob("staging-*"):  # of a build that was killed, or is still running
            if time.time() - other.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(other, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix="staging-", dir=own) as staging:
            yield Path(staging)
            _publish(Path(staging), out, replacing)
    except OSError as error:
        raise OutputError(f"Cannot write to {error.filename or out}: {error.strerror}.") from None


def _publish(staging: Path, out: Path, replacing: Collection[str]) -> None:
    manifest = out / OUTPUT_MARK / "files.json"
    ours = _read_manifest(manifest)
    new = set(_files_in(staging))
    stale = {name for name in ours - new if name.partition("/")[0] in replacing}
    changed = sorted(_changes(staging, out))
    in_the_way = [
        out / name
        for name in changed
        if os.path.lexists(out / name) and (name not in ours or (out / name).is_dir())
    ]
    if in_the_way:
        raise OutputError(
            f"{in_the_way[0]} is in the way, and kibook did not write it. "
            "Move it, or choose another folder with --out."
        )
    with _uninterrupted():
        # Listed before they exist, so that a build killed here still knows its own files.
        _write_manifest(manifest, ours | new)
        _move_all_or_none(staging, out, changed)
        for name in stale:
            _remove(out, name)
        _write_manifest(manifest, (ours | new) - stale)


def _move_all_or_none(staging: Path, out: Path, names: list[str]) -> None:
    """A move can fail, as on Windows when another program has the file open."""
    with ExitStack() as undo:
        for number, name in enumerate(names):
            target, kept = out / name, staging / f".old-{number}"
            if os.path.lexists(target):
                target.replace(kept)
                undo.callback(kept.replace, target)
            (staging / name).replace(target)
            undo.callback(target.replace, staging / name)
        undo.pop_all()


def _files_in(top: Path) -> Iterator[str]:
    for folder, _, names in os.walk(top):
        start = "".join(f"{part}/" for part in Path(folder).relative_to(top).parts)
        yield from (start + name for name in names)


def _changes(new: Path, old: Path) -> Iterator[str]:
    """What must be moved: each file that differs, and each new folder as a whole."""
    for path in new.iterdir():
        before = old / path.name
        if path.is_dir() and before.is_dir():
            yield from (f"{path.name}/{name}" for name in _changes(path, before))
        elif not (before.is_file() and filecmp.cmp(path, before, shallow=False)):
            yield path.name


def _remove(out: Path, name: str) -> None:
    path = out / name
    if path.is_file() and path.parent.resolve().is_relative_to(out.resolve()):
        path.unlink()
        with suppress(OSError):  # stops at the first folder that is not empty
            for folder in Path(name).parents[:-1]:
                (out / folder).rmdir()


def _read_manifest(path: Path) -> set[str]:
    try:
        return {str(name) for name in json.loads(path.read_bytes())} if path.exists() else set()
    except (ValueError, TypeError):
        raise OutputError(
            f"{path} is damaged. Choose another folder, or delete this one."
        ) from None


def _write_manifest(path: Path, names: set[str]) -> None:
    draft = path.with_suffix(".new")
    draft.write_text(json.dumps(sorted(names), indent=0), encoding="utf-8")
    draft.replace(path)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Put off Ctrl+C and the like until the block is done."""
    caught: list[int] = []
    is_main = threading.current_thread() is threading.main_thread()
    signals = (signal.SIGINT, signal.SIGTERM) if is_main else ()
    handlers = {number: signal.signal(number, lambda n, _: caught.append(n)) for number in signals}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    if caught:
        signal.raise_signal(caught[0])
