"""kibook against its yardsticks, on the real content and on ten times as much."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .copies import write_project

KIBOOK = Path(sys.executable).parent / "kibook"
LOOK_UP = "from dbrules import d10; d10.gear.backpack.cost"
JSON_LOAD = "import json; json.load(open('../json/rules.json', encoding='utf-8'))"
HOMEBREW = "pack: {id: mine, name: Mine, game: d10}\ngear: {orb: {name: Orb %d, cost: 1}}\n"
RATIOS = [
    ("plain check", "check", "at least 5"),
    ("build", "mkdocs build", "at most 1.25"),
    ("build", "save", "at least 5"),
    ("look-up", "json.load", "at most 1"),
]


class Cost(NamedTuple):
    seconds: float
    megabytes: float = 0


def run(folder: Path, *command: str | Path) -> Cost:
    """The wall time and peak memory of a whole process."""
    start = time.perf_counter()
    with tempfile.TemporaryFile("w+") as said:
        with subprocess.Popen(command, cwd=folder, stdout=said, stderr=said) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            said.seek(0)
            raise SystemExit(said.read())
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def saves(file: Path) -> Iterator[Cost]:
    """The time from each of three saves until the server gives the changed page."""
    file.write_text(HOMEBREW % 0)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    command: list[str | Path] = [KIBOOK, "serve", file, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        found = (re.search(r"http://\S+", line) for line in server.stdout or ())
        addresses = (address[0] for address in found if address)
        try:
            direct.open(f"{next(addresses)}mine/gear/orb.html").read()
            for n in (1, 2, 3):
                time.sleep(1)
                start = time.perf_counter()
                file.write_text(HOMEBREW % n)
                page = direct.open(f"{next(addresses)}mine/gear/orb.html").read()
                assert b"Orb %d" % n in page
                yield Cost(time.perf_counter() - start)
        finally:
            server.terminate()


def one_round(project: Path) -> Iterator[tuple[str, Cost]]:
    python, out = sys.executable, project / "build"
    os.environ["PYTHONPATH"] = str(project / "generator")
    run(project, python, "-m", "compileall", "generator")
    yield "check", run(project, KIBOOK, "check")
    yield "plain check", run(project, python, Path(__file__).with_name("plain_check.py"))
    yield "build", run(project, KIBOOK, "build")
    yield "mkdocs build", run(out, python, "-m", "mkdocs", "build", "-d", "../html")
    (project / "mine").mkdir()
    yield from (("save", cost) for cost in saves(project / "mine" / "pack.yaml"))
    run(out, python, "-m", "compileall", "python")
    for _ in range(9):
        yield "look-up", run(out / "python", python, "-c", LOOK_UP)
        yield "json.load", run(out / "python", python, "-c", JSON_LOAD)


def measure(times: int, rounds: int) -> dict[str, Cost]:
    """The median cost of each piece of work, with the content this many times over."""
    costs = defaultdict(list)
    for _ in range(rounds):
        with tempfile.TemporaryDirectory() as name:
            write_project(Path(name), times)
            for work, cost in one_round(Path(name)):
                costs[work].append(cost)
    return {
        work: Cost(*map(statistics.median, zip(*runs, strict=True))) for work, runs in costs.items()
    }


def main() -> None:
    real, tenfold = measure(times=1, rounds=3), measure(times=10, rounds=1)
    print("| Ratio | Target | Real content | Ten times |\n|---|---|---|---|")
    for over, under, target in RATIOS:
        pairs = ((costs[over].seconds, costs[under].seconds) for costs in (real, tenfold))
        cells = (f"{a / b:.2f} ({a:.3g} s / {b:.3g} s)" for a, b in pairs)
        print(f"| {over} / {under} | {target} | {' | '.join(cells)} |")
    print("\n| Ten times / real content | Target | Time | Memory |\n|---|---|---|---|")
    for work in ("check", "build"):
        (seconds, megabytes), before = tenfold[work], real[work]
        memory = f"{megabytes / before.megabytes:.1f} ({megabytes:.0f} / {before.megabytes:.0f} MB)"
        print(f"| {work} | at most 12 | {seconds / before.seconds:.1f} | {memory} |")


if __name__ == "__main__":
    main()
