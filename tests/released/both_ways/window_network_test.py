"""One version's window plays the other's bot, as guest and as host."""

import socket
import subprocess
from urllib.parse import urlsplit

from both_ways.desktop import DesktopTest
from both_ways.pairing import ReleaseFirst, TodayFirst
from both_ways.proxy import CuttingProxy
from programs import LONGEST_WAIT, PATIENT, read_games, until

SWEEP = (["Return", "Right"] * 10 + ["Left"] * 9 + ["Down"]) * 10 + ["Up"] * 9


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class WindowNetwork:
    def start_bot(self, *command):
        return self.spawn(self.other / "seabattle", *command, "--bot", "medium", "--name", "Bob",
                          "--record", self.scratch / "bob.jsonl", *PATIENT, stdout=subprocess.PIPE)

    def press_until(self, keys, condition, what):
        """Keys that come out of turn do nothing, so they are pressed again and again."""
        def pressed():
            self.press(*keys)
            return condition()

        until(pressed, what)

    def let_in(self):
        """By the mouse, which works in both: only the release gives this button the focus."""
        width, height = self.xdotool("getwindowgeometry", self.window).split()[-1].split("x")
        self.xdotool("mousemove", "--window", self.window, str(int(width) * 70 // 100),
                     str(int(height) * 78 // 100))
        until(lambda: "Place your ships" in self.title() or self.xdotool("click", "1"), "the guest")

    def play_out(self, bot, players):
        self.place_at_random()
        self.press_until(SWEEP, self.history, "the game's end")
        self.close_window()
        self.assertEqual(bot.wait(LONGEST_WAIT), 0)
        [seen_by_window] = self.history()
        [seen_by_bot] = read_games(self.scratch / "bob.jsonl")
        self.assertEqual((seen_by_window["players"], seen_by_window["reason"]), (players, "sunk"))
        for field in "players", "fleets", "shots", "winner", "reason":
            self.assertEqual(seen_by_window[field], seen_by_bot[field])

    def test_the_window_joins_and_resumes_after_a_cut(self):
        bot = self.start_bot("host", "--listen", "127.0.0.1:0")
        link = urlsplit(bot.stdout.readline().strip())
        proxy = self.enterContext(CuttingProxy(link.port))
        self.open_window(self.one, "--player", "Ann", f"http://127.0.0.1:{proxy.port}{link.path}")
        self.play_out(bot, ["Bob", "Ann"])
        self.assertGreater(proxy.connections, 1)

    def test_the_window_hosts_and_lets_a_knocking_guest_in(self):
        port = free_port()
        self.open_window(self.one, "--player", "Ann", "--listen", f"127.0.0.1:{port}")
        self.press("ctrl+n")
        until(lambda: is_listening(port), "the server")
        bot = self.start_bot("join", f"http://127.0.0.1:{port}/")
        self.let_in()
        self.play_out(bot, ["Ann", "Bob"])


class ReleasedWindow(WindowNetwork, ReleaseFirst, DesktopTest):
    pass


class TodaysWindow(WindowNetwork, TodayFirst, DesktopTest):
    pass
