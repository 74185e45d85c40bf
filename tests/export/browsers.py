"""Debian's three browsers behind one small driver, which works a page as a player does."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

PATIENCE = 90
PHONE, DESKTOP, NARROWEST = (390, 844), (1440, 900), (320, 568)
WAITING = ("choice", "dice", "text", "end", "stuck", "title", "setup", "menu", "failed")

_CHROMIUM = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --hide-scrollbars"
).split()
# Keeps each reply as the Worker sent it.
_LISTEN = """
window.replies = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  this.addEventListener("message", ({ data }) => data.answer && replies.push(data.answer), { once: true });
  post.call(this, message);
};
"""
_SETTLE = """
const [waiting, done] = arguments;
const look = () => {
  const state = document.querySelector("main")?.dataset.prompt;
  waiting.includes(state) ? done(state) : setTimeout(look, 2);
};
look();
"""


def needed(found, what):
    """CI has every browser, so there a lack is a failure."""
    if not found:
        (pytest.fail if os.environ.get("LANTERN_NO_SKIPS") else pytest.skip)(f"needs {what}")
    return found


def _program(*names):
    return needed(next(filter(None, map(shutil.which, names)), None), names[0])


def _webdriver():
    try:
        from selenium import webdriver
    except ImportError:
        webdriver = None
    return needed(webdriver, "the `browsers` extra")


@contextmanager
def chromium(downloads=None, flags=()):
    webdriver = _webdriver()
    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium", "chromium-browser", "google-chrome")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in [*_CHROMIUM, *flags, *["--no-sandbox"] * is_root]:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    if downloads:
        options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    with webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver"))) as driver:
        yield Page(driver)


@contextmanager
def firefox():
    webdriver = _webdriver()
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        yield Page(driver)


@contextmanager
def webkit():
    webdriver = _webdriver()
    program = _program("WebKitWebDriver")
    with _display() as display:
        service = webdriver.WebKitGTKService(program, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield Page(driver)


@contextmanager
def _display():
    """WebKitGTK has no headless mode."""
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1440x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Page:
    def __init__(self, driver):
        self.driver = driver
        driver.set_script_timeout(PATIENCE)

    def open(self, address, fragment=""):
        self.driver.get("about:blank")
        self.driver.get((address.as_uri() if isinstance(address, Path) else address) + fragment)
        return self.settle()

    def reload(self):
        self.driver.refresh()
        return self.settle()

    def settle(self):
        return self.driver.execute_async_script(_SETTLE, WAITING)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.02)
        return found

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def cdp(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def emulate(self, size, scheme="light", motion="reduce", scale=1):
        width, height = size
        self.cdp(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=scale,
            mobile=width < 700,
        )
        features = {"prefers-color-scheme": scheme, "prefers-reduced-motion": motion}
        self.cdp("Emulation.setEmulatedMedia", features=[{"name": k, "value": v} for k, v in features.items()])

    def listen(self):
        self.run(_LISTEN)

    def views(self):
        """Those that the engine has sent since `listen`, or since the last call."""
        return [json.loads(answer)["view"] for answer in self.run("return replies.splice(0)")]

    def before_each_load(self, script):
        self.cdp("Page.addScriptToEvaluateOnNewDocument", source=script)

    def errors(self):
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"]

    def upload(self, path):
        self.driver.find_elements("css selector", "input[type=file]")[-1].send_keys(str(path))
        self.until(lambda: self.run("return [...document.querySelectorAll('[type=file]')].every((it) => !it.value)"))
        return self.settle()

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((it) => it.textContent.trim())"
        return self.run(script, selector)

    def text(self, selector):
        return " ".join(self.texts(selector))

    def attributes(self, selector, name):
        script = "return [...document.querySelectorAll(arguments[0])].map((it) => it.getAttribute(arguments[1]))"
        return self.run(script, selector, name)

    @property
    def options(self):
        return self.attributes("button[data-option]:enabled", "data-option")

    def click(self, selector):
        script = "const it = document.querySelector(arguments[0]); it.scrollIntoView({block: 'center'}); return it"
        self.run(script, selector).click()
        return self.settle()

    def choose(self, option):
        return self.click(f'button[data-option="{option}"]')

    def act(self, action, within=""):
        """In the dialog, if one is open."""
        return self.click(f'{"dialog" if self.settle() == "menu" else ""} {within} [data-action="{action}"]')

    def command(self, command):
        return self.click(f'[data-command="{command}"]')

    def type(self, text, selector="#prompt input"):
        self.find(selector).send_keys(text, "\ue007")
        return self.settle()

    def answer(self, message):
        """One of the protocol's."""
        if "choose" in message:
            return self.choose(message["choose"])
        return self.type(message["text"] if "text" in message else " ".join(map(str, message["dice"])))

    def wheel(self, pixels):
        self.cdp("Input.dispatchMouseEvent", type="mouseWheel", x=200, y=220, deltaX=0, deltaY=pixels)

    def press(self, *keys):
        from selenium.webdriver import ActionChains

        for key in keys:
            ActionChains(self.driver).send_keys(key).perform()
        return self.settle()
