"""The JSON export, with its schema, its declarations and its evaluator."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from ... import folders
from ...rulebook import Rulebook
from ...runtime.values import encode
from .. import Files
from ..bundle import bundle
from ..output import file_name
from .conformance import conformance
from .schema import FORMAT, export_schema
from .typescript import declarations

_TYPES_OF_THE_MODULE = """\
// TypeScript looks here for the types of rules.mjs.
export * from "./rules.js";
"""


def dumps(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def json_files(rulebook: Rulebook) -> Files:
    entries = {entry_id: dumps(encode(entry)) for entry_id, entry in rulebook.entries.items()}
    files: Files = {}
    collections = defaultdict(list)
    for entry_id, text in entries.items():
        pack, collection, slug = map(file_name, entry_id.split("/"))
        files[f"{pack}/{collection}/{slug}.json"] = f"{text}\n"
        collections[f"{pack}/{collection}.json"].append(entry_id)
    for name, ids in collections.items():
        files[name] = _listing("", ids, entries)
    evaluator = bundle(folders.SITE / "evaluator" / "index.mjs")
    schema = export_schema(rulebook)
    return files | {
        "rules.json": _listing(f'"packs":{dumps(encode(rulebook.packs))},', entries, entries),
        "rules.schema.json": json.dumps(schema, ensure_ascii=False, indent=1) + "\n",
        "rules.mjs": f"{evaluator}\nexport {{ InputError, RuleError, load }};\n",
        "rules.d.ts": declarations(rulebook, schema),
        "rules.d.mts": _TYPES_OF_THE_MODULE,
        "conformance.json": dumps({"format": FORMAT, **conformance(rulebook)}) + "\n",
    }


def _listing(before: str, ids: Iterable[str], entries: Mapping[str, str]) -> str:
    """One entry to a line, which keeps the file small and its changes readable."""
    lines = ",\n".join(f'"{entry_id}":{entries[entry_id]}' for entry_id in ids)
    return f'{{"format":{FORMAT},{before}"entries":{{\n{lines}\n}}}}\n'
