"""Each kind of bot, with real Python, Java and GCC for Windows."""

import csv
import os
import shutil
import subprocess
import zipfile
from unittest import mock

from wine import EXAMPLES, PATIENT, SCRIPTED_BOT, WineTest, dos, read_games

# conda-forge's GCC for Windows knows only C++14, which is the second way that is tried.
CPP_BOT = r"""#include "stdafx.h"
#include <windows.h>
#include <iostream>
#include <string>
#include "Parts\Fleet.h"
void main() {
  int shots = 0;
  for (std::string line; std::getline(std::cin, line) && line != "Win!" && line != "Lose";) {
    if (line == "Arrange!") std::cout << fleet() << std::flush;
    if (line != "Shoot!" && line != "Hit" && line != "Kill") continue;
    std::cout << char('A' + shots % 10) << ' ' << shots / 10 << std::endl;
    ++shots;
  }
  ExitProcess(0);
}
"""
FLEET = r"""const char* fleet() {
  return "1101001111\n0001000000\n0001000001\n0000000001\n0100000000\n"
         "0100001000\n0100000000\n0000000000\n0001010010\n1000000010\n";
}
"""
PYTHON_BOT = (EXAMPLES / "starter_bot.py").read_text()


class Bots(WineTest):
    def copy_program(self, name):
        (self.folder / name).parent.mkdir(exist_ok=True)
        return shutil.copy(SCRIPTED_BOT, self.folder / name)

    def test_a_program_by_any_spelling_of_its_path(self):
        path = self.copy_program("тека бота/мій бот.exe")
        self.copy_program("near.exe")
        for bot in (dos(path), r"тека бота\мій бот.exe", "тека бота/мій бот.exe", "near",
                    r".\near.exe", rf'"{dos(path)}" start=crlf', "seabattle-bot --level easy"):
            with self.subTest(bot=bot):
                self.assert_plays(bot, "--strict")

    def test_a_batch_file_needs_no_echo_off_and_a_folder_may_have_one(self):
        self.copy_program("лаба/bot.exe")
        self.write("лаба/run.bat", "bot.exe %*\r\n")
        self.write("start me.bat", '"%~dp0\\bot.exe" %*\r\n')
        self.copy_program("bot.exe")
        self.assertEqual(self.assert_plays("лаба")["players"][0], "лаба")
        self.assert_plays("start me.bat")

    def test_python_whose_lines_end_with_crlf(self):
        self.write("мій бот.py", PYTHON_BOT)
        self.assert_plays("мій бот.py", "--strict")
        self.assert_plays("python3 'мій бот.py'")

    def test_pythons_complaint_keeps_its_cyrillic(self):
        self.write("bot.py", 'raise ValueError("немає клітинки")')
        self.assertIn("ValueError: немає клітинки",
                      self.seabattle("match", "bot.py", "easy", *PATIENT).stdout)

    def test_java_as_source_and_as_a_jar(self):
        shutil.copy(EXAMPLES / "StarterBot.java", self.folder / "Оля.java")
        self.assert_plays("Оля.java")
        subprocess.run(["javac", "--release", "17", "-d", self.folder,
                        EXAMPLES / "StarterBot.java"], check=True)
        subprocess.run(["jar", "cfe", "bot.jar", "StarterBot",
                        *(file.name for file in self.folder.glob("*.class"))],
                       cwd=self.folder, check=True)
        self.assert_plays("bot.jar")

    def test_cpp_in_several_files_as_visual_studio_takes_it(self):
        self.write("лаба/main.cpp", CPP_BOT)
        self.write("лаба/parts/fleet.h", "const char* fleet();\n")
        self.write("лаба/parts/fleet.cpp", FLEET)
        self.write("лаба/old.cpp", "this does not compile")
        self.assert_plays("лаба")

    def test_the_starter_builds_with_an_old_compiler(self):
        shutil.copy(EXAMPLES / "starter_bot.cpp", self.folder)
        self.assert_plays("starter_bot.cpp")

    def test_an_old_compiler_does_not_hide_the_students_mistake(self):
        self.write("bot.cpp", "int main() { return 0 }")
        verdict = self.seabattle("check", "bot.cpp", status=1).stdout
        self.assertIn("too old for C++20", verdict)
        self.assertIn("expected ';'", verdict)

    def test_a_makefile_and_a_script_that_builds(self):
        code = FLEET + CPP_BOT.split('Fleet.h"')[1].replace("void main", "int main")
        code = "#include <windows.h>\n#include <iostream>\n#include <string>\n" + code
        command = "g++ -std=c++14 -static -x c++ code.txt -o bot.exe"
        for name, text in (("a/Makefile", f"all:\n\t{command}\n"), ("b/build.bat", command)):
            with self.subTest(name=name):
                folder = self.write(name, text).parent
                (folder / "code.txt").write_text(code)
                self.assert_plays(dos(folder))

    def test_what_cannot_be_done_is_said(self):
        self.write("unix/run.sh", "#!/bin/sh\nexec python3 bot.py\n")
        self.write("clock.py", "import random, time\nrandom.seed(time.time())\n" + PYTHON_BOT)
        self.write("notes.txt", "hello")
        for arguments, status, words in (
                (("match", "easy", "easy", "--sandbox"), 2, "Windows does not have"),
                (("check", "clock.py", "--sandbox"), 2, "Windows does not have"),
                (("grade", "unix", "--out", "out"), 2, "--no-sandbox"),
                (("match", "unix", "easy"), 2, "sh is not installed"),
                (("match", "notes.txt", "easy"), 2, "no .exe or .bat file"),
                (("match", "clock.py", "easy", *PATIENT), 0, "cannot change a bot's date")):
            with self.subTest(arguments=arguments):
                self.assertIn(words, self.seabattle(*arguments, status=status).stderr)

    def test_a_tournament_of_a_folder(self):
        self.copy_program("боти/Оля.exe")
        self.write("боти/Іван.py", PYTHON_BOT)
        self.write("боти/Петро.bat", f'"{dos(SCRIPTED_BOT)}"\r\n')
        self.seabattle("tournament", "--bots", "боти", "--games", "1", "--record", "all.jsonl",
                       *PATIENT)
        games = read_games(self.folder / "all.jsonl")
        self.assertEqual([game["reason"] for game in games], ["sunk"] * 3)
        self.assertEqual({name for game in games for name in game["players"]},
                         {"Оля", "Іван", "Петро"})

    def test_grading_a_download_whose_names_windows_cannot_hold(self):
        with zipfile.ZipFile(self.folder / "клас.zip", "w") as download:
            download.writestr("Оля Білик_1_assignsubmission_file_/бот.py", PYTHON_BOT)
            download.write(EXAMPLES / "starter_bot.cpp", "Ян_3_assignsubmission_file_/main.cpp")
            for name in ("aux.py", "C:/what?.txt", "a.txt:b", "dots../x.txt"):
                download.writestr(f"José_2_assignsubmission_file_/{name}", "def (")
        self.seabattle("grade", "клас.zip", "--out", "оцінки", "--no-sandbox", "--games", "2",
                       "--level-games", "20", "--language", "en", *PATIENT)
        with open(self.folder / "оцінки/grades.csv", encoding="utf-8-sig") as grades:
            rows = [" ".join(row) for row in csv.reader(grades)][1:]
        self.assertRegex(rows[0], "José.*does not build")
        self.assertRegex(rows[1], "Оля Білик.*passe")
        self.assertRegex(rows[2], "Ян.*passe")
        self.assertEqual(len(list((self.folder / "оцінки/feedback").iterdir())), 3)

    def test_too_long_a_path_costs_only_its_own_student(self):
        with zipfile.ZipFile(self.folder / "lab.zip", "w") as download:
            download.writestr(f"Ann_1_assignsubmission_file_/{'x' * 120}/{'y' * 120}/bot.py", "")
            download.writestr("Bob_2_assignsubmission_file_/bot.py", PYTHON_BOT)
        self.seabattle("grade", "lab.zip", "--out", "out", "--no-sandbox", "--games", "2",
                       "--level-games", "20", "--language", "en", *PATIENT)
        ann, bob = (self.folder / "out/grades.csv").read_text().splitlines()[1:]
        self.assertIn("too long", ann)
        self.assertIn("passe", bob)

    def test_a_build_may_leave_files_that_are_read_only(self):
        self.write("lab/build.bat", "echo x> made.txt\r\nattrib +r made.txt\r\nexit 1\r\n")
        self.write("lab/bot.py", PYTHON_BOT)
        self.assert_plays("lab")

    def test_the_stores_offer_to_install_python_is_not_python(self):
        self.copy_program("WindowsApps/python3.exe")
        self.write("bot.py", PYTHON_BOT)
        with mock.patch.dict(os.environ, WINEPATH=dos(self.folder / "WindowsApps")):
            self.assertIn("python3 is not installed",
                          self.seabattle("match", "bot.py", "easy", status=2).stderr)

    def test_a_zip_with_names_in_an_old_code_page(self):
        with zipfile.ZipFile(self.folder / "old.zip", "w") as download:
            download.writestr("NNN/notes.txt", "")
            download.writestr("Bob/notes.txt", "")
        archive = self.folder / "old.zip"
        archive.write_bytes(archive.read_bytes().replace(b"NNN", "Оля".encode("cp866")))
        grade = ("grade", "old.zip", "--out", "out", "--no-sandbox")
        self.assertIn("--zip-encoding CP866", self.seabattle(*grade, status=2).stderr)
        self.assertIn("Оля", self.seabattle(*grade, "--zip-encoding", "CP866").stdout)
