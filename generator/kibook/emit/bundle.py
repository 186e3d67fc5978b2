"""Joining kibook's own ES modules into one file.

A page opened from file:// may not load modules, and rules.mjs must stand alone. The modules keep
to named imports and exports, and to top-level names that are unique among them.
"""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[^"]+)";\n', re.M)
_TYPE_IMPORT = re.compile(r"^/\*\* @import .*\*/\n", re.M)
_DECLARED = re.compile(r"^(?:export )?(?:async )?(?:const|let|class|function\*?) (\w+)", re.M)


def bundle(entry: Path) -> str:
    """The module after all that it imports, in one scope and with nothing exported."""
    modules: dict[Path, str] = {}
    _gather(entry.resolve(), modules, set())
    joined = "\n".join(modules.values())
    names = _DECLARED.findall(joined)
    twice = {name for name in names if names.count(name) > 1}
    assert not twice, f"declared in two modules: {twice}"
    return re.sub("^export ", "", joined, flags=re.M)


def _gather(path: Path, modules: dict[Path, str], seen: set[Path]) -> None:
    if path not in seen:
        seen.add(path)
        source = path.read_text(encoding="utf-8")
        for imported in _IMPORT.findall(source):
            _gather((path.parent / imported).resolve(), modules, seen)
        modules[path] = _TYPE_IMPORT.sub("", _IMPORT.sub("", source))
