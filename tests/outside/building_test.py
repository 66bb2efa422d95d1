"""Source code as students hand it in, through `seabattle check`."""

import json
import os
import subprocess

from class_support import c_bot, write_files, zipped
from support import ROOT, STARTER, ScratchTest, seabattle

JAVA = (ROOT / "examples/StarterBot.java").read_text()
TEST = "int main() { return 0; }\n"
TYPO = c_bot(start="int x = undeclared_name")
CMAKE = """cmake_minimum_required(VERSION 3.10)
project(lab C)
add_executable(a_tool tool.c)
add_executable(battleship src/main.c)
"""
PROJECT = '<Project><ClCompile Include="Source.cpp" /><ClCompile Include="aim.cpp" /></Project>'
USES_AIM = c_bot("int aim(int);", cell="aim(next++)")
AIM = "int aim(int n) { return n; }\n"


class Building(ScratchTest):
    def check(self, files, *options, entry=""):
        self.count = getattr(self, "count", 0) + 1
        folder = write_files(self.scratch / f"the lab {self.count}", files)
        return seabattle("check", folder / entry, "--games", "1", "--time-limit", "20",
                         "--language", "en", *options)

    def assert_plays(self, files, *options, entry=""):
        result = self.check(files, *options, entry=entry)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stderr

    def test_each_kind_of_project_builds_with_and_without_the_sandbox(self):
        head, main = STARTER.read_text().split("def main", 1)
        kinds = {
            "loose C": {"a/main.c": USES_AIM, "a/aim.c": AIM, "a/test.c": TEST},
            "Make": {"lab/bot.c": c_bot(cell="STEP"),
                     "lab/Makefile": "bot: bot.c\r\n\tcc '-DSTEP=next++' bot.c -o bot\r\n"},
            "Python": {"lab/флот.py": head, "lab/мій бот.py": f"from флот import *\ndef main{main}",
                       "lab/test_it.py": "import флот\n"},
            "Java": {"src/ua/lab/StarterBot.java":
                     f"package ua.lab; // Привіт\n{JAVA}".encode("cp1251"),
                     "test/BotTest.java": "import org.junit.Test; class BotTest {}"},
            "scripts": {"bot.txt": c_bot(), "build": "#!/bin/sh\r\ncc -x c bot.txt -o made\r\n",
                        "run": "exec ./made\r\n"},
            "an archive": {"lab.zip": zipped({"inner.zip": zipped({"main.c": c_bot()})}),
                           "__MACOSX/._main.c": b"\0\5\x16\7"},
        }
        for kind, files in kinds.items():
            for options in ((), ("--sandbox",)):
                with self.subTest(kind=kind, options=options):
                    self.assert_plays(files, *options)

    def test_a_broken_makefile_gives_way_to_cmake_whose_bot_is_the_one_that_answers(self):
        notes = self.assert_plays({"Makefile": "all:\n\tclang-99 main.c\n", "CMakeLists.txt": CMAKE,
                                   "tool.c": TEST, "src/main.c": c_bot(),
                                   "build/CMakeCache.txt": "C:/Users/Ann", "build/main.c": "?"},
                                  "--sandbox")
        self.assertIn("make (Makefile) gave no bot: it ended with an error. So cmake", notes)

    def test_visual_studios_habits_build_with_a_note(self):
        source = c_bot('#include "stdafx.h"\n#include <Windows.h>\n#include <conio.h>\n'
                       '#include "inc\\AIM.h"', "SetConsoleOutputCP(1251);", "aim(next++)",
                       'system("pause"); _getch(); exit(0);', main="void main()")
        source = source.replace('scanf("%98s", word)', 'scanf_s("%s", word, 99)')
        notes = self.assert_plays({"L/L.vcxproj": PROJECT, "L/inc/aim.h": "int aim(int);",
                                   "L/Source.cpp": source.replace("\n", "\r\n").encode("utf-16"),
                                   "L/aim.cpp": AIM, "L/Debug/L.exe": "MZ",
                                   "L/aaa_old.cpp": "int aim(int) { return 0; }"}, "--sandbox")
        self.assertRegex(notes, r"only Windows has: Windows.h, conio.h, .*system\(\"pause\"\)")
        self.assertIn('the file is "L/inc/aim.h"', notes)

    def test_a_name_that_newer_cpp_has_taken_builds_as_older_cpp(self):
        clash = "#include <cstddef>\nusing namespace std;\ntypedef char byte;\nbyte flag;"
        self.assertIn("So g++ -std=gnu++14", self.assert_plays({"main.cpp": c_bot(clash)}))

    def test_one_file_brings_the_neighbours_that_it_includes_and_no_other_bot(self):
        self.assert_plays({"second.c": c_bot('#include "aim.h"', cell="aim(next++)"), "aim.c": AIM,
                           "aim.h": "int aim(int);", "main.c": c_bot(cell="0")}, entry="second.c")

    def test_neither_a_test_nor_a_stale_program_hides_a_bot_that_does_not_compile(self):
        stale = self.scratch / "stale"
        subprocess.run(["cc", "-x", "c", "-", "-o", stale], input=c_bot().encode(), check=True)
        result = self.check({"bot.c": TYPO, "test.c": TEST, "bot": stale.read_bytes(),
                             "Makefile": "all: bot test\n", "plot.py": "pass"}, "--json")
        self.assertEqual(result.returncode, 1)
        self.assertIn("undeclared_name", json.loads(result.stdout)["build_failure"])
        self.assert_plays({"bot": stale.read_bytes()}, "--sandbox")

    def test_nothing_else_stands_in_for_a_bot_that_does_not_compile(self):
        for files in ({"main.c": TYPO, "tests/test_opponent.py": STARTER.read_text()},
                      {"bot.py": "def (", "__init__.py": ""},
                      {"bot.c": TYPO, "old/bot.c": c_bot(), "starter_bot.py": STARTER.read_text()},
                      {"starter_bot.c": TYPO, "starter_bot.py": STARTER.read_text()},
                      {"main.c": TYPO, "run": "exec ./bot"},
                      {"build": "rm -r .seabattle; echo >.seabattle", "run": "true"}):
            with self.subTest(files=list(files)):
                self.assertIn("does not build", self.check(files).stdout)

    def test_the_bot_is_found_among_what_lies_beside_it(self):
        python = STARTER.read_text()
        for files in ({"bot.py": python, **{f"{name}.py": "import bot" for name in "abcd"}},
                      {"z.py": python, "env/pyvenv.cfg": "", "env/a.py": "'Arrange'; 1 / 0"},
                      {"warship.c": c_bot(), "starter_bot.c": c_bot(cell="0")},
                      {"Test1/test1.c": c_bot()},
                      {"starter_bot.c": c_bot(), "plot.py": "pass"},
                      {"main.c": c_bot(), "main (1).c": c_bot(cell="0")},
                      {"p/bot/__main__.py": "from .a import main\nmain()", "p/bot/a.py": python},
                      {"lab/log.txt": "old", "lab/data": "7", "lab/a.c": c_bot(
                          start='fputc(fgetc(fopen("data", "r")), fopen("log.txt", "w"));')},
                      {"a.cpp": c_bot("#include <cstddef>\nusing namespace std;\nint count;",
                                      'count = 0; system("pause");')},
                      {"a.cpp": c_bot("int index;", 'strcpy_s(word, "a"); sprintf_s(word, "b");')},
                      {"ann.java": JAVA},
                      {"src/a.c": c_bot(), "src/CMakeCache.txt": "", "src/Makefile/a": ""},
                      {"main.c": USES_AIM, "aim.c": f"{AIM}#ifdef SELF_TEST\n{TEST}#endif\n"},
                      {"a.txt": c_bot(), "build.sh": "cc -x c a.txt -o a; ln -s a b",
                       "run": "./b"}):
            with self.subTest(files=list(files)):
                self.assert_plays(files, "--sandbox")

    def test_a_guess_between_two_programs_is_told(self):
        self.assertIn("v1.c was taken, and not v2.c",
                      self.assert_plays({"v1.c": c_bot(), "v2.c": c_bot()}))

    def test_a_bot_that_dies_after_one_shot_has_shown_only_its_fleet(self):
        result = self.check({"a.c": c_bot(cell="next++; if (cell) return 3")}, "--json")
        outcomes = json.loads(result.stdout)["requirements"]
        self.assertEqual([name for name in outcomes if outcomes[name] == "passed"], ["fleet"])

    def test_a_bot_that_builds_but_answers_wrongly_is_checked_in_the_users_language(self):
        folder = write_files(self.scratch / "lab", {"a.c": c_bot(start='puts("Hello");')})
        for locale, words in (("uk_UA.UTF-8", 'він вивів "Hello"'), ("ru_RU", 'он вывел "Hello"')):
            result = seabattle("check", f"Ann={folder}", env={**os.environ, "LC_ALL": locale})
            self.assertEqual(result.returncode, 1)
            self.assertIn(f"Ann, флот: {words}", result.stdout)

    def test_bots_that_are_seeded_by_the_clock_play_different_games_that_can_be_repeated(self):
        python = STARTER.read_text().replace(
            "    targets = [", "    import time\n    time.sleep(0.001)\n"
            "    random.seed(int(time.time()) // 60)\n    targets = [")
        c = c_bot("#include <time.h>", "srand(time(0) / 60); next = rand() % 100;", "next++ % 100")
        write_files(self.scratch, {"a.py": python, "b.c": c})

        def games(*options):
            record = self.scratch / f"record{len(options)}"
            seabattle("match", "a.py", "b.c", "--games", "20", "--seed", "1", "--time-limit", "20",
                      "--record", record, *options, cwd=self.scratch, check=True)
            return [json.loads(line) for line in record.read_text().splitlines()]

        plain, confined = games(), games("--sandbox")
        self.assertEqual({game["reason"] for game in plain}, {"sunk"})
        self.assertEqual(len({game["fleets"][0] for game in plain}), 20)
        self.assertGreater(len({game["shots"][0] for game in plain if game["first"] == 1}), 5)
        self.assertEqual([game["shots"] for game in plain], [game["shots"] for game in confined])

    def test_a_tournament_enters_what_builds_and_leaves_no_file_behind(self):
        bots = write_files(self.scratch / "bots", {
            "ann.c": c_bot(), "bob/main.c": c_bot(), "typo/main.c": TYPO, "notes.txt": "",
            "eve.zip": zipped({"main.py": STARTER.read_text()})})
        temporary = self.scratch / "tmp"
        temporary.mkdir()
        result = seabattle("tournament", "--bots", bots, "--games", "1", "--sandbox", "--json",
                           "--record", self.scratch / "record", check=True,
                           env={**os.environ, "TMPDIR": temporary})
        names = {player["name"] for player in json.loads(result.stdout)["standings"]}
        self.assertEqual(names, {"ann", "bob", "eve"})
        self.assertIn("skipped typo: it does not build", result.stderr)
        self.assertEqual(list(temporary.iterdir()), [])
