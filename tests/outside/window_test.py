"""The real seabattle-gui as a process, worked through the X server."""

import json
import os
import subprocess
import sys

from browser_play_support import PlayTest
from browser_support import until
from support import BUILD, ROOT, ScratchTest, free_port, is_listening

LET_IN = (0.7, 0.78)  # A knock never takes the focus, so Enter does not reach this button.


class Windowed(ScratchTest):
    def setUp(self):
        super().setUp()
        display = self.spawn("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset",
                             "-nolisten", "tcp", stdout=subprocess.PIPE, text=True)
        self.addCleanup(display.terminate)
        self.data = self.scratch / "seabattle"
        self.desktop = {"DISPLAY": ":" + display.stdout.readline().strip(), "HOME": self.scratch,
                        "XDG_DATA_HOME": self.scratch, "XDG_RUNTIME_DIR": self.scratch,
                        "LANG": "C.UTF-8", "PATH": os.environ["PATH"]}

    def spawn(self, *command, **options):
        process = self.enterContext(subprocess.Popen(command, **options))
        self.addCleanup(process.kill)
        return process

    def x(self, *command):
        return subprocess.run(command, env=self.desktop, check=True, capture_output=True,
                              text=True, timeout=60).stdout

    def open_window(self, *arguments):
        game = self.spawn(BUILD / "bin/seabattle-gui", *arguments, env=self.desktop)
        self.x("xdotool", "search", "--sync", "--onlyvisible", "--name", "Sea Battle",
               "windowfocus", "--sync")
        return game

    def press_until(self, keys, condition):
        """Presses again and again, since the window may not be ready for the first."""
        return until(lambda: condition() or not self.x("xdotool", "key", *keys) and condition(),
                     lambda: f"an effect of {keys}")

    def click_until(self, place, condition):
        """The place is a share of the window's width, and one of its height."""
        window = self.x("xdotool", "getwindowfocus").strip()
        size = self.x("xdotool", "getwindowgeometry", window).split()[-1].split("x")
        point = [str(int(share * int(length))) for share, length in zip(place, size)]
        self.x("xdotool", "mousemove", "--window", window, *point)
        until(lambda: condition() or self.x("xdotool", "click", "1"),
              lambda: f"an effect of a click at {point}")


