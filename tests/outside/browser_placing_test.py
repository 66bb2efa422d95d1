import time

from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from browser_support import BrowserTest
from browser_tab import FIRED_AT

# A cell's label tells only of the ship in hand, where that hides one that stands.
DRAWN = """
const hulls = [...document.querySelectorAll("#own .ship")].map(s => s.getBoundingClientRect());
return [...document.querySelectorAll("#own [role=gridcell]")].flatMap((cell, index) => {
  const box = cell.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return hulls.some(h => h.left < x && x < h.right && h.top < y && y < h.bottom) ? [index] : [];
});"""


class Placing(BrowserTest):
    def setUp(self):
        super().setUp()
        self.tab = self.open(self.listen("serve"))
        self.tab.double_tap("#level-easy")
        self.tab.stage("placing")

    def point(self, cell):
        return self.tab.mouse().move_to_element(self.tab.find(f"#own-{cell}"))

    def drag(self, start, end):
        self.tab.look_before_tapping(f"#own-{start}")
        self.point(start).pause(0.5).click_and_hold().perform()
        self.point(end).release().perform()

    def test_undo_takes_back_a_drag_a_turn_and_random_but_no_refused_drop(self):
        tab = self.tab
        self.assertEqual(tab.run(DRAWN), [])
        self.assertIn("the right button turns it", tab.find(".placing .for-keys").text)
        for cell in 0, 50:
            self.point(cell).click().perform()
        first = [0, 1, 2, 3, 50, 51, 52]
        self.assertEqual(tab.run(DRAWN), first)

        self.drag(50, 75)
        dragged = [0, 1, 2, 3, 75, 76, 77]
        self.assertEqual(tab.run(DRAWN), dragged)
        self.point(75).context_click().perform()
        turned = [0, 1, 2, 3, 75, 85, 95]
        self.assertEqual(tab.run(DRAWN), turned)
        tab.click("#random")
        self.assertEqual(len(tab.run(DRAWN)), 20)
        for earlier in turned, dragged, first:
            tab.click("#undo")
            self.assertEqual(tab.run(DRAWN), earlier)

        self.drag(50, 10)
        tab.expect("#remark", "ships may not touch")
        tab.click("#undo")
        self.assertEqual(tab.run(DRAWN), first)

    def test_the_ship_stays_behind_when_the_mouse_goes_to_set_down(self):
        self.point(22).pause(0.4).perform()
        # Such moves take no time, whatever the machine is busy with.
        now = time.time()
        for selector in "#own-42", "#own-62", "#own-92", "#set-down":
            x, y = self.tab.look_before_tapping(selector)
            self.tab.devtools("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y,
                              timestamp=now)
        self.tab.click("#set-down")
        self.assertEqual(self.tab.run(DRAWN), [22, 23, 24, 25])

    def test_neither_the_tenth_ship_nor_a_double_tap_begins_the_battle(self):
        tab = self.tab
        for cell in 0, 5, 20, 24, 27, 40, 43, 45, 47:
            self.point(cell).click().perform()
        self.point(99).pause(0.4).perform()
        tab.double_tap("#set-down")
        self.assertEqual(len(tab.run(DRAWN)), 20)
        self.assertEqual(tab.text("#headline"), "Place your ships")
        tab.click("#to-battle")
        tab.stage("my-turn")

    def test_a_rematch_begins_with_no_ship_and_no_old_aim(self):
        tab = self.tab
        tab.place_at_random()
        tab.shoot()
        tab.stage("finished")
        tab.press(Keys.DOWN * 3)
        tab.double_tap("#rematch")
        tab.stage("placing")
        self.assertEqual(tab.run(DRAWN), [])
        tab.press("r", Keys.ENTER)
        tab.stage("my-turn")
        tab.press(Keys.ENTER)
        tab.expect_cells("enemy", FIRED_AT, [0])

    def test_the_keys_stay_with_the_game_after_a_language_or_a_dialog(self):
        tab = self.tab
        Select(tab.find("#language")).select_by_value("uk")
        tab.press(Keys.DOWN, Keys.RIGHT, Keys.ENTER)
        self.assertEqual(tab.find("#language").get_attribute("value"), "uk")
        tab.click("#resign")
        tab.press(Keys.ENTER)
        tab.press(Keys.DOWN * 2, Keys.ENTER)
        self.assertEqual(tab.shows("dialog"), [])
        self.assertEqual(tab.run(DRAWN), [11, 12, 13, 14, 31, 32, 33])
