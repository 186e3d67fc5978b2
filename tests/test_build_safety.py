"""A build replaces its own files, all or none, and touches no others."""

import errno
import html
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from arena_packs import header, write
from command_line import files_in, kibook
from kibook.emit import output, outputs

OUT = Path("out")
STOPS = [signal.SIGINT, signal.SIGTERM]


@pytest.fixture(autouse=True)
def _with_a_small_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save("rules: {a: {name: Old}, b: {name: B}}\nrulings: {c: {name: C}}")
    handlers = {stop: signal.getsignal(stop) for stop in STOPS}
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would ignore it
    yield
    for stop, handler in handlers.items():
        signal.signal(stop, handler)


def save(text):
    write(Path(), {"mine/pack.yaml": header(game="mine"), "mine/parts/rules.yaml": text})


def build(only="json", out=OUT, status=0):
    return kibook("build", "mine", "--game", "mine", "--only", only, "--out", out, status=status)


def published(folder=OUT):
    return {name: data for name, data in files_in(folder).items() if ".kibook" not in name}


@pytest.fixture
def last():
    """The output of a build, after which the rules have changed."""
    build()
    save("rules: {a: {name: New}, d: {name: D}}")
    return published()


def is_as_if_built_afresh():
    build(out="fresh")
    return published() == published(Path("fresh"))


def test_it_shows_progress_and_where_the_result_is():
    done = build()
    assert done.stderr.splitlines() == ["Checking the rules...", "Writing 3 entries as JSON..."]
    assert done.stdout == f"  json: {Path('out/json/rules.json')}\n"


def test_its_own_stale_files_and_folders_go(last):
    assert "json/mine/rulings/c.json" in last
    build()
    assert is_as_if_built_afresh()
    assert not (OUT / "json/mine/rulings").exists()


def test_an_output_that_was_not_asked_for_stays(last):
    build("python")
    assert published().items() > last.items()


def test_a_fault_leaves_the_last_output(last):
    save("rules: {a: {name: New}, b: {}}")
    assert "[missing-field]" in build(status=1).stderr
    assert published() == last


@pytest.mark.parametrize("stop", STOPS)
def test_an_interruption_while_writing_leaves_the_last_output(stop, last, monkeypatch):
    def write_then_stop(*arguments):
        output.write_files(*arguments)
        signal.raise_signal(stop)

    monkeypatch.setattr(outputs, "write_files", write_then_stop)
    assert "Aborted" in build(status=1).stderr
    assert published() == last
    assert not list(OUT.glob(".kibook/staging-*"))


def on_moving(monkeypatch, name, happen):
    replace = Path.replace

    def replace_after(path, target):
        if path.name == name:
            happen()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", replace_after)


def test_an_interruption_while_moving_files_waits_for_the_last(last, monkeypatch):
    with monkeypatch.context() as patch:
        on_moving(patch, "d.json", lambda: signal.raise_signal(signal.SIGINT))
        build(status=1)
    assert is_as_if_built_afresh()


def test_a_file_that_cannot_be_replaced_leaves_the_last_output(last, monkeypatch):
    def refuse():
        raise PermissionError(errno.EACCES, "In use", "rules.json")

    with monkeypatch.context() as patch:
        on_moving(patch, "rules.json", refuse)
        assert "Cannot write to rules.json: In use." in build(status=2).stderr
    assert published() == last
    build()
    assert is_as_if_built_afresh()


def test_a_killed_build_leaves_the_last_output_and_is_tidied_later(last):
    script = """if True:
        import os, kibook
        die = lambda step: "JSON" in step and os._exit(9)
        kibook.build(["mine"], out="out", only=["python", "json"], games=["mine"], progress=die)
    """
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert published() == last
    [left] = (OUT / ".kibook").glob("staging-*")
    build()
    assert left.exists(), "it could be that of a build which is still running"
    os.utime(left, (0, 0))
    build()
    assert not left.exists()


def test_other_files_stay_wherever_they_are(last):
    mine = {"CNAME": b"a", "json/notes.txt": b"b", "json/mine/rulings/e.json": b"c"}
    write(OUT, mine)
    build()
    assert published().items() > mine.items()
    assert "json/mine/rulings/c.json" not in published()


@pytest.mark.parametrize(
    ("name", "in_the_way"),
    [
        ("json/rules.json", "json/rules.json"),
        ("json", "json"),
        ("json/rules.json/notes.txt", "json/rules.json"),
    ],
)
def test_a_file_in_the_way_stops_the_build(name, in_the_way):
    write(OUT, {name: b"Mine"})
    assert f"{OUT / in_the_way} is in the way" in build(status=2).stderr
    assert published() == {name: b"Mine"}


def test_a_link_in_the_way_is_not_written_through():
    write(Path(), {"notes.txt": "Mine", "out/json/a": ""})
    (OUT / "json/rules.json").symlink_to(Path("notes.txt").resolve())
    build(status=2)
    assert Path("notes.txt").read_text() == "Mine"


def test_a_stale_name_is_not_followed_out_of_the_folder(last):
    (OUT / "json/mine/rulings").rename("moved")
    (OUT / "json/mine/rulings").symlink_to(Path("moved").resolve())
    build()
    assert Path("moved/c.json").exists()


@pytest.mark.parametrize("out", [".", "mine", "mine/parts", "mine/build"])
def test_building_into_the_pack_changes_nothing_of_it(out):
    sources = files_in(Path())
    build("site", out)
    build("json", out)
    assert files_in(Path()).items() > sources.items()
    assert len(json.loads(Path(out, "json/rules.json").read_bytes())["entries"]) == 3


@pytest.mark.parametrize(
    ("files", "out", "message"),
    [
        ({"out": "Mine"}, "out", "is a file"),
        ({"out": "Mine"}, "out/inside", "Cannot write to"),
        ({"out/.kibook/files.json": "{"}, "out", "files.json is damaged."),
    ],
)
def test_a_folder_that_cannot_be_used(files, out, message):
    write(Path(), files)
    before = files_in(Path())
    assert message in build(out=out, status=2).stderr
    assert files_in(Path()) == before


def test_awkward_names_and_slugs_are_whole_in_every_output():
    name = "気 Клинок 🐉 \u201cX\u2019s\u201d"
    others = {slug: slug.upper() for slug in ("index", "class", "items", "2-handed")}
    lines = (f"  {slug}: {{name: {each}}}\n" for slug, each in {"con": name, **others}.items())
    save(f"rules:\n{''.join(lines)}")
    build("json,python,site")
    assert json.loads((OUT / "json/mine/rules/con_.json").read_bytes())["name"] == name
    for page, heading in {"con_": name, "index_": others.pop("index"), **others}.items():
        markup = (OUT / f"site/mine/rules/{page}.html").read_text(encoding="utf-8")
        assert f">{heading}</h1>" in html.unescape(markup)
    script = "from dbrules import mine; print(ascii(mine.rules.con.name))"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=OUT / "python", text=True)
    assert printed == f"{name!a}\n"