class Alone(Windowed):
    def saved(self):
        files = list(self.data.glob("unfinished/*.json"))
        return json.loads(files[0].read_text()) if files else {"shots": []}

    def test_a_game_survives_a_crash_and_needs_no_sound_device(self):
        game = self.open_window()
        self.x("xdotool", "key", "Return", "r", "Return")
        self.press_until(["Return", "Right"], lambda: len(self.saved()["shots"]) >= 3)
        self.assertIsNone(game.poll())
        game.kill()
        game.wait()
        before = self.saved()

        game = self.open_window()
        self.press_until(["Return", "Down"], lambda: self.saved()["shots"] != before["shots"])
        self.x("xdotool", "key", "ctrl+q")
        self.assertEqual(game.wait(60), 0)
        after = self.saved()
        self.assertEqual(after["shots"][:len(before["shots"])], before["shots"])
        self.assertEqual((after["ships"], after["enemy"]), (before["ships"], before["enemy"]))

    def use_letters_under(self, layouts):
        r_key, g_key, q_key, control, alt = "27", "42", "24", "37", "64"
        self.x("setxkbmap", layouts)
        game = self.open_window()
        # Alt+G opens the Game menu, whose fifth item starts a game with the computer.
        self.x("xdotool", "key", f"{alt}+{g_key}", *["Down"] * 4, "Return", r_key)
        until(lambda: len(self.saved().get("ships", [])) == 20, self.saved)
        self.x("xdotool", "key", f"{control}+{q_key}")
        self.assertEqual(game.wait(60), 0)

    def test_letters_work_with_only_a_cyrillic_layout(self):
        self.use_letters_under("ua")

    def test_letters_work_with_a_latin_layout_in_reserve(self):
        self.use_letters_under("ua,us")

    def test_a_signal_tells_the_other_player_as_closing_does(self):
        host = self.spawn(BUILD / "bin/seabattle", "host", "--listen", "127.0.0.1:0", "--bot",
                          "easy", "--time-limit", "8", "--record", self.scratch / "games",
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        game = self.open_window(host.stdout.readline())
        self.x("xdotool", "search", "--sync", "--name", "Place your ships")
        game.terminate()
        self.assertEqual((game.wait(60), host.wait(60)), (0, 0))
        self.assertEqual(json.loads((self.scratch / "games").read_text())["reason"], "resigned")

    def test_what_is_neither_a_file_nor_a_link_is_wrong_usage(self):
        result = subprocess.run([BUILD / "bin/seabattle-gui", "missing.jsonl"], env=self.desktop,
                                capture_output=True, text=True)
        self.assertEqual(result.returncode, 2)
        self.assertIn('"missing.jsonl" is neither a file nor an invitation', result.stderr)


class WithScreenReader(Windowed):
    def setUp(self):
        super().setUp()
        bus = self.spawn("dbus-daemon", "--session", "--nofork", "--print-address",
                         env=self.desktop, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                         text=True)
        self.desktop.update(DBUS_SESSION_BUS_ADDRESS=bus.stdout.readline().strip(),
                            QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1")
        heard = self.scratch / "heard"
        self.heard = heard.read_text
        with heard.open("w") as output:
            self.spawn(sys.executable, "-B", "-u", ROOT / "tests/outside/screen_reader.py",
                       env=self.desktop, stdout=output)
        until(self.heard, lambda: "the screen reader")
        self.open_window()

    def test_cells_and_results_reach_the_accessibility_bus(self):
        self.x("xdotool", "key", "Return")
        self.press_until(["Right", "Left"], lambda: "in hand" in self.heard())
        self.assertRegex(self.heard(), "[AB]1, ship of 4 cells, in hand, across")
        self.x("xdotool", "key", "r", "Return")
        self.press_until(["Down", "Up"], lambda: "A2, unknown" in self.heard())
        self.press_until(["Return"], lambda: " at A1" in self.heard())

    def test_rules_are_chosen_and_a_salvo_is_aimed_by_ear(self):
        self.x("xdotool", "key", "ctrl+r")
        self.x("xdotool", "search", "--sync", "--onlyvisible", "--name", "Choose the rules",
               "windowfocus", "--sync")
        self.x("xdotool", "key", "Down", "Down", "Return")
        settings = self.data / "settings.json"
        until(lambda: settings.exists() and "turn=salvo" in settings.read_text(),
              lambda: "the remembered rules")
        self.x("xdotool", "search", "--onlyvisible", "--name", "Sea Battle",
               "windowfocus", "--sync")
        self.x("xdotool", "key", "Return", "r", "Return")
        until(lambda: "aim 5 shots" in self.heard(), self.heard)
        # A reader fetches the text after it has changed, so the next key must wait for that.
        self.x("xdotool", "key", "Return")
        until(lambda: "Aimed: 1 of 5" in self.heard(), self.heard)
        self.x("xdotool", "key", *["Right", "Return"] * 4, "f")
        until(lambda: "Your salvo: " in self.heard(), self.heard)

    def test_the_adviser_reads_out_its_shot_and_a_conflict(self):
        self.press_until(["Tab"], lambda: "Adviser" in self.heard())
        self.x("xdotool", "key", "ctrl+d")
        until(lambda: "best shot" in self.heard(), self.heard)
        self.assertRegex(self.heard(), r"[A-J]\d+, unknown, \d+%, best shot")
        # After H on the advised cell the cursor would follow the next advice. Space holds it.
        hit = ["space"] * 2
        self.x("xdotool", "key", *["Left", "Up"] * 9, *hit, "Right", "Down", *hit)
        until(lambda: "the hits at A1 and B2 touch at a corner" in self.heard(), self.heard)


class WithBrowser(Windowed, PlayTest):
    def test_a_browser_knocks_is_let_in_and_both_play_to_the_end(self):
        port = free_port()
        self.open_window("--listen", f"127.0.0.1:{port}", "--player", "Ann")
        self.x("xdotool", "key", "ctrl+n")
        until(lambda: is_listening(port), lambda: "the server")
        tab = self.open(f"http://home.test:{port}/")
        tab.sign("Bob")
        tab.click("#knock")
        self.click_until(LET_IN, lambda: tab.texts("[data-stage=placing]"))
        tab.place_at_random()
        self.x("xdotool", "key", "r", "Return")
        tab.shoot()
        history = self.data / "history.jsonl"
        sweep = (["Return", "Right"] * 10 + ["Left"] * 9 + ["Down"]) * 10 + ["Up"] * 9
        self.press_until(["--delay", "3", *sweep], history.exists)
        tab.stage("finished")
        game = json.loads(history.read_text())
        self.assertEqual((game["players"], game["reason"]), (["Ann", "Bob"], "sunk"))
        tab.expect("body", ["You lose", "You win"][game["winner"]])

    def test_the_page_of_play_is_the_windows_guest_and_then_its_host(self):
        tab = self.play()
        port = free_port()
        window = self.open_window("--listen", f"127.0.0.1:{port}", "--player", "Ann")
        self.x("xdotool", "key", "ctrl+n")
        until(lambda: is_listening(port), lambda: "the server")
        self.connect(tab, f"127.0.0.1:{port}")
        self.click_until(LET_IN, lambda: tab.texts("[data-stage=placing]"))
        window.terminate()
        tab.expect("#headline", "You win!")
        window.wait(60)
        tab.click("#new-game")

        self.open_window(self.create_server(tab, "Bob"), "--player", "Ann")
        tab.place_at_random()
        self.press_until(["r", "Return"], lambda: tab.texts("[data-stage=my-turn]"))
        tab.expect("#enemy h2", "Ann")
        tab.shoot(1)
        tab.expect("#shots", "A1")
