"""Drives the browser client in Chromium, against servers on loopback."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from urllib.parse import urlsplit

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

from support import BUILD, ScratchTest, seabattle

PATIENCE = 60

# Chromium maps these names to loopback, but treats them as it does any address on a LAN: such a
# page is not secure, and has no crypto.subtle. Each name has storage of its own.
HOME, ELSEWHERE = "home.test", "elsewhere.test"

NOTE_SOCKETS = """
window.dialled = [];
WebSocket = class extends WebSocket {
  constructor(url) { super(url); dialled.push(url); }
};"""

# A round trip to the driver for each of a game's shots would take too long.
SHOOT = """
let left = arguments[0];
const timer = setInterval(() => {
  const stage = document.querySelector("#game").dataset.stage;
  if (left === 0 || stage === "finished") clearInterval(timer);
  else if (stage === "my-turn") {
    left -= 1;
    document.querySelector("#enemy [aria-label$='not fired at']").click();
  }
}, 5);"""


def at_host(url, host, port=None):
    parts = urlsplit(url)
    return parts._replace(netloc=f"{host}:{port or parts.port}").geturl()


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what()}")
        time.sleep(0.03)
    return result


def start_chromium(profile):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update", "no-proxy-server",
                 "host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost",
                 "window-size=1280,860", f"user-data-dir={profile}"):
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class Tab:
    """A page in a window of its own, used as a person would."""

    def __init__(self, browser, url, phone=False, language="en"):
        self.browser = browser
        browser.switch_to.window(browser.window_handles[0])
        browser.switch_to.new_window("window")
        self.handle = browser.shown = browser.current_window_handle
        self.devtools("Page.addScriptToEvaluateOnNewDocument", source=NOTE_SOCKETS)
        self.devtools("Emulation.setUserAgentOverride", userAgent="Test", acceptLanguage=language)
        self.devtools("Emulation.setEmulatedMedia",
                      features=[{"name": "prefers-reduced-motion", "value": "reduce"}])
        if phone:
            self.devtools("Emulation.setDeviceMetricsOverride", width=360, height=640,
                          deviceScaleFactor=2, mobile=True)
            self.devtools("Emulation.setTouchEmulationEnabled", enabled=True)
        browser.get(url)

    @property
    def driver(self):
        if self.browser.shown != self.handle:
            self.browser.switch_to.window(self.handle)
            self.browser.shown = self.handle
        return self.browser

    def devtools(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def close(self):
        if self.handle in self.browser.window_handles:
            self.driver.close()
        self.browser.switch_to.window(self.browser.window_handles[0])
        self.browser.shown = None

    def find(self, selector):
        shown = selector + ":not([hidden], [hidden] *)"
        return until(lambda: self.driver.find_elements(By.CSS_SELECTOR, shown),
                     lambda: f"{selector} on this page:\n{self.text('body')}")[0]

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])]"
                        ".map(element => element.textContent)", selector)

    def text(self, selector):
        return "".join(self.texts(selector))

    def expect(self, selector, text):
        until(lambda: text in self.text(selector),
              lambda: f"{text!r} in {selector}, which has {self.text(selector)!r}")

    def stage(self, *stages):
        self.find(":is(" + ", ".join(f"[data-stage={stage}]" for stage in stages) + ")")

    def cells(self, field, *marks):
        """The cells that a screen reader would call so, by their numbers in reading order."""
        labels = self.run("return [...document.querySelectorAll(arguments[0])]"
                          ".map(cell => cell.ariaLabel)", f"#{field} [role=gridcell]")
        return [cell for cell, label in enumerate(labels) if label.split(", ")[1] in marks]

    def click(self, selector):
        self.find(selector).click()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def touch(self, *selectors):
        """A tap, or a drag through several elements."""
        points = self.run("return arguments[0].map(selector => {"
                          "  const box = document.querySelector(selector).getBoundingClientRect();"
                          "  return {x: box.x + box.width / 2, y: box.y + box.height / 2}; })",
                          selectors)
        for i, point in enumerate(points):
            self.devtools("Input.dispatchTouchEvent", type="touchMove" if i else "touchStart",
                          touchPoints=[point])
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def sign(self, name):
        self.find("#name").send_keys(Keys.CONTROL, "a", Keys.NULL, name)

    def invite(self, name="Ann"):
        self.sign(name)
        self.click("#with-friend")
        return self.find("#link").get_attribute("value")

    def join(self, name="Bob"):
        self.sign(name)
        self.click("#join")

    def place_at_random(self):
        self.stage("placing")
        self.click("#random")
        self.click("#to-battle")

    def shoot(self, shots=100):
        """Goes on in the background, at the first open cell on each turn."""
        self.run(SHOOT, shots)


class BrowserTest(ScratchTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = start_chromium(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        super().setUp()
        self.record = self.scratch / "games.jsonl"

    def tearDown(self):
        # Script errors and breaches of the content security policy both end up here.
        log = self.browser.get_log("browser")
        self.assertEqual([entry for entry in log if entry["source"] != "network"], [])

    def start(self, *arguments):
        process = self.enterContext(subprocess.Popen(
            [BUILD / "bin/seabattle", *arguments], stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL, text=True))
        self.addCleanup(process.kill)
        return process

    def listen(self, command, *arguments):
        """Starts `serve` or `host`, and returns its link."""
        self.server = self.start(command, "--listen", "127.0.0.1:0", "--record", self.record,
                                 *arguments)
        return at_host(self.server.stdout.readline().strip(), HOME)

    def open(self, url, **options):
        tab = Tab(self.browser, url, **options)
        self.addCleanup(tab.close)
        return tab

    def start_battle(self, url, guest_port=None):
        host = self.open(url)
        guest = self.open(at_host(host.invite(), HOME, guest_port))
        guest.join()
        for tab in host, guest:
            tab.place_at_random()
        host.stage("my-turn")
        return host, guest

    def recorded(self, count=1):
        def games():
            text = self.record.read_text() if self.record.exists() else ""
            return text.count("\n") >= count and [json.loads(line) for line in text.splitlines()]
        return until(games, lambda: f"{count} recorded games")[count - 1]

    def assert_shows_recorded_game(self, tab, seat):
        """The game must be whole and true, and the page must agree with it cell for cell."""
        tab.stage("finished")
        game = self.recorded()
        self.assertEqual(game["reason"], "sunk")
        seabattle("replay", self.record, check=True)
        self.assertEqual(tab.text("#headline"),
                         "You win!" if game["winner"] == seat else "You lose")
        self.assertIn("The audit found every answer true.", tab.text("#remark"))
        for field, fleet in ("own", game["fleets"][seat]), ("enemy", game["fleets"][1 - seat]):
            self.assertEqual(tab.cells(field, "ship", "hit", "sunk"),
                             [cell for cell, digit in enumerate(fleet) if digit == "1"])
        fired = [tab.cells(field, "miss", "hit", "sunk") for field in ("own", "enemy")]
        self.assertEqual(sum(map(len, fired)), len(game["shots"]))
