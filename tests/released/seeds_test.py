"""A seed gives the fleets and shots that it gave in the release."""

import json
import subprocess

from programs import DATA, PATIENT, TODAY, ProgramTest, play_of, read_games


def ship_at(index, fleet):
    """The indices of the cells of the ship there."""
    ship = {index}
    for _ in range(3):
        ship |= {other for other in range(100) for cell in ship if fleet[other] == "1"
                 and abs(other // 10 - cell // 10) + abs(other % 10 - cell % 10) == 1}
    return ship


def ask(bot, line):
    print(line, file=bot.stdin, flush=True)
    return bot.stdout.readline().strip()


def arrange(bot):
    return ask(bot, "Arrange!") + "".join(bot.stdout.readline().strip() for _ in range(9))


def sink(fleet, bot):
    """Referees the bot's shots at the fleet, and gives them as "A5"."""
    shots = []
    afloat = {index for index in range(100) if fleet[index] == "1"}
    request = "Shoot!"
    while afloat and len(shots) < 100:
        column, row = ask(bot, request).split()
        shots.append(column + row)
        index = int(row) * 10 + "ABCDEFGHIJ".index(column)
        if index in afloat:
            afloat.remove(index)
            request = "Hit" if ship_at(index, fleet) & afloat else "Kill"
        else:
            request = "Miss\nShoot!"
    return shots


class Seeds(ProgramTest):
    def test_the_bot_places_and_shoots_as_it_did(self):
        lines = (DATA / "seeded_play.txt").read_text().splitlines()
        plays = [line.split() for line in lines if not line.startswith("#")]
        self.assertEqual(len(plays), 15)
        for level, seed, fleet, *shots in plays:
            with self.subTest(level=level, seed=seed):
                bot = self.spawn(TODAY / "seabattle-bot", "--level", level, "--seed", seed,
                                 stdin=subprocess.PIPE, stdout=subprocess.PIPE)
                self.assertEqual(arrange(bot), fleet)
                self.assertEqual(sink(fleet, bot), shots)

    def test_matches_go_as_they_did(self):
        record = self.scratch / "matches.jsonl"
        for first, second, seed in (("easy", "medium", "1"), ("medium", "hard", "2026"),
                                    ("hard", "easy", "18446744073709551615")):
            self.seabattle("match", first, second, "--seed", seed, "--games", "2",
                           "--record", record, *PATIENT)
        self.assertEqual(play_of(read_games(record)), play_of(read_games(DATA / "matches.jsonl")))

    def test_bench_signs_positions_as_it_did(self):
        result = json.loads(self.seabattle("bench", DATA / "positions.txt", "--json").stdout)
        self.assertEqual((result["positions"], result["signature"]), (8, "1f7da59324154ee3"))
