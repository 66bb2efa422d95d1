import json
import os
import subprocess
from unittest import mock

from support import BUILD, ROOT, STARTER, ScratchTest, seabattle

# Between them they have every touch, turn and tell, rows of two digits, and a tight fleet.
OTHER_RULES = ("salvo", "size=12x11,ships=2-8-1,touch=corners,turn=one-shot,tell=ship",
               "size=7x7,tell=cells")


class StarterBots(ScratchTest):
    def assert_passes(self, bot, *more):
        for rules in OTHER_RULES:
            check = seabattle("check", bot, "--rules", rules, "--only", "5", "--strict",
                              "--time-limit", "60", *more)
            self.assertEqual(check.returncode, 0, check.stdout + check.stderr)
        check = seabattle("check", bot, "--games", "6", "--strict", "--time-limit", "60", "--json",
                          *more)
        self.assertEqual(check.returncode, 0, check.stdout + check.stderr)
        result = json.loads(check.stdout)
        self.assertEqual(set(result["requirements"].values()), {"passed"})
        self.assertEqual(result["warnings"], [])

    def test_cpp(self):
        self.assert_passes(BUILD / "examples/starter-bot")

    def test_python_in_the_sandbox(self):
        copy = self.scratch / "bot.py"
        copy.write_text(STARTER.read_text())
        self.assert_passes(f"python3 {copy}", "--sandbox")

    def test_a_missing_flush_is_found_whatever_the_students_shell_sets(self):
        copy = self.scratch / "bot.py"
        copy.write_text(STARTER.read_text().replace("sys.stdout.flush()", "pass"))
        with mock.patch.dict(os.environ, PYTHONUNBUFFERED="1"):
            check = seabattle("check", copy, "--only", "1", "--json")
        self.assertEqual(json.loads(check.stdout)["requirements"]["flushing"], "failed")

    def test_java_in_the_sandbox(self):
        classes = self.scratch / "classes"
        subprocess.run(["javac", "-Xlint:all", "-Werror", "-d", classes,
                        ROOT / "examples/StarterBot.java"], check=True)
        self.assert_passes(f"java -cp {classes} StarterBot", "--sandbox")
