"""The released window refuses games under other rules, and says that versions differ."""

import json
import subprocess
from pathlib import Path

from both_ways.desktop import DesktopTest
from both_ways.pairing import RELEASE
from programs import LONGEST_WAIT, PATIENT, TODAY, until

NEWER = "is from a newer version of Sea Battle, and is left as it is"


class OtherRules(DesktopTest):
    def setUp(self):
        super().setUp()
        bus = self.spawn("dbus-daemon", "--session", "--nofork", "--print-address",
                         env=self.desktop, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.desktop.update(DBUS_SESSION_BUS_ADDRESS=bus.stdout.readline().strip(),
                            QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1")
        self.data.mkdir()

    def shown(self):
        # A page that turns while it is being read ends the script early.
        return subprocess.run(["/usr/bin/python3", Path(__file__).with_name("window_texts.py")],
                              env=self.desktop, capture_output=True, text=True,
                              timeout=LONGEST_WAIT).stdout

    def await_text(self, words):
        until(lambda: words in self.shown(), f'"{words}" in the window')

    def test_it_takes_no_seat_in_their_room(self):
        bot = ("--bot", "easy", *PATIENT)
        host = self.spawn(TODAY / "seabattle", "host", "--listen", "127.0.0.1:0", "--rules",
                          "hasbro", *bot, stdout=subprocess.PIPE)
        link = host.stdout.readline().strip()
        self.open_window(RELEASE, link)
        self.await_text("runs another version of Sea Battle")
        self.seabattle("join", link, *bot)
        self.assertEqual(host.wait(LONGEST_WAIT), 0)

    def test_it_leaves_their_saved_game_alone_and_keeps_the_choice(self):
        # With the classic board and fleet, these are the easiest rules to misread.
        rules = "size=10x10,ships=4-3-3-2-2-2-1-1-1-1,touch=never,turn=one-shot,tell=sunk"
        (self.data / "settings.json").write_text(json.dumps({"format": 1, "rules": rules}))
        self.open_window(TODAY)
        self.press("ctrl+p")
        self.place_at_random()
        until(lambda: self.saved_game().get("enemy"), "the battle")
        self.close_window()
        saved = self.saved_game()
        self.assertEqual((saved["format"], saved["rules"]), (2, rules))

        self.open_window(RELEASE)
        self.await_text(NEWER)
        self.assertNotIn("settings.json", self.shown())
        self.press("ctrl+m")
        until(lambda: self.settings().get("muted"), "the release to write its settings")
        self.close_window()
        self.assertEqual((self.saved_game(), self.settings()["rules"]), (saved, rules))

    def test_it_shows_none_of_their_records(self):
        self.seabattle("match", "easy", "easy", "--rules", "turn=one-shot", *PATIENT,
                       "--record", self.data / "history.jsonl")
        self.open_window(RELEASE)
        self.press("ctrl+h")
        self.await_text("a newer version of Sea Battle wrote this game")
