"""The real seabattle-gui on a display of its own, worked with xdotool."""

import json
import os
import subprocess

from programs import LONGEST_WAIT, ProgramTest, read_games, until


class DesktopTest(ProgramTest):
    def setUp(self):
        super().setUp()
        display = self.spawn("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset",
                             "-nolisten", "tcp", stdout=subprocess.PIPE)
        # Only a display that ends by itself removes its socket.
        self.addCleanup(display.wait, LONGEST_WAIT)
        self.addCleanup(display.terminate)
        self.data = self.scratch / "seabattle"
        self.desktop = {"DISPLAY": ":" + display.stdout.readline().strip(), "HOME": self.scratch,
                        "XDG_DATA_HOME": self.scratch, "XDG_RUNTIME_DIR": self.scratch,
                        "LANG": "C.UTF-8", "PATH": os.environ["PATH"]}

    def xdotool(self, *arguments):
        return self.run_program("xdotool", *arguments, env=self.desktop).stdout.strip()

    def press(self, *keys):
        self.xdotool("key", "--delay", "3", *keys)

    def open_window(self, programs, *arguments):
        self.game = self.spawn(programs / "seabattle-gui", *arguments, env=self.desktop)
        self.window = self.xdotool("search", "--sync", "--all", "--onlyvisible",
                                   "--pid", str(self.game.pid), "--name", ".")
        self.xdotool("windowfocus", "--sync", self.window)

    def close_window(self):
        self.game.terminate()
        self.assertEqual(self.game.wait(LONGEST_WAIT), 0)

    def title(self):
        return self.xdotool("getwindowname", self.window)

    def await_title(self, words):
        until(lambda: words in self.title(), f'"{words}" in the title')

    def place_at_random(self):
        self.await_title("Place your ships")
        self.press("r", "Return")

    def settings(self):
        path = self.data / "settings.json"
        return json.loads(path.read_text()) if path.exists() else {}

    def saved_game(self):
        """Empty if there is none. The window removes the file the moment that a game ends."""
        try:
            return json.loads(next(self.data.glob("unfinished/*.json")).read_text())
        except (StopIteration, FileNotFoundError):
            return {}

    def history(self):
        path = self.data / "history.jsonl"
        return read_games(path) if path.exists() else []
