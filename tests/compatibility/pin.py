"""Pins every public name that is not pinned yet: `python tests/compatibility/pin.py`.

It never drops a pin, and writes nothing while a promise is broken.
"""

import importlib
import subprocess
import sys
import tempfile
from pathlib import Path

import kibook
import pins
from kibook.pipeline import load
from surface import surface

PINNED = Path(__file__).with_name("pinned")


def read_pins(folder):
    return {file.stem: pins.read(file.read_text(encoding="utf-8")) for file in folder.glob("*.txt")}


def broken_promises(pinned, present):
    return [words for part in sorted(pinned) for words in pins.breaks(pinned[part], present[part])]


def add_pins(folder, present):
    """Gives the number of new pins."""
    pinned = read_pins(folder)
    if broken := broken_promises(pinned, present):
        raise SystemExit("\n".join([*broken, "Nothing was pinned. Put these right first."]))
    folder.mkdir(exist_ok=True)
    for part, found in present.items():
        text = pins.written(found | pinned.get(part, set()))
        (folder / f"{part}.txt").write_text(text, encoding="utf-8", newline="\n")
    return sum(len(found - pinned.get(part, set())) for part, found in present.items())


def node(*arguments):
    return subprocess.run(["node", *arguments], stdout=subprocess.PIPE, check=True).stdout


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as out:
        kibook.build(out=out, only=["json", "python"])
        sys.path.insert(0, f"{out}/python")
        now = surface(load()[0], Path(out, "json"), importlib.import_module("dbrules"), node)
    print(f"{add_pins(PINNED, now):,} new pins.")
