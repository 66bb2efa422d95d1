"""`seabattle grade` and the pages of results, under other rules than classic."""

import json

from browsers import start_chromium
from class_support import ClassTest, c_bot, from_moodle
from selenium.webdriver.common.by import By
from support import BUILD, seabattle

RULES = "size=6x5,ships=3-2,touch=any,turn=salvo,tell=ship"
WIDE = "size=16x12,ships=8-3,touch=any,turn=salvo,tell=cells"


def level(name):
    return {"bot": (BUILD / "bin/seabattle-bot").read_bytes(),
            "run": f"#!/bin/sh\nexec ./bot --level {name} --seed $SEABATTLE_SEED\n"}


class OtherRules(ClassTest):
    def test_a_class_is_graded_under_the_rules_and_last_years_bot_is_told_why_it_fails(self):
        lab = self.download(from_moodle({
            "Ann": level("easy"), "Bob": level("medium"), "Old": {"main.c": c_bot()}}))
        self.grade(lab, "--rules", RULES)
        self.assertEqual(self.statuses(), {"Ann": "passed", "Bob": "passed", "Old": "check-failed"})
        self.assertEqual(self.rows()["Ann"]["rules"], RULES)
        self.assertIn("Rules line", self.rows()["Old"]["Feedback comments"])
        self.assertIn(f"--rules {RULES} ", self.feedback("Old"))
        self.assertIn("To sink a fleet it fires", self.feedback("Ann"))
        self.assertNotRegex(self.feedback("Ann"), "one-cell|never touch")
        for page in (self.feedback("Ann"), (self.out / "index.html").read_text()):
            self.assertIn(f"The rules are {RULES}.", page)

        # Other rules use nothing of that run, and leave it for the next.
        self.assertIn(" 2 games to play", self.grade(lab, "--rules", "size=4x4,ships=2").stderr)
        self.QUICK = (*self.QUICK[:-1], "ru")
        self.assertIn(" 0 партий", self.grade(lab, "--rules", RULES).stderr)
        self.assertIn(f"Правила: {RULES}.", self.feedback("Ann"))

    def test_each_rule_set_on_a_page_has_its_own_replays(self):
        record, page = self.scratch / "record", self.scratch / "page.html"
        for rules, games in (("classic", "2"), (WIDE, "1")):
            seabattle("match", "easy", "easy", "--rules", rules, "--games", games,
                      "--time-limit", "60", "--record", record, check=True)
        game = json.loads(record.read_text().splitlines()[-1])
        seabattle("report", record, "--html", page, check=True)
        browser = start_chromium(self.scratch)
        self.addCleanup(browser.quit)
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 360, "height": 640, "deviceScaleFactor": 1, "mobile": False})
        browser.get(page.as_uri())

        def count(selector):
            return len(browser.find_elements(By.CSS_SELECTOR, selector))

        self.assertEqual((count("#replay .cell"), count("#replay-2 .cell")), (200, 384))
        self.assertEqual((count("#replay .hull"), count("#replay-2 .hull")), (0, 22))
        for _ in range(2):
            browser.find_element(By.ID, "next-2").click()
        status = browser.find_element(By.ID, "status-2")
        self.assertRegex(status.text, f"fires at {game['shots'][1]}, .* 2 of 2 in the salvo")
        self.assertEqual((count(".in-salvo"), count(".last")), (1, 1))
        browser.find_element(By.ID, "end-2").click()
        self.assertIn(f"“{game['answers'][-1]}”", status.text)
        self.assertEqual(count(".hit, .miss"), len(game["shots"]))
        self.assertEqual(count(".hit"), count(".ship.hit"))
        self.assertEqual(browser.get_log("browser"), [])
        self.assertLessEqual(
            browser.execute_script("return document.documentElement.scrollWidth"), 360)
