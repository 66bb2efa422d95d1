"""The released command line refuses games under other rules, and says that versions differ."""

import subprocess

from both_ways.pairing import RELEASE
from programs import LONGEST_WAIT, PATIENT, TODAY, ProgramTest, read_games

# The first has the classic board and fleet, so it is the easiest to misread.
RULE_SETS = ("turn=one-shot", "hasbro", "salvo", "8x8")
BOT = ("--bot", "easy", *PATIENT)


class OtherRules(ProgramTest):
    def start(self, programs, *command):
        process = self.spawn(programs / "seabattle", *command, stdout=subprocess.PIPE)
        return process, process.stdout.readline().strip()

    def refusal_of(self, programs, *command):
        """Gives all that it printed."""
        result = subprocess.run([programs / "seabattle", *command], capture_output=True, text=True,
                                timeout=LONGEST_WAIT)
        self.assertNotEqual(result.returncode, 0, result.stdout)
        return result.stdout + result.stderr

    def test_their_records_are_neither_read_nor_added_to(self):
        for rules in RULE_SETS:
            record = self.scratch / f"{rules}.jsonl"
            self.seabattle("match", "easy", "easy", "--rules", rules, "--record", record, *PATIENT)
            written = record.read_bytes()
            for command in (("replay", record), ("report", record),
                            ("match", "easy", "easy", "--record", record)):
                with self.subTest(rules=rules, command=command[0]):
                    self.assertIn("newer version", self.refusal_of(RELEASE, *command))
            self.assertEqual(record.read_bytes(), written)

    def expect_to_keep_the_seat(self, *command):
        record = self.scratch / "host.jsonl"
        host, link = self.start(TODAY, *command, *BOT, "--record", record)
        self.assertIn("newer version", self.refusal_of(RELEASE, "join", link, *BOT))
        self.seabattle("join", link, *BOT, "--name", "Bob")
        self.assertEqual(host.wait(LONGEST_WAIT), 0)
        game = read_games(record)[-1]
        self.assertEqual((game["players"][1], game["reason"]), ("Bob", "sunk"))

    def test_a_released_guest_is_refused_and_takes_no_seat(self):
        _, url = self.start(TODAY, "serve", "--listen", "127.0.0.1:0")
        for rules in RULE_SETS:
            with self.subTest(rules=rules):
                self.expect_to_keep_the_seat("host", "--listen", "127.0.0.1:0", "--rules", rules)
                self.expect_to_keep_the_seat("join", url, "--open", "--rules", rules)

    def test_a_released_server_opens_no_room_for_them(self):
        _, url = self.start(RELEASE, "serve", "--listen", "127.0.0.1:0")
        for rules in RULE_SETS:
            for opponent in (), ("--computer", "easy"):
                said = self.refusal_of(TODAY, "join", url, "--open", "--rules", rules, *opponent,
                                       *BOT)
                self.assertIn("version 1 of the protocol, and the client version 2", said)
                self.assertNotIn("http://", said)

    def test_a_released_host_seats_no_guest_who_wants_them(self):
        host, link = self.start(RELEASE, "host", "--listen", "127.0.0.1:0", *BOT)
        self.assertIn("version", self.refusal_of(TODAY, "join", link, "--rules", "hasbro", *BOT))
        self.seabattle("join", link, "--rules", "classic", *BOT)
        self.assertEqual(host.wait(LONGEST_WAIT), 0)
