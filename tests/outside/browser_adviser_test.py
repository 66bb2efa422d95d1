import json
import re

from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from browser_support import ELSEWHERE, HOME, BrowserTest, at_host
from browser_tab import FIRED_AT, until
from support import seabattle

SHIPS = [[0, 1, 2, 3], [9, 19, 29], [50, 60, 70], [35, 36], [55, 65], [97, 98], [22], [90], [58],
         [83]]


class Adviser(BrowserTest):
    def setUp(self):
        super().setUp()
        self.tab = self.open(self.publish())
        self.tab.click("#open-adviser")

    def advised(self):
        return until(lambda: self.tab.cells("board", "best shot"), lambda: "the advice")[0]

    def test_one_tap_a_shot_sinks_a_fleet_that_lies_elsewhere(self):
        fired = set()
        while sum(cell in fired for ship in SHIPS for cell in ship) < 20:
            cell = self.advised()
            self.assertNotIn(cell, fired)
            fired.add(cell)
            ship = next((set(ship) for ship in SHIPS if cell in ship), None)
            answer = "miss" if not ship else "kill" if ship <= fired else "hit"
            self.tab.run("document.getElementById(arguments[0]).click()", answer)
        self.tab.expect("#headline", "The whole fleet is sunk")
        self.assertEqual(self.tab.cells("board", *FIRED_AT), sorted(fired))

    def test_taps_and_keys_give_the_solver_s_heat_map_and_can_be_undone(self):
        tab = self.tab
        for cell in 61, 44, 44, 9, 9, 9:
            tab.click(f"#board-{cell}")
        self.advised()
        marks = {61: "o", 44: "x", 9: "#"}
        board = "".join(marks.get(cell, ".") for cell in range(100))
        exact = json.loads(seabattle("analyze", "--json", input=board, check=True).stdout)
        for cell, label in enumerate(tab.labels("board")):
            if shown := re.search(r"(\d+)%", label):
                self.assertAlmostEqual(int(shown[1]), 100 * exact["cells"][cell] / exact["fleets"],
                                       delta=0.5)
        self.assertEqual(len(tab.shows(".heat")), 100 - 3 - 3 - 4)

        # The cursor stays on a cell that was tapped, and then follows the advice.
        tab.press("m")
        tab.expect_cells("board", ["miss"], [9, 61])
        cell = self.advised()
        tab.press("m")
        tab.expect_cells("board", ["miss"], sorted([cell, 9, 61]))
        tab.press(Keys.BACKSPACE * 2)
        tab.expect_cells("board", ["miss"], [61])
        tab.click("#clear")
        tab.expect_cells("board", FIRED_AT, [])
        tab.click("#undo")
        tab.expect_cells("board", FIRED_AT, [9, 44, 61])

    def test_the_marks_that_conflict_are_pointed_out(self):
        for cell in 77, 5, 5, 44, 44, 55, 55:
            self.tab.click(f"#board-{cell}")
        self.tab.expect("#headline", "No fleet fits these marks")
        self.assertEqual(self.tab.cells("board", "in conflict"), [44, 55])
        self.tab.expect("#remark", "E5 and F6")

    def test_a_pasted_board_and_the_labels_travel_in_the_link(self):
        tab = self.tab
        Select(tab.find("#letters")).select_by_value("АБВГДЕЖЗИК")
        Select(tab.find("#numbers")).select_by_value("0")
        tab.click("#paste")
        tab.find("#pasted").send_keys("o.........\n" + "..........\n" * 8 + ".........x")
        tab.click("#yes")
        tab.expect_cells("board", ["50%"], [89, 98])
        cell = self.advised()
        tab.expect("#headline", f"Shoot at {'АБВГДЕЖЗИК'[cell % 10]}{cell // 10} (")

        link, labels = tab.driver.current_url, tab.labels("board")
        other = self.open(at_host(link, HOME))
        until(lambda: other.labels("board") == labels, lambda: "the link's board")
        other = self.open(at_host(link, ELSEWHERE).split("&")[0])
        other.click("#paste")
        other.find("#pasted").send_keys(link)
        other.click("#yes")
        until(lambda: other.labels("board") == labels, lambda: "the pasted link's board")
        self.assertEqual(other.labels("board")[0], "А0, miss")

        tab.click("#paste")
        tab.find("#pasted").send_keys("hello")
        tab.click("#yes")
        tab.expect("#remark", "line 1")
        self.assertEqual(tab.cells("board", *FIRED_AT), [0, 99])
        tab.click("#back")
        tab.click("#open-adviser")
        tab.expect_cells("board", FIRED_AT, [0, 99])
        self.assertFalse(tab.find("#undo").is_enabled())

    def test_the_suggested_fleet_is_whole_and_can_be_copied(self):
        tab = self.tab
        tab.click("#suggest")
        tab.find("#fleet .ship")
        self.assertEqual(len(tab.ships("fleet")), 20)
        tab.click("#copy-fleet")
        tab.expect("#outcome", "Copied")
        tab.click("#paste")
        tab.find("#pasted").send_keys(Keys.CONTROL, "v")
        tab.click("#yes")
        tab.expect("#headline", "The whole fleet is sunk")
        self.assertEqual(tab.cells("board", "sunk"), tab.ships("fleet"))
