"""The generated sources, built by the site generators themselves."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from .conftest import start_server


@pytest.fixture
def sources(built, tmp_path):
    shutil.copytree(built / "docs", tmp_path / "docs")
    shutil.copy(built / "mkdocs.yml", tmp_path)
    return tmp_path


def run(folder, *command):
    done = subprocess.run(
        [sys.executable, "-m", *command], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_plain_mkdocs_builds_the_same_site(built, sources):
    run(sources, "mkdocs", "build", "--strict")
    ours = [path.relative_to(built) for path in (built / "site").rglob("*") if path.is_file()]
    assert len(ours) > 3000
    assert [
        p for p in ours if (built / p).read_bytes().split() != (sources / p).read_bytes().split()
    ] == []


def test_zensical_builds_a_site_with_search_and_builders(open_page, sources):
    run(sources, "zensical", "build")
    with start_server(sources / "site") as server:
        page = open_page(f"http://127.0.0.1:{server.server_port}/d10/index.html")
        page.locator(".kb-search-button").click()
        page.keyboard.type("Fut Gar Kuen")
        page.locator("#kb-results [data-id='d10/techniques/fut-gar-kuen']").click()
        page.get_by_role("link", name="Open in the builder").click()
        expect(page.locator("[data-value=tp_cost]")).to_contain_text("18")
        server.shutdown()
