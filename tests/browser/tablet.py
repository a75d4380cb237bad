"""A tablet in a player's hands: it finds things by what they say, and taps them."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.live_rig import PATIENCE, wait_until

# Under a name like this one, browsers withhold what they keep for secure contexts.
HOST = "bricktable.local"
LANDSCAPE = {"width": 1024, "height": 768}
PORTRAIT = {"width": 820, "height": 1180}
PHONE = {"width": 390, "height": 780}

expect.set_options(timeout=PATIENCE * 1000)


class Tablet:
    def __init__(self, page, rig):
        self.page, self.rig = page, rig
        self.errors = []
        self._excused = []
        self.heading = page.locator("h1")
        self.news = page.locator(".news")
        self.form = page.locator("dialog[open]")
        self.toast = page.locator("#toast")
        self.offline = page.locator("#offline")
        page.set_default_timeout(PATIENCE * 1000)
        page.on("console", self._note)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def _note(self, message):
        if message.type == "error" and not any(each in message.text for each in self._excused):
            self.errors.append(f"{message.text} ({message.location['url']})")

    def excuse(self, *failures):
        """Chromium logs every failed request, even one that a test is about."""
        self._excused += failures

    @contextmanager
    def holding_up(self, url):
        """Catches the next request for the URL, for the test to answer when it likes."""
        held = []

        def caught():
            # Playwright hands a request over only while it is being called.
            self.page.wait_for_timeout(10)
            return held

        self.page.route(url, lambda route: held.append(route), times=1)
        yield held
        wait_until(caught, url)

    def catch_up(self):
        shown = "serial => document.getElementById('table').dataset.serial >= serial"
        self.page.wait_for_function(shown, arg=self.rig.state()["serial"])

    def step(self, control):
        """Taps something that moves the game on, and waits to see that it has."""
        self.catch_up()
        revision = self.rig.state()["revision"]
        self.tap_afresh(control)
        self.rig.until(lambda state: state["revision"] > revision)
        self.catch_up()

    def tap_afresh(self, control):
        """A test is quicker than any child: its next tap on the same spot would be a bounce."""
        self.heading.tap(force=True)
        control.tap()

    def option(self, label):
        name = self.page.locator("b", has_text=re.compile(f"^{re.escape(label)}$"))
        return self.page.locator(".option").filter(has=name)

    def choose(self, *labels):
        for label in labels:
            self.step(self.option(label))

    def suggestion(self):
        return self.page.locator(".option[aria-current]")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def screen_button(self, name):
        return self.page.locator(f"[data-press={name}]")

    def seat(self, player):
        return self.page.locator(".seats").get_by_role("article", name=player, exact=True)

    def slips(self, player):
        return self.seat(player).locator(".now .slip")

    def open_panel(self, name):
        self.page.get_by_role("link", name=re.compile(f"^{name}")).first.tap()
        expect(self.heading).to_have_text(name)

    def back_to_the_game(self):
        self.page.get_by_role("link", name="Back to the game").tap()
        expect(self.page.locator(".panel")).to_have_count(0)

    def field(self, label):
        return self.form.get_by_label(re.compile(f"^\\s*{re.escape(label)}"))

    def submit(self):
        self.form.locator("[type=submit]").tap()
        expect(self.form).to_have_count(0)
        self.catch_up()

    def asks(self, title):
        expect(self.heading).to_have_text(title)

    def shows_cup(self, player, green, red):
        expect(self.seat(player).locator(".in-cup")).to_have_text(f"Cup: {green} green {red} red")
