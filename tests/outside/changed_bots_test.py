"""A tournament whose bots change between two runs, and repeating a match's forfeit."""

import json
import subprocess

from class_support import write_files
from support import BUILD, STARTER, ScratchTest, seabattle

BROKEN = "raise SystemExit(3)\n"


class ChangedBots(ScratchTest):
    def setUp(self):
        super().setUp()
        self.bots = write_files(self.scratch / "bots", {"ann.py": BROKEN})
        self.record = self.scratch / "cup.jsonl"
        self.play()
        self.first_games = self.record.read_text().splitlines()

    def play(self, *options, status=0):
        result = seabattle("tournament", "easy", "medium", "--bots", self.bots, "--games", "2",
                           "--time-limit", "20", "--record", self.record, "--json", *options)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def forfeits(self, result):
        report = json.loads(result.stdout)
        self.assertEqual(report["missing"], [])
        return {player["name"]: sum(player["forfeits"].values()) for player in report["standings"]}

    def test_a_mended_bot_is_noticed_and_can_be_kept_or_replaced(self):
        write_files(self.bots, {"ann.py": STARTER.read_text()})
        self.assertRegex(self.play(status=2).stderr,
                         "(?s)--replace ann.*--keep ann.*--withdraw ann")
        self.assertEqual(self.forfeits(self.play("--keep", "ann"))["ann"], 4)
        self.assertEqual(self.record.read_text().splitlines(), self.first_games)

        for options in (("--replace", "ann"), ("--replace", "ann"), ()):
            self.assertEqual(self.forfeits(self.play(*options))["ann"], 0)
        now = self.record.read_text().splitlines()
        aside = (self.scratch / "cup.jsonl.replaced").read_text().splitlines()
        self.assertEqual((len(now), sorted(now[:2] + aside)), (6, sorted(self.first_games)))
        self.assertIn('no entrant is named "bob"', self.play("--replace", "bob", status=2).stderr)

    def test_a_script_counts_as_code_and_a_record_beside_it_does_not(self):
        mine = write_files(self.scratch / "mine", {"a.py": STARTER.read_text(), "b.sh": "exit 1"})
        command = ("tournament", "me=.", "it=sh b.sh", "--games", "1", "--record", "cup.jsonl")
        for _ in range(2):
            seabattle(*command, cwd=mine, check=True)
        write_files(mine, {"b.sh": "exit 2"})
        self.assertIn("--replace it", seabattle(*command, cwd=mine).stderr)

    def test_a_bot_can_leave_and_come_back_under_a_new_name(self):
        (self.bots / "ann.py").unlink()
        write_files(self.bots, {"ann2.py": STARTER.read_text()})
        self.assertIn("--withdraw ann.", self.play(status=2).stderr)
        expected = {"ann2": 0, "easy": 0, "medium": 0}
        self.assertEqual(self.forfeits(self.play("--withdraw", "ann")), expected)
        self.assertEqual(self.record.read_text().splitlines()[:6], self.first_games)
        report = seabattle("report", "--without", "ann", self.record, "--json")
        self.assertEqual(self.forfeits(report), expected)
        self.assertEqual(seabattle("report", self.record, "--without", "nobody").returncode, 2)


class Forfeits(ScratchTest):
    def test_the_printed_command_repeats_a_rare_crash_whose_transcript_alone_is_kept(self):
        rare = STARTER.read_text().replace("    targets = [", "    assert random.random() < 0.8\n"
                                           "    targets = [")
        bot, transcript = write_files(self.scratch, {"a.py": rare}) / "a.py", self.scratch / "lines"
        result = seabattle("match", f"Ann=python3 {bot}", "easy", "--games", "20", "--seed", "1",
                           "--transcript", transcript, "--forfeits-only", "--json", check=True)
        (forfeit,) = json.loads(result.stdout)["forfeits"]
        self.assertLess(forfeit["count"], 10)
        self.assertEqual(transcript.read_text().count("# game"), forfeit["count"])
        for _ in range(3):
            again = subprocess.run(forfeit["repeat"], shell=True, capture_output=True, text=True)
            self.assertIn("Ann, fleet: it exited with status 1", again.stdout)

    def test_each_bot_can_have_its_own_time_limit(self):
        slow = f"'{BUILD}/tests/scripted-bot' 1=sleep:600"
        result = seabattle("match", f"A={slow}", f"B={slow}", "--time-limit", "20", "--games", "2",
                           "--time-limit-b", "200ms", "--json", check=True)
        score = json.loads(result.stdout)
        self.assertEqual((score["players"], score["wins"]), (["A", "B"], [2, 0]))
        self.assertEqual(score["forfeits"][0]["reason"], "timeout")

    def test_rate_shows_the_levels_on_the_same_fleets(self):
        result = seabattle("rate", "Mine=medium", "--games", "2", "--json", check=True)
        rating = json.loads(result.stdout)
        self.assertEqual(rating["bot"], "Mine")
        for row in rating["shooting"]:
            self.assertEqual([(level["level"], level["games"]) for level in row["levels"]],
                             [("easy", 2), ("medium", 2), ("hard", 2), ("expert", 2)])
