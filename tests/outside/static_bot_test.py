"""The bot as one file, to hand in to a contest."""

import json
import shlex
import subprocess

from support import BUILD, ScratchTest, seabattle

BOT = BUILD / "static/seabattle-bot"


class StaticBot(ScratchTest):
    def test_it_loads_no_library(self):
        result = subprocess.run(["ldd", BOT], capture_output=True, text=True, env={"LC_ALL": "C"})
        self.assertIn("not a dynamic executable", result.stdout + result.stderr)

    def test_alone_in_an_empty_world_it_plays_as_the_usual_bot_does(self):
        def game(name, *command):
            record = self.scratch / name
            # Unlike the expert, this level never looks at the clock.
            bot = shlex.join([*map(str, command), "--level", "hard", "--seed", "1"])
            seabattle("match", bot, "easy", "--seed", "1", "--time-limit", "30", "--record", record,
                      check=True)
            return {key: json.loads(record.read_text())[key] for key in ("reason", "shots")}

        alone = game("static.jsonl", "bwrap", "--ro-bind", BOT, "/bot", "/bot")
        self.assertEqual(alone["reason"], "sunk")
        self.assertEqual(alone, game("usual.jsonl", BUILD / "bin/seabattle-bot"))

    def test_at_full_strength_it_finishes_a_game(self):
        record = self.scratch / "games.jsonl"
        seabattle("match", BOT, "easy", "--time-limit", "30", "--record", record, check=True)
        self.assertEqual(json.loads(record.read_text())["reason"], "sunk")
