"""Running the finished programs, and reading what they write."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
DATA = HERE / "data"
TODAY = Path(os.environ.get("SEABATTLE_BUILD", HERE.parents[1] / "build")).resolve() / "bin"

# A busy machine must not make a bot forfeit.
PATIENT = ("--time-limit", "10")
LONGEST_WAIT = 120


def until(condition, what):
    deadline = time.monotonic() + LONGEST_WAIT
    while not (outcome := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.02)
    return outcome


def read_games(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def play_of(games):
    """The fields of a record that a seed fixes, with the games in a fixed order."""
    fields = ("players", "game", "seed", "fleets", "first", "shots", "winner", "reason")
    return sorted(({field: game[field] for field in fields} for game in games),
                  key=lambda game: (game["players"], game["game"]))


class ProgramTest(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_program(self, *command, status=0, **options):
        result = subprocess.run(command, capture_output=True, text=True, timeout=LONGEST_WAIT,
                                **options)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def seabattle(self, *arguments, **options):
        return self.run_program(TODAY / "seabattle", *arguments, **options)

    def spawn(self, *command, **options):
        process = self.enterContext(subprocess.Popen(command, text=True, **options))
        self.addCleanup(process.kill)
        return process
