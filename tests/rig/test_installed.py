"""The command finds its templates, static files and model wherever it is run from."""

import json
import re
import subprocess

import pytest

from tests.rig.helpers import jpeg
from tests.served import BRICKTABLE, Served


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_it_serves_the_page_and_all_that_the_page_links_to(tmp_path):
    with Served(tmp_path, "--demo", "lego_world") as served:
        with served.open("/") as response:
            page = response.read().decode()
        assert "Gather food" in page
        files = re.findall(r'"(/static/[^"]+)"', page)
        assert files
        for file in files:
            with served.open(file) as response:
                assert response.read()


def test_it_reads_a_picture(tmp_path):
    (tmp_path / "tray.jpg").write_bytes(jpeg(["green", "red"], [6]))
    reading = json.loads(subprocess.check_output([BRICKTABLE, "read", "--json", "tray.jpg"]))
    assert (reading["bricks"], reading["dice"]) == ({"green": 1, "red": 1}, [6])


def test_it_writes_the_mat(tmp_path):
    subprocess.check_output([BRICKTABLE, "mat", "mat.pdf"])
    assert (tmp_path / "mat.pdf").read_bytes().startswith(b"%PDF")
