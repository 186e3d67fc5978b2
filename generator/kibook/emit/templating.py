"""Jinja, for kibook's own templates. Text from a pack is only ever a value in one."""

from pathlib import Path
from typing import Any

import jinja2


def environment(folder: Path, *, html: bool = False, **names: Any) -> jinja2.Environment:
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder),
        autoescape=html,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    made.globals.update(names)
    return made
