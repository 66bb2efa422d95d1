"""One version writes records and a memory, and the other opens them."""

import json

from both_ways.pairing import ReleaseFirst, TodayFirst
from programs import PATIENT, ProgramTest, play_of, read_games


class Files:
    def referee(self, programs, *arguments, record="games.jsonl"):
        path = self.scratch / record
        self.run_program(programs / "seabattle", *arguments, "--record", path, *PATIENT)
        return path

    def read_with_both(self, *arguments):
        results = [self.run_program(programs / "seabattle", *arguments, "--json")
                   for programs in (self.one, self.other)]
        return [json.loads(result.stdout) for result in results]

    def test_replay_shows_the_same_games(self):
        self.referee(self.one, "match", "medium", "easy", "--repeat-shot", "miss")
        record = self.referee(self.one, "match", "easy", "sh -c 'exit 3'")
        for number, reason in ("1", "sunk"), ("2", "crash"):
            writer, reader = (
                (game["players"], game["winner"], game["reason"], game["problem"],
                 [(shot["player"], shot["shot"], shot["answer"]) for shot in game["shots"]])
                for game in self.read_with_both("replay", record, "--game", number))
            self.assertEqual(reader, writer)
            self.assertEqual(reader[2:4], (reason, None))

    def test_report_gives_the_same_standings(self):
        record = self.referee(self.one, "tournament", "easy", "medium", "hard", "--games", "2",
                              "--name", "Кубок", "--seed", "1")
        writer, reader = self.read_with_both("report", record)
        self.assertEqual((reader["title"], reader["games"], reader["missing"]), ("Кубок", 6, []))
        self.assertEqual(reader["cross_table"], writer["cross_table"])
        for read, written in zip(reader["standings"], writer["standings"], strict=True):
            self.assertEqual((read["name"], read["wins"]), (written["name"], written["wins"]))
            self.assertAlmostEqual(read["elo"], written["elo"], places=2)

    def expect_to_resume(self, *command, resume=()):
        record = self.referee(self.one, *command, "--games", "2")
        begun = record.read_text()
        self.referee(self.other, *command, "--games", "4", *resume)
        whole = self.referee(self.one, *command, "--games", "4", record="whole.jsonl")
        self.assertTrue(record.read_text().startswith(begun))
        self.assertEqual(play_of(read_games(record)), play_of(read_games(whole)))

    def test_a_match_resumes(self):
        self.expect_to_resume("match", "hard", "medium", "--seed", "5", resume=["--resume"])

    def test_a_tournament_resumes(self):
        self.expect_to_resume("tournament", "easy", "medium", "hard", "--seed", "5")

    def test_a_tournament_on_other_terms_resumes(self):
        self.expect_to_resume("tournament", "easy", "medium", "--seed", "5", "--gauntlet",
                              "--strict", "--repeat-shot", "miss")

    def remember_games(self, programs, memory):
        """The other version referees, so the bot protocol crosses too."""
        referee = self.other if programs is self.one else self.one
        bot = f"'{programs}/seabattle-bot' --seed {{seed}} --memory '{memory}'"
        self.referee(referee, "match", bot, "medium", "--games", "3", "--seed", "5", "--jobs", "1")
        return json.loads(memory.read_text())["games"]

    def test_a_memory_is_added_to(self):
        memory = self.scratch / "memory.json"
        begun = self.remember_games(self.one, memory)
        added_to = self.remember_games(self.other, memory)
        self.assertEqual((len(begun), len(added_to)), (3, 6))
        self.assertEqual(added_to[:3], begun)

    def test_a_memory_changes_the_experts_fleets(self):
        def fleets(*options):
            return [self.run_program(self.other / "seabattle-bot", "--seed", seed, *options,
                                     input="Arrange!\n").stdout for seed in "12345"]

        memory = self.scratch / "memory.json"
        self.remember_games(self.one, memory)
        self.assertEqual(fleets("--memory", self.scratch / "blank.json"), fleets())
        self.assertNotEqual(fleets("--memory", memory), fleets())


class ReleaseWrites(Files, ReleaseFirst, ProgramTest):
    pass


class TodayWrites(Files, TodayFirst, ProgramTest):
    pass
