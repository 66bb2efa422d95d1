"""The expert learns its regular opponent from the browser's history."""

import json

from selenium.webdriver import Keys

from browser_audit import AXE, AuditedTest
from browser_tab import PHONE
from support import ROOT

NOTHING_STUDIED = "starting with this one."

# Its fleets are those of every game here.
SAMPLE = json.loads((ROOT / "tests/data/formats/saved_game1.json").read_text())
OWN_CELLS = {10 * int(name[2]) + "ABCDEFGHIJ".index(name[0]) for name in SAMPLE["ships"]}

STORE = "Object.assign(localStorage, arguments[0])"


def old_game(day):
    own = "".join("1" if cell in OWN_CELLS else "0" for cell in range(100))
    return {"format": 1, "players": ["Player", "easy"], "fleets": [own, SAMPLE["enemy"]],
            "first": 0, "shots": ["B 0"], "winner": 1, "reason": "resigned", "keeper": 0,
            "date": f"2020-05-0{day}T12:00:00Z"}


class Learning(AuditedTest):
    def open_with_history(self, **options):
        tab = self.open(self.publish(), **options)
        tab.run(STORE, {f"seabattle.game1.{game['date']}.0": json.dumps(game)
                        for game in map(old_game, range(1, 9))})
        return tab

    def test_it_sinks_a_repeated_fleet_in_a_resumed_game_and_studies_that_for_the_rematch(self):
        tab = self.open_with_history()
        tab.click("#level-expert")
        tab.expect("#learning", "The expert remembers your ships from 8 games.")
        tab.click("#random")
        key, slot = tab.run("return Object.entries(localStorage)"
                            ".find(([key]) => key.startsWith('seabattle.slot1.'))")
        battle = json.dumps({**SAMPLE, "level": "expert", "shots": []})
        tab.run(STORE, {key: json.dumps({**json.loads(slot), "text": battle})})
        tab.reload()
        tab.shoot()
        tab.expect("#headline", "You lose")
        self.assertLessEqual(len(tab.cells("own", "miss")), 8)
        tab.click("#rematch")
        tab.expect("#learning", "9 games")

    def test_it_can_be_turned_off_and_made_to_forget(self):
        tab = self.open_with_history(screen=PHONE, script=AXE)
        tab.find("#learns[aria-checked=true]").send_keys(Keys.SPACE)
        tab.reload()
        tab.find("#learns[aria-checked=false]")
        tab.click("#level-expert")
        tab.place_at_random()
        tab.stage("my-turn")
        self.assertEqual(tab.text("#learning"), "")
        tab.click("#leave")

        tab.click("#learns")
        tab.click("#forget")
        self.audit(tab, "dialog")
        tab.click("#yes")
        tab.expect("#forgotten", "The expert has forgotten your games.")
        tab.click("#level-expert")
        tab.expect("#learning", NOTHING_STUDIED)
        self.assertEqual(len(tab.stored("game1.")), 8)

    def test_it_skips_imported_games(self):
        file = self.scratch / "import.jsonl"
        file.write_text(json.dumps(old_game(1)))
        tab = self.open(self.publish())
        tab.click("#open-history")
        tab.find("#import")
        tab.driver.find_element("id", "file").send_keys(str(file))
        tab.expect("#outcome", "Games added: 1.")
        tab.click("#back")
        tab.click("#level-expert")
        tab.expect("#learning", NOTHING_STUDIED)
