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


@pytest.fixture(scope="package")
def window(browser):
    """Tests share one, because opening it costs Chromium more than most of them take."""
    context = browser.new_context(has_touch=True)
    context.new_page()
    return context


@pytest.fixture
def open_tablet(window, start_rig):
    """Opens the page on another device. Any error in its console fails the test."""
    tablets = []

    def open_one(rig, size=LANDSCAPE, path="/", excused=(), motion="reduce", context=window):
        tablet = Tablet(context.new_page(), rig)
        tablets.append(tablet)
        tablet.excuse(*excused)
        tablet.page.set_viewport_size(size)
        tablet.page.emulate_media(reduced_motion=motion)
        tablet.page.goto(f"http://{HOST}:{rig.port}{path}")
        return tablet

    yield open_one
    errors = [error for tablet in tablets for error in tablet.errors]
    for tablet in tablets:
        tablet.page.close()
    window.clear_cookies()
    window.set_offline(False)
    assert errors == []


@pytest.fixture
def tablet(open_tablet, rig):
    return open_tablet(rig)
