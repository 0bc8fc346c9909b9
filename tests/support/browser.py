"""Debian's Chromium under Playwright, and a visitor who uses the widget in it."""

import os
import shutil
from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 60_000
PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def chromium():
    """Hold it for one module at most: no asyncio test can run while Playwright's own loop does."""
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@contextmanager
def pages(browser):
    """Yields a function that opens an address as a new person. An uncaught script error fails the test."""
    contexts, errors = [], []

    def visit(address, **device):
        contexts.append(context := browser.new_context(reduced_motion="reduce", **device))
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda problem: errors.append(problem.error))
        page = context.new_page()
        page.goto(address)
        return page

    try:
        yield visit
    finally:
        for context in contexts:
            context.close()
    assert not errors


def serious_findings(page):
    violations = Axe().run(page).response["violations"]
    return [
        (violation["id"], node["target"], node["failureSummary"])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


class Widget:
    def __init__(self, page):
        self.page = page
        self.field = page.locator("parlour-chat textarea")
        self.log = page.get_by_role("log")
        self.said = self.log.locator(".said .bubble")
        self.replies = self.log.locator(".reply[data-skill]")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def type(self, text):
        self.field.fill(text)
        self.field.press("Enter")

    def say(self, text):
        """Sends `text`, and waits for its turn."""
        self.type(text)
        self.wait()

    def press(self, name):
        self.button(name).click()
        self.wait()

    def choose_from_menu(self, name):
        self.button("Menu").click()
        self.press(name)

    def wait(self):
        expect(self.log.locator(".pending .said")).to_have_count(0)

    def download(self, name):
        with self.page.expect_download() as download:
            self.button(f"Download {name}").click()
        assert download.value.suggested_filename == name
        return download.value.path().read_bytes()
