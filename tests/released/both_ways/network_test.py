"""One version is the server, and the other its client."""

import subprocess
from urllib.parse import urlsplit

from both_ways.pairing import ReleaseFirst, TodayFirst
from both_ways.proxy import CuttingProxy
from programs import LONGEST_WAIT, PATIENT, ProgramTest, read_games, until


def course_of(game):
    return {field: game[field] for field in ("players", "fleets", "first", "shots", "winner")}


class Network:
    def start_player(self, programs, name, *command):
        return self.spawn(programs / "seabattle", *command, "--bot", "medium", "--name", name,
                          "--record", self.scratch / name, *PATIENT, stdout=subprocess.PIPE)

    def start_host(self):
        host = self.start_player(self.one, "Ann", "host", "--listen", "127.0.0.1:0")
        return host, host.stdout.readline().strip()

    def start_server(self):
        server = self.spawn(self.one / "seabattle", "serve", "--listen", "127.0.0.1:0",
                            "--record", self.scratch / "server", stdout=subprocess.PIPE)
        return server.stdout.readline().strip()

    def start_proxy(self, link):
        port = urlsplit(link).port
        proxy = self.enterContext(CuttingProxy(port))
        return proxy, link.replace(f":{port}/", f":{proxy.port}/")

    def only_game_in(self, name):
        record = self.scratch / name
        until(lambda: record.read_text().endswith("\n"), f"a game in the record {name}")
        [game] = read_games(record)
        return game

    def expect_one_game(self, processes, records, players=("Ann", "Bob")):
        """All end well, having seen the same game played out, and both versions pass it."""
        for process in processes:
            self.assertEqual(process.wait(LONGEST_WAIT), 0)
        games = [self.only_game_in(name) for name in records]
        self.assertEqual(games[0]["players"], list(players))
        for name, game in zip(records, games):
            self.assertEqual(game["reason"], "sunk")
            self.assertEqual(course_of(game), course_of(games[0]))
            for programs in self.one, self.other:
                self.run_program(programs / "seabattle", "replay", self.scratch / name)

    def test_host_and_join(self):
        host, link = self.start_host()
        guest = self.start_player(self.other, "Bob", "join", link)
        self.expect_one_game([guest, host], ["Ann", "Bob"])

    def test_a_guest_resumes_after_a_cut(self):
        host, link = self.start_host()
        proxy, link = self.start_proxy(link)
        guest = self.start_player(self.other, "Bob", "join", link)
        self.expect_one_game([guest, host], ["Ann", "Bob"])
        self.assertGreater(proxy.connections, 1)

    def meet_on_a_server(self, opener, guest):
        ann = self.start_player(opener, "Ann", "join", "--open", self.start_server())
        bob = self.start_player(guest, "Bob", "join", ann.stdout.readline().strip())
        self.expect_one_game([bob, ann], ["Ann", "Bob", "server"])

    def test_the_other_opens_a_room_on_a_standing_server(self):
        self.meet_on_a_server(opener=self.other, guest=self.one)

    def test_the_other_joins_a_room_on_a_standing_server(self):
        self.meet_on_a_server(opener=self.one, guest=self.other)

    def test_a_game_with_a_servers_computer_resumes_after_a_cut(self):
        proxy, url = self.start_proxy(self.start_server())
        ann = self.start_player(self.other, "Ann", "join", "--open", url, "--computer", "easy",
                                "--clock", "60")
        self.expect_one_game([ann], ["Ann", "server"], players=("Ann", "easy"))
        self.assertGreater(proxy.connections, 1)


class ReleaseServes(Network, ReleaseFirst, ProgramTest):
    pass


class TodayServes(Network, TodayFirst, ProgramTest):
    pass
