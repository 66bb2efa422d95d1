"""The page under other rules than the classic."""

import json

from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from browser_audit import AXE, AuditedTest
from browser_support import ELSEWHERE, at_host
from browser_tab import FIRED_AT, until
from support import seabattle

PHONE, SIDEWAYS = (390, 844), (844, 390)

# What sticks out of the screen sideways, or out of its field downwards.
OVERHANGS = """
return [...document.querySelectorAll(".field .ink, .label, .token, button")].filter(element => {
  const {left, right, bottom} = element.getBoundingClientRect();
  const floor = element.closest(".field")?.getBoundingClientRect().bottom ?? Infinity;
  return right > left && (left < 0 || right > innerWidth || bottom > floor + 2);
}).map(element => element.outerHTML);"""


class Rules(AuditedTest):
    def test_a_hasbro_game_outlasts_a_reload_and_has_its_own_statistics(self):
        tab = self.open(self.publish(), script=AXE)
        tab.click("#level-easy")
        tab.place_at_random()
        tab.click("#enemy-0")
        tab.click("#resign")
        tab.click("#yes")
        tab.click("#leave")

        tab.choose_rules("hasbro")
        tab.reload()
        tab.expect("#rules", "Hasbro")
        tab.click("#level-easy")
        tab.place_at_random()
        tab.expect("#in-force summary", "ships 5-4-3-3-2, ships may touch")
        tab.click("#hint")
        tab.find(".heat")
        tab.click("#hint")
        tab.shoot(3)
        until(lambda: len(tab.cells("own", *FIRED_AT)) == 3, lambda: "a shot for a shot")
        fields = tab.labels("own"), tab.labels("enemy")
        tab.reload()
        until(lambda: (tab.labels("own"), tab.labels("enemy")) == fields, lambda: "the same game")
        tab.shoot()
        tab.stage("finished")
        game, = (line for line in tab.stored("game1.") if '"rules"' in line)
        self.record.write_text(game + "\n")
        self.assert_shows_recorded_game(tab, 0)

        tab.click("#review-game")
        tab.expect("#in-force summary", "Hasbro")
        tab.click("#back")
        tab.click("#leave")
        tab.click("#open-history")
        self.audit(tab, "#played")
        self.assertEqual(len(tab.shows("#games tbody tr")), 2)
        # The classic game was too short to have a skill.
        for rules, dots in ("classic", 0), ("hasbro", 1):
            Select(tab.find("#played")).select_by_value(rules)
            tab.expect("#terms", rules.title())
            self.assertEqual(tab.texts("#opponents td")[:2], ["Computer (easy)", "1"])
            until(lambda: len(tab.shows(".dot.mine")) == dots, lambda: f"the chart of {rules}")

    def test_a_salvo_is_aimed_by_touch_or_keys_and_answered_at_once(self):
        tab = self.open(self.publish(), screen=PHONE, script=AXE)
        tab.choose_rules("salvo")
        tab.click("#level-easy")
        tab.place_at_random()
        tab.expect("#headline", "aim 5 shots")
        for cell in 0, 22, 44, 22:
            tab.touch(f"#enemy-{cell}")
        tab.expect_cells("enemy", ["in the salvo"], [0, 44])
        self.assertFalse(tab.find("#fire-salvo").is_enabled())
        self.audit(tab, ".sight")
        for cell in 66, 88, 99, 9:
            tab.touch(f"#enemy-{cell}")
        self.assertEqual(tab.cells("enemy", *FIRED_AT), [])
        tab.touch("#fire-salvo")
        tab.expect_cells("enemy", FIRED_AT, [0, 44, 66, 88, 99])

        until(lambda: len(tab.cells("own", *FIRED_AT)) == 5, lambda: "the computer's salvo")
        afloat = len(tab.shows("#own .token:not(.gone)"))
        tab.press(Keys.RIGHT, (Keys.RIGHT + Keys.ENTER) * afloat, "f")
        until(lambda: len(tab.cells("enemy", *FIRED_AT)) == 5 + afloat, lambda: "the second salvo")

    def test_two_share_a_phone_on_a_board_of_their_own(self):
        tab = self.open(self.publish(), screen=PHONE, script=AXE)
        tab.choose_rules(width="4", height="4", lengths="4 4 4")
        tab.expect("#problem", "No way was found to fit")
        self.audit(tab, "#custom")
        tab.click("#no")
        tab.choose_rules(width="16", height="5", lengths="8, 2", touch="any", tell="ship")
        tab.click("#share-device")
        tab.click("#yes")
        for _ in range(2):
            tab.stage("placing")
            tab.press(Keys.RIGHT * 20, Keys.DOWN * 20, Keys.ENTER, Keys.UP, Keys.ENTER * 2)
            tab.take_device()
        self.assertEqual(tab.ships(), [56, 57, *range(72, 80)])
        for cell in 79, 79, 56, 56, 57, 57:
            tab.touch(f"#enemy-{cell}")
        self.assertEqual(tab.labels("enemy")[79], "P5, ship a, hit")
        self.assertEqual(tab.cells("enemy", "sunk"), [56, 57])
        self.assertEqual(sorted(tab.texts("#enemy .tag")), ["a", "b", "b"])
        self.audit(tab, "#enemy .wreck")

    def test_the_largest_board_and_fleet_fit_a_phone_either_way(self):
        tab = self.open(self.publish(), screen=PHONE, language="uk")
        tab.choose_rules(width="16", height="16", lengths="8 7 6 5 4 " * 4, touch="any",
                         tell="ship")
        tab.click("#level-easy")
        tab.place_at_random()
        tab.stage("my-turn")
        self.assertEqual((len(tab.labels("enemy")), len(tab.shows("#own .ship"))), (256, 20))
        for screen in PHONE, SIDEWAYS:
            tab.hold(screen)
            self.assertEqual(tab.run(OVERHANGS), [])

    def test_a_guest_reads_the_rules_before_joining(self):
        host = self.open(self.listen("serve"), script=AXE)
        host.choose_rules(width="5", height="4", lengths="3 2", touch="any", tell="length")
        link = host.invite()
        self.audit(host, "#rule-terms")
        guest = self.open(at_host(link, ELSEWHERE), script=AXE)
        guest.expect("#rule-terms", "The board is 5×4.")
        self.audit(guest, "#join")
        self.assertEqual(guest.run("return dialled"), [])
        guest.join()
        for tab in host, guest:
            tab.place_at_random()
        guest.reload()
        for tab in host, guest:
            tab.shoot()
        for seat, tab in enumerate([host, guest]):
            self.assert_shows_recorded_game(tab, seat)
        self.assertIn("size=5x4,ships=3-2,touch=any", self.recorded()["rules"])

    def test_a_guest_who_was_not_told_the_rules_is_asked_first(self):
        hide_rules = """
        const json = Response.prototype.json;
        Response.prototype.json = function () {
          return json.call(this).then(about => (delete about.invitation?.rules, about));
        };"""
        link = self.listen("host", "--bot", "easy", "--rules", "8x8")
        guest = self.open(link, script=AXE + hide_rules)
        guest.join()
        guest.expect("#offer #rule-terms", "The board is 8×8.")
        self.audit(guest, "#offer")
        guest.click("#join")
        guest.stage("placing")
        self.assertEqual(len(guest.labels("own")), 64)

    def test_the_adviser_asks_what_a_kill_told_and_its_link_holds_the_rules(self):
        tab = self.open(self.publish(), script=AXE)
        tab.click("#open-adviser")
        tab.choose_rules("hasbro")
        tab.run("for (const cell of [0, 0, 1, 1, 2, 2, 2])"
                " document.getElementById(`board-${cell}`).click()")
        tab.expect("#headline", "How long was the ship sunk at C1?")
        self.assertEqual(tab.texts("#options button"), ["2 cells", "3 cells", "Not told"])
        self.audit(tab, "#options")
        tab.click("#option-0")
        tab.expect_cells("board", ["sunk"], [1, 2])
        tab.expect("#headline", "(100%)")

        other = self.open(at_host(tab.driver.current_url, ELSEWHERE))
        until(lambda: other.labels("board") == tab.labels("board"), lambda: "the link's board")
        other.click("#paste")
        other.find("#pasted").send_keys("E 4 Hit\nF 4 Hit\nF 5 Hit\nE 5 Kill 2\n")
        other.click("#yes")
        other.expect_cells("board", ["perhaps sunk"], [44, 55])
        other.expect("#caveat", "may belong to a sunk ship")

    def test_the_adviser_takes_a_ship_s_letter_by_the_keys(self):
        tab = self.open(self.publish())
        tab.choose_rules(width="6", height="4", lengths="3 2", tell="ship")
        tab.click("#open-adviser")
        cell, = until(lambda: tab.cells("board", "best shot"), lambda: "the advice")
        tab.press("h", Keys.TAB, Keys.ENTER)
        tab.expect_cells("board", ["ship b"], [cell])
        tab.find(".likeliest")
        shot = f"{'ABCDEF'[cell % 6]} {cell // 6} Hit b\n"
        exact = json.loads(seabattle("analyze", "--json", "--rules", "size=6x4,ships=3-2,tell=ship",
                                     input=shot, check=True).stdout)
        self.assertEqual([each for each, label in enumerate(tab.labels("board")) if "%" in label],
                         [each for each, count in enumerate(exact["cells"])
                          if count and each != cell])
