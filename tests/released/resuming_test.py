"""A stopped tournament goes on, and ends with the games of an unbroken one."""

import json
import signal
import subprocess

from programs import (DATA, LONGEST_WAIT, PATIENT, TODAY, ProgramTest, play_of, read_games,
                      until)

# The release wrote both samples with these, and `--name "Class cup" --seed 2026`.
ENTRY = ("easy", "medium", "hard", "--games", "3", *PATIENT)
STOPPED = DATA / "stopped_tournament.jsonl"
WHOLE = DATA / "whole_tournament.jsonl"

# It is `easy`, but stalls after the second game while the file "hold" is there.
STALLING_BOT = """#!/bin/sh
while [ -e hold ] && [ "$(wc -l < cup.jsonl)" -ge 2 ]; do sleep 0.05; done
exec "$1" --level easy --seed "$2"
"""


class Resuming(ProgramTest):
    def setUp(self):
        super().setUp()
        self.record = self.scratch / "cup.jsonl"

    def expect_the_released_games(self):
        games = read_games(self.record)
        released = read_games(WHOLE)
        self.assertEqual(play_of(games), play_of(released))
        for game in games:
            self.assertLessEqual(released[0]["tournament"].items(), game["tournament"].items())

    def resume(self, kept):
        result = self.seabattle("tournament", *ENTRY, "--record", self.record, "--json")
        standings = json.loads(result.stdout)
        self.assertEqual((standings["title"], standings["games"]), ("Class cup", 9))
        self.assertTrue(self.record.read_bytes().startswith(kept))
        self.expect_the_released_games()

    def test_an_unbroken_run_plays_the_released_games(self):
        self.seabattle("tournament", *ENTRY, "--name", "Class cup", "--seed", "2026",
                       "--record", self.record)
        self.expect_the_released_games()

    def test_a_record_that_the_release_left_goes_on(self):
        self.record.write_bytes(STOPPED.read_bytes())
        self.resume(kept=STOPPED.read_bytes())

    def test_a_torn_last_line_is_played_again(self):
        *whole_lines, last_line = STOPPED.read_bytes().splitlines(keepends=True)
        self.record.write_bytes(b"".join(whole_lines) + last_line[:100])
        self.resume(kept=b"".join(whole_lines))

    def test_a_finished_record_gains_nothing(self):
        self.record.write_bytes(WHOLE.read_bytes())
        self.resume(kept=WHOLE.read_bytes())

    def test_another_seed_is_refused(self):
        self.record.write_bytes(STOPPED.read_bytes())
        result = self.seabattle("tournament", *ENTRY, "--seed", "1", "--record", self.record,
                                status=2)
        self.assertIn("whose seed is 2026", result.stderr)
        self.assertEqual(self.record.read_bytes(), STOPPED.read_bytes())

    def stop_and_resume(self, stop, status):
        (self.scratch / "bot.sh").write_text(STALLING_BOT)
        hold = self.scratch / "hold"
        command = (TODAY / "seabattle", "tournament", "medium",
                   f"slow=sh bot.sh '{TODAY}/seabattle-bot' {{seed}}",
                   "--games", "5", "--seed", "7", "--jobs", "1", *PATIENT, "--record")
        self.record.touch()
        self.run_program(*command, "unbroken.jsonl", cwd=self.scratch)

        hold.touch()
        referee = self.spawn(*command, self.record, cwd=self.scratch, stderr=subprocess.DEVNULL)
        until(lambda: self.record.read_text().count("\n") >= 2, "two games")
        referee.send_signal(stop)
        self.assertEqual(referee.wait(LONGEST_WAIT), status)
        hold.unlink()
        kept = self.record.read_text()
        self.assertLess(kept.count("\n"), 5)

        self.run_program(*command, self.record, cwd=self.scratch)
        self.assertTrue(self.record.read_text().startswith(kept))
        self.assertEqual(play_of(read_games(self.record)),
                         play_of(read_games(self.scratch / "unbroken.jsonl")))

    def test_the_same_command_goes_on_after_ctrl_c(self):
        self.stop_and_resume(signal.SIGINT, status=130)

    def test_the_same_command_goes_on_after_a_kill(self):
        self.stop_and_resume(signal.SIGKILL, status=-signal.SIGKILL)
