"""Games that need no server."""

import json
import re
import tempfile

from selenium.webdriver import Keys

from browser_support import MARKUP, BrowserTest
from browser_tab import FIRED_AT, Tab, until
from browsers import start_chromium
from support import seabattle

COUNT_NOTES = """
window.notes = 0;
GainNode = class extends GainNode {
  constructor(...all) { super(...all); notes += 1; }
};"""

FILL_STORAGE = """
for (let size = 1 << 22, i = 0; size > 0; i += 1) {
  try { localStorage["filler" + i] = "x".repeat(size); } catch { size >>= 1; }
}"""


class Computer(BrowserTest):
    def test_each_level_plays_a_whole_game_that_the_referee_accepts(self):
        tab = self.open(self.publish())
        for level in "easy", "medium", "hard", "expert":
            with self.subTest(level):
                tab.run("localStorage.clear()")
                tab.play_computer(level)
                self.assertEqual(tab.text("#enemy h2"), f"Computer ({level})")
                self.assert_shows_stored_game(tab)
                tab.click("#leave")
        self.assertEqual(tab.run("return dialled"), [])

    def test_a_game_goes_on_after_a_reload_and_in_a_new_tab(self):
        url = self.publish()
        tab = self.open(url)
        tab.click("#level-medium")
        tab.stage("placing")
        tab.press(Keys.DOWN, Keys.ENTER)
        tab.driver.refresh()
        tab.stage("placing")
        self.assertEqual(tab.ships(), [10, 11, 12, 13])
        tab.press("e", Keys.ENTER)
        for shots in 1, 2, 3:
            tab.shoot(1)
            until(lambda: len(tab.cells("enemy", *FIRED_AT)) == shots, lambda: "the shot")
            tab.stage("my-turn")
            before = tab.labels("own"), tab.labels("enemy")
            tab.driver.refresh()
            tab.stage("my-turn")
            self.assertEqual((tab.labels("own"), tab.labels("enemy")), before)

        tab.driver.back()
        tab.find("#resume-0")
        tab.driver.forward()
        tab.stage("my-turn")
        tab.close()
        tab = self.open(url)
        tab.expect("#resume-0", "Computer, Medium")
        tab.click("#resume-0")
        tab.stage("my-turn")
        self.assertEqual((tab.labels("own"), tab.labels("enemy")), before)
        tab.shoot()
        self.assert_shows_stored_game(tab)
        self.assertEqual(tab.stored("slot1."), [])

    def test_the_hint_shows_the_solver_s_chances_and_marks_the_game(self):
        tab = self.open(self.publish())
        tab.click("#level-easy")
        tab.place_at_random()
        tab.stage("my-turn")
        tab.press("h")
        tab.find(".heat")
        shown = [int(re.search(r"(\d+)%", label)[1]) for label in tab.labels("enemy")]
        exact = json.loads(seabattle("analyze", "--json", input="." * 100, check=True).stdout)
        self.assertEqual(shown, [round(100 * count / exact["fleets"]) for count in exact["cells"]])
        tab.click("#hint")
        self.assertEqual(tab.shows(".heat"), [])
        tab.shoot()
        tab.stage("finished")
        tab.click("#leave")
        tab.click("#open-history")
        tab.expect("#games", "with the hint")

    def test_shots_sound_until_the_sound_is_turned_off(self):
        tab = self.open(self.publish(), script=COUNT_NOTES)
        tab.play_computer()
        self.assertGreater(tab.run("return notes"), 20)
        tab.click("#sound")
        tab.click("#leave")
        tab.driver.refresh()
        tab.play_computer()
        self.assertEqual(tab.run("return notes"), 0)

    def test_two_on_one_device_never_see_each_other_s_ships(self):
        tab = self.open(self.publish())
        tab.click("#share-device")
        tab.fill("#first-name", "Ann")
        tab.fill("#second-name", MARKUP)
        tab.click("#yes")
        fleets = []
        for name in "Ann", MARKUP:
            tab.expect("#headline", f"{name}, place your ships")
            self.assertEqual(tab.ships(), [])
            tab.press("r")
            fleets.append(tab.ships())
            tab.press(Keys.ENTER)
            self.assert_hides_fleets(tab)
            tab.take_device()

        for seat in 0, 1:
            self.assertEqual(tab.ships(), fleets[seat])
            self.assertEqual(tab.ships("enemy"), [])
            tab.click(f"#enemy-{min(set(range(100)) - set(fleets[1 - seat]))}")
            tab.hold_enter(1.5)
            self.assert_hides_fleets(tab)
            tab.driver.refresh()
            self.assert_hides_fleets(tab)
            tab.take_device()
        for cell in fleets[1]:
            tab.run("document.getElementById(arguments[0]).click()", f"enemy-{cell}")
        tab.expect("#headline", "Ann won")
        game, = map(json.loads, tab.stored("game1."))
        self.assertEqual((game["players"], game["winner"], len(game["shots"])),
                         (["Ann", MARKUP], 0, 22))

    def assert_hides_fleets(self, tab):
        tab.expect("#headline", "Pass the device.")
        self.assertEqual(tab.ships("own") + tab.ships("enemy") + tab.shows(".ship"), [])

    def test_a_damaged_save_is_explained_and_kept(self):
        tab = self.open(self.publish())
        tab.click("#level-easy")
        tab.place_at_random()
        tab.stage("my-turn")
        tab.click("#leave")
        tab.run("const key = Object.keys(localStorage).find(key => key.includes('slot1'));"
                "localStorage[key] = JSON.stringify({...JSON.parse(localStorage[key]), text: '{'})")
        tab.click("#resume-0")
        tab.expect("#warning", "A saved game is damaged")
        self.assertEqual((len(tab.stored("damaged.")), tab.stored("slot1.")), (1, []))

    def test_the_site_opened_from_a_disk_says_what_to_do(self):
        self.publish()
        self.open((self.site / "index.html").as_uri()).expect("#headline", "on a web host.")
        self.browser.get_log("browser")  # It complains of each file that it may not fetch.

    def assert_plays_without_storage(self, tab):
        tab.play_computer()
        tab.expect("#warning", "storage is full or forbidden")
        tab.click("#dismiss")
        tab.click("#leave")
        tab.click("#open-history")
        tab.expect("#count", "1 game")
        self.assertEqual(tab.shows("#warning"), [])

    def test_full_storage_gets_a_notice_and_the_game_goes_on(self):
        tab = self.open(self.publish())
        tab.run(FILL_STORAGE)
        self.assert_plays_without_storage(tab)

    def test_forbidden_storage_gets_a_notice_and_the_game_goes_on(self):
        browser = start_chromium(self.enterContext(tempfile.TemporaryDirectory()),
                                 **{"profile.default_content_setting_values.cookies": 2})
        self.addCleanup(browser.quit)
        tab = Tab(browser, self.publish())
        self.assertEqual(tab.run("try { localStorage } catch ({name}) { return name }"),
                         "SecurityError")
        self.assert_plays_without_storage(tab)
