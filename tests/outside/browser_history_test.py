import json
import re

from selenium.webdriver import Keys

from browser_support import MARKUP, BrowserTest
from browser_tab import FIRED_AT, until
from support import ROOT, seabattle

RELEASED = ROOT / "tests/released/data/matches.jsonl"


class History(BrowserTest):
    def take_in(self, tab, content):
        path = self.scratch / "import.jsonl"
        path.write_bytes(content)
        tab.run("document.querySelector('#outcome').textContent = ''")
        tab.driver.find_element("id", "file").send_keys(str(path))
        return until(lambda: tab.text("#outcome"), lambda: "the import")

    def test_a_game_is_reviewed_listed_and_exported(self):
        tab = self.open(self.publish())
        tab.sign(MARKUP)
        tab.play_computer("hard")
        game, = map(json.loads, tab.stored("game1."))
        afloat = [len(tab.shows(f"#{field} .token:not(.gone)")) for field in ("own", "enemy")]

        tab.click("#review-game")
        tab.driver.refresh()
        tab.expect("#left-appraisal", "Skill:")
        tab.press(Keys.HOME, Keys.RIGHT * 3)
        tab.expect("#shot", f"Shot 3 of {len(game['shots'])}.")
        self.assertEqual(len(tab.cells("left", *FIRED_AT) + tab.cells("right", *FIRED_AT)), 3)
        losses = []
        for rank in 1, 2, 3:
            tab.click("#costliest")
            tab.expect("#shot", f"Costly choice {rank} of")
            *chance, best = map(int, re.findall(r"(\d+)%", tab.text("#shot")))
            losses.append(best - sum(chance))
            until(lambda: tab.cells("right", f"{best}%"), lambda: "the heat map")
        # Each chance is rounded.
        self.assertTrue(losses[0] + 2 >= losses[1] >= losses[2] - 2, losses)

        tab.click("#back")
        tab.click("#open-history")
        tab.expect("#skill", "over 1 game")
        self.assertEqual(len(tab.shows("#history .dot")), 1)
        row = tab.texts("#games td")
        self.assertEqual((row[1], row[2], row[-1]),
                         (MARKUP, "Computer (hard)", f"{afloat[0]} : {afloat[1]}"))
        tab.click("#export")
        exported = self.downloads / "seabattle-games.jsonl"
        until(exported.exists, lambda: "the download")
        self.assertEqual(json.loads(exported.read_text()), game)
        seabattle("replay", exported, check=True)

    def test_records_are_imported_once_however_they_were_saved(self):
        tab = self.open(self.publish() + "#history")
        tab.expect("#count", "There are no games here yet.")
        lines = RELEASED.read_text().splitlines()[:3]
        self.assertEqual(self.take_in(tab, "\n".join(lines).encode()), "Games added: 3.")
        for encoding in "utf-8-sig", "utf-16":
            self.assertEqual(self.take_in(tab, "\r\n\r\n".join(lines).encode(encoding)),
                             "Games added: 0.\nHere already: 3.")
        self.assertIn("Skipped in import.jsonl: line 2",
                      self.take_in(tab, f"{lines[0]}\n{lines[1][:50]}\n".encode()))
        self.assertIn("the file is over 10 MB", self.take_in(tab, b"\n" * 10_000_001))
        self.assertCountEqual(map(json.loads, tab.stored("game1.")), map(json.loads, lines))

        tab.click("#game-0")
        tab.expect("#right-appraisal", "Skill:")
        tab.press(Keys.ESCAPE)
        tab.click("#clear")
        tab.click("#yes")
        tab.expect("#count", "There are no games here yet.")
