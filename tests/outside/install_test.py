"""What `cmake --install` leaves in a prefix."""

import json
import os
import re
import shlex
import subprocess

from install_support import PROGRAMS, InstalledTest, needs_window, output
from support import BUILD, ROOT
from usage_test import subcommands


def started_by(file, key):
    return shlex.split(re.search(rf"^{key}=(.*[^\\\n])", file.read_text(), re.MULTILINE)[1])[0]


class Installed(InstalledTest):
    def without_checkout(self, program, *arguments):
        return output("bwrap", "--dev-bind", "/", "/", "--tmpfs", BUILD, "--tmpfs", ROOT,
                      "--chdir", self.scratch, self.prefix / "bin" / program, *arguments,
                      env={"PATH": os.defpath})

    def test_programs_run_with_the_checkout_gone(self):
        self.assertCountEqual(os.listdir(self.prefix / "bin"), PROGRAMS)
        for program in PROGRAMS:
            self.assertIn(program, self.without_checkout(program, "--version"))

    def test_a_starter_bot_plays_a_level_with_the_checkout_gone(self):
        starter = self.share / "doc/seabattle/examples/starter_bot.py"
        self.without_checkout("seabattle", "match", shlex.join(["python3", str(starter)]), "easy",
                              "--time-limit", "30", "--record", "games.jsonl")
        self.assertEqual(json.loads((self.scratch / "games.jsonl").read_text())["reason"], "sunk")
        self.without_checkout("seabattle", "report", "games.jsonl", "--html", "report.html")
        self.assertIn("<script", (self.scratch / "report.html").read_text())

    def test_manual_pages_render_cleanly_with_every_option_of_the_help(self):
        for program in PROGRAMS:
            page = subprocess.run(["man", "--warnings", "-M", self.share / "man", program],
                                  capture_output=True, text=True,
                                  env={"PATH": os.defpath, "LANG": "C.UTF-8", "MANWIDTH": "200"})
            self.assertEqual((page.returncode, page.stderr), (0, ""))
            self.assertIn("SEE ALSO", page.stdout)
            for command in [[], *([name] for name in subcommands(program))]:
                part = page.stdout.partition(f"\n   {command[0]}\n")[2] if command else page.stdout
                options = re.findall(r"^  (--[\w-]+|[A-Z]+(?=  ))",
                                     output(BUILD / "bin" / program, *command, "--help"), re.M)
                self.assertTrue(options)
                for option in options:
                    self.assertIn(option, re.split(r"\n   \w", part)[0], command)

    def test_the_unit_starts_the_installed_server(self):
        unit = self.prefix / "lib/systemd/system/seabattle.service"
        self.assertEqual(started_by(unit, "ExecStart"), str(self.prefix / "bin/seabattle"))

    @needs_window
    def test_the_desktop_entry_is_valid_and_starts_the_installed_game(self):
        entry = self.share / "applications/seabattle.desktop"
        self.assertEqual(output("desktop-file-validate", entry), "")
        self.assertEqual(started_by(entry, "Exec"), str(self.prefix / "bin/seabattle-gui"))
        icon = re.search(r"^Icon=(.*)", entry.read_text(), re.MULTILINE)[1]
        self.assertTrue((self.share / f"icons/hicolor/scalable/apps/{icon}.svg").is_file())

    @needs_window
    def test_appstream_metadata_is_valid(self):
        [metadata] = self.share.glob("metainfo/*.xml")
        self.assertIn("successful", output("appstreamcli", "validate", "--no-net", metadata,
                                           env={"PATH": os.defpath}))

    def test_the_notice_names_every_package_of_the_browser_client(self):
        notice = (self.share / "doc/seabattle/THIRD-PARTY.md").read_text()
        for package in json.loads((ROOT / "package.json").read_text())["dependencies"]:
            self.assertIn(package, notice)
