"""The two systems print the same, write the same and play the same."""

import json

from wine import LINUX, LINUX_BUILD, PATIENT, WINDOWS, WineTest, read_games, scripted


def timeless(game):
    return json.dumps({key: game[key] for key in game if key not in ("date", "times_us")})


class Same(WineTest):
    def both(self, *arguments, **options):
        """Runs a command on each system, with {} for the system's name."""
        return [self.run_on(system, *(word.replace("{}", name) for word in arguments), **options)
                for name, system in (("linux", LINUX), ("windows", WINDOWS))]

    def assert_same_output(self, *arguments, **options):
        linux, windows = self.both(*arguments, **options)
        self.assertEqual(linux.stdout, windows.stdout)

    def assert_same_games(self, count):
        linux, windows = (sorted(map(timeless, read_games(self.folder / name)))
                          for name in ("linux.jsonl", "windows.jsonl"))
        self.assertEqual(len(linux), count)
        self.assertEqual(linux, windows)

    def test_a_seed_gives_the_same_games_of_every_level(self):
        for pair in (("easy", "medium"), ("hard", "expert")):
            self.both("match", *pair, "--games", "6", "--seed", "7", "--record", "{}.jsonl",
                      *PATIENT)
        self.assert_same_games(12)

    def test_and_under_other_rules(self):
        for rules in ("hasbro", "salvo", "8x8"):
            self.both("match", "medium", "hard", "--rules", rules, "--games", "2", "--seed", "7",
                      "--record", "{}.jsonl", *PATIENT)
        self.assert_same_games(6)

    def test_a_tournament_its_reports_and_its_replays(self):
        self.both("tournament", "Оля=easy", "medium", "hard", "--games", "2", "--seed", "3",
                  "--name", "Кубок", "--record", "{}.jsonl", *PATIENT)
        self.assert_same_games(6)
        self.assert_same_output("replay", "windows.jsonl")
        self.assert_same_output("report", "windows.jsonl", "--html", "{}.html", "--csv", "{}.csv")
        for ending in ("html", "csv"):
            self.assertEqual((self.folder / f"linux.{ending}").read_bytes(),
                             (self.folder / f"windows.{ending}").read_bytes())

    def test_forfeits_are_told_in_the_same_words(self):
        scripts = ("start=print:hello", "3=exit:7", "5=stick", "2=instead:Z9\n", "verdict=exit:4",
                   "1=buffer", "2=work:3600000")
        for script in scripts:
            for name, system, bot in (
                    ("linux", LINUX, f"{LINUX_BUILD}/tests/scripted-bot '{script}'"),
                    ("windows", WINDOWS, scripted(f"'{script}'"))):
                self.run_on(system, "match", f"bot={bot}", "easy", "--seed", "1", "--startup", "30",
                            "--record", f"{name}.jsonl")
        self.assert_same_games(len(scripts))

    def test_a_line_is_quoted_without_the_return_that_windows_adds(self):
        self.write("bot.py", 'input()\nprint("hello", flush=True)\ninput()\n')
        _, windows = self.both("match", "bot.py", "easy", "--seed", "1", "--record", "{}.jsonl",
                               "--transcript", "{}.txt", *PATIENT)
        self.assertIn('it printed "hello";', windows.stdout)
        self.assertIn(" hello\n", (self.folder / "windows.txt").read_text())
        self.assert_same_games(1)

    def test_analysis_rating_and_the_solvers_signature(self):
        self.assert_same_output("analyze", "-", typed="..........\n" * 9 + "....o.....\n")
        self.assert_same_output("rate", "medium", "--games", "4", "--seed", "2", *PATIENT)
        signatures = {json.loads(result.stdout)["signature"]
                      for result in self.both("bench", "--json")}
        self.assertEqual(len(signatures), 1)

    def test_the_site(self):
        self.both("site", "{}")
        linux, windows = ({file.name for file in (self.folder / name).iterdir()}
                          for name in ("linux", "windows"))
        self.assertIn("index.html", windows)
        self.assertEqual(linux, windows)
