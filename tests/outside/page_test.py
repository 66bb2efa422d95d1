import json
import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

from support import BUILD, ScratchTest, seabattle

HOSTILE = "</script><img src onerror=\"alert(1)\">&amp;"


class ReportPage(ScratchTest):
    def setUp(self):
        super().setUp()
        record, page = self.scratch / "record", self.scratch / "page.html"
        broken = f"'{BUILD}/tests/scripted-bot' '2=complain:{HOSTILE}' 2=exit:1"
        name = HOSTILE.replace("=", "")
        seabattle("tournament", "easy", f"{name}=medium", f"broken={broken}", "--games", "4",
                  "--name", HOSTILE, "--seed", "1", "--time-limit", "60", "--record", record,
                  check=True)
        self.games = [json.loads(line) for line in record.read_text().splitlines()]
        report = seabattle("report", record, "--html", page, "--json", check=True)
        self.names = [player["name"] for player in json.loads(report.stdout)["standings"]]
        self.assertIn(name, self.names)

        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                     "disable-background-networking", "disable-component-update",
                     "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost",
                     f"user-data-dir={self.scratch}/profile"):
            options.add_argument("--" + flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                        options=options)
        self.addCleanup(self.browser.quit)
        self.browser.get(page.as_uri())

    def find(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return [element.get_attribute("textContent") for element in self.find(selector)]

    def assert_fits_a_phone(self):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 360, "height": 640, "deviceScaleFactor": 1, "mobile": False})
        edges = self.browser.execute_script(
            "return [...document.querySelectorAll('#standings td, #times td, #ratings *')]"
            ".map(element => element.getBoundingClientRect().right)")
        self.assertLessEqual(max(edges), 360)
        self.assertLessEqual(
            self.browser.execute_script("return document.documentElement.scrollWidth"), 360)

    def test_the_page_shows_results_and_replays_with_names_as_text(self):
        self.assertEqual(self.texts("h1"), [HOSTILE])
        self.assertEqual(self.texts("#standings td:nth-child(2)"), self.names)
        self.assertEqual(len(self.find("#ratings circle")), 3)
        self.assertEqual(len(self.find(".habits rect")), 600)

        game = next(game for game in self.games if "broken" not in game["players"])
        self.assertEqual(len(self.find(".field .ship")), 40)
        self.find("#next")[0].click()
        self.assertIn(f"fires at {game['shots'][0]},", self.texts("#status")[0])
        self.find("#end")[0].click()
        self.assertEqual(len(self.find(".field .hit, .field .miss")), len(game["shots"]))
        self.assertIn(f"{game['players'][game['winner']]} wins", self.texts("#status")[0])
        self.find("#back")[0].click()
        self.assertEqual(len(self.find(".field .hit, .field .miss")), len(game["shots"]) - 1)

        self.find("#cross tr:nth-child(3) .behind")[0].click()
        self.assertIn("wins by forfeit (crash)", self.texts("#status")[0])
        self.assertIn(HOSTILE, self.texts("#detail")[0])

        self.assertEqual(self.texts("#first-forfeits dt"), ["broken"])
        self.assertIn(HOSTILE, self.texts("#first-forfeits dd")[0])

        self.assert_fits_a_phone()
        self.assertEqual(self.find("img"), [])
        self.assertEqual(self.browser.get_log("browser"), [])
        self.assertEqual(
            self.browser.execute_script("return performance.getEntriesByType('resource')"), [])
