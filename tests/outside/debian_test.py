"""The Debian packages that CPack builds."""

import tempfile
import unittest
from pathlib import Path

from install_support import PROGRAMS, needs_window, output
from support import BUILD


class Packages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        output("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", cls.scratch, umask=0o077)
        cls.packages = {file.name.partition("_")[0]: file for file in cls.scratch.glob("*.deb")}
        for name, file in cls.packages.items():
            output("dpkg-deb", "--extract", file, cls.scratch / name)

    def depends(self, name):
        return output("dpkg-deb", "--field", self.packages[name], "Depends")

    def files(self, name):
        root = self.scratch / name
        return {str(file.relative_to(root)) for file in root.rglob("*") if file.is_file()}

    def test_each_has_its_licence_and_no_file_of_another(self):
        self.assertEqual(set(self.packages), {*PROGRAMS, "libseabattle-dev"} - {"seabattle-bot"})
        taken = set()
        for name in self.packages:
            self.assertIn(f"usr/share/doc/{name}/copyright", self.files(name))
            self.assertFalse(taken & self.files(name))
            taken |= self.files(name)

    def test_everyone_may_read_them_whatever_the_packagers_umask(self):
        for file in self.packages.values():
            for line in output("dpkg-deb", "--contents", file).splitlines():
                self.assertRegex(line, r"^(.rwxr-xr-x|-rw-r--r--) root/root")

    def test_the_command_line_needs_its_libraries_and_no_qt(self):
        self.assertRegex(self.depends("seabattle"), "libfmt.*libsimdjson.*libssl")
        self.assertNotIn("qt", self.depends("seabattle"))
        self.assertLessEqual({"usr/bin/seabattle", "usr/bin/seabattle-bot",
                              "usr/share/man/man1/seabattle.1.gz",
                              "usr/share/zsh/vendor-completions/_seabattle"},
                             self.files("seabattle"))
        unit = self.scratch / "seabattle/usr/lib/systemd/system/seabattle.service"
        self.assertIn("\nExecStart=/usr/bin/seabattle serve", unit.read_text())

    @needs_window
    def test_the_game_needs_qt(self):
        self.assertIn("libqt6widgets6", self.depends("seabattle-gui"))
        entry = self.scratch / "seabattle-gui/usr/share/applications/seabattle.desktop"
        self.assertIn("\nExec=/usr/bin/seabattle-gui", entry.read_text())
