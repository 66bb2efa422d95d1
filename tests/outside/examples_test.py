import json
import subprocess

from support import BUILD, ROOT, STARTER, ScratchTest, seabattle


class StarterBots(ScratchTest):
    def assert_passes(self, bot, *more):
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

    def test_java_in_the_sandbox(self):
        classes = self.scratch / "classes"
        subprocess.run(["javac", "-Xlint:all", "-Werror", "-d", classes,
                        ROOT / "examples/StarterBot.java"], check=True)
        self.assert_passes(f"java -cp {classes} StarterBot", "--sandbox")
