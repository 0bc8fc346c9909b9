"""The widget's main paths in Firefox, behind a real TLS proxy."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.tls_proxy import tls_proxy

ALL = "return [...document.querySelector('parlour-chat')?.shadowRoot.querySelectorAll(arguments[0]) ?? []]"


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def texts(self, selector):
        return self.driver.execute_script(f"{ALL}.map(each => each.textContent)", selector)

    def until(self, condition):
        wait = WebDriverWait(self.driver, 60, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: condition())

    def find(self, selector, text=""):
        found = f"{ALL}.findLast(each => each.textContent.includes(arguments[1]))"
        return self.until(lambda: self.driver.execute_script(found, selector, text))

    def say(self, text):
        self.find("textarea").send_keys(text, Keys.ENTER)


@pytest.fixture(scope="module")
def browser_and_address(server, tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (program and (driver := shutil.which(os.environ.get("GECKODRIVER", "geckodriver")))):
        pytest.skip("needs Firefox, and geckodriver on the PATH or named by GECKODRIVER")
    options = webdriver.FirefoxOptions()
    options.binary_location, options.accept_insecure_certs = program, True
    options.add_argument("-headless")
    with (
        tls_proxy(server, tmp_path_factory.mktemp("proxy")) as address,
        webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox,
    ):
        yield Firefox(firefox), address


@pytest.fixture
def firefox(browser_and_address):
    firefox, address = browser_and_address
    firefox.driver.get(address)
    yield firefox
    firefox.driver.execute_script("localStorage.clear(); sessionStorage.clear()")


def test_a_reply_streams_through_the_proxy_and_outlives_a_reload(firefox, tmp_path):
    firefox.say("/show choose")
    firefox.find(".choices button", "Tea").click()
    firefox.find(".reply", "Echo: tea it is")
    firefox.say(f"/show until {tmp_path}/done")
    firefox.find(".draft", "Once upon")
    firefox.driver.refresh()
    firefox.find(".draft", "Once upon")
    (tmp_path / "done").touch()
    firefox.find(".reply[data-skill]", "Once upon a time.")
    assert firefox.texts(".reply[data-skill] .bubble") == ["Which?", "Echo: tea it is", "Once upon a time."]


def test_blocks_are_drawn_and_markup_stays_text(firefox):
    firefox.say("/show blocks")
    assert firefox.find("math mfrac msqrt").rect["height"] > 0
    assert firefox.texts("td") == ["Ann", "9", "<b>Bo</b>", "=1+1"]
    firefox.say("/show echo <img src=x onerror=alert(1)>")
    firefox.find(".reply", "Echo: <img")
    assert firefox.texts(".said img, .bubble img") == []


def test_a_file_goes_up(firefox, tmp_path):
    (file := tmp_path / "notes.bin").write_bytes(b"\0" * 500_000)
    firefox.find("input[type=file]").send_keys(str(file))
    firefox.say("")
    assert firefox.find(".reply[data-skill=show]").is_displayed()
    assert "notes.bin" in firefox.texts(".said")[0]
