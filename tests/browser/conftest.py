import os
import shutil

import pytest
from flask import Flask
from jinja2 import FileSystemBytecodeCache
from playwright.sync_api import sync_playwright

from tests.browser.tablet import HOST, LANDSCAPE, Tablet

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="package")
def browser():
    chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if chromium is None:
        why = "Chromium is not on PATH. Install it to run the browser tests."
        if os.environ.get("BRICKTABLE_REQUIRE_BROWSER") == "1":
            pytest.fail(why)
        pytest.skip(why)
    flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        yield browser
        browser.close()


@pytest.fixture(scope="package", autouse=True)
def compile_templates_once(tmp_path_factory):
    """Each test has a fresh app, which would otherwise compile them all again."""
    cache = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "jinja_options", {"bytecode_cache": cache})
        yield


@pytest.fixture
def open_tablet(browser, start_rig):
    """Opens the page on another device. Any error in its console fails the test."""
    tablets = []

    def open_one(rig, size=LANDSCAPE, path="/", excused=(), **options):
        options = {"reduced_motion": "reduce"} | options
        context = browser.new_context(viewport=size, has_touch=True, **options)
        tablets.append(Tablet(context.new_page(), rig))
        tablets[-1].excuse(*excused)
        tablets[-1].page.goto(f"http://{HOST}:{rig.port}{path}")
        return tablets[-1]

    yield open_one
    errors = [error for tablet in tablets for error in tablet.errors]
    for tablet in tablets:
        tablet.page.context.close()
    assert errors == []


@pytest.fixture
def tablet(open_tablet, rig):
    return open_tablet(rig)
