"""The fields of every --json result. More may come, but none may go or change its type."""

import json

from programs import DATA, PATIENT, TODAY, ProgramTest, read_games
from shapes import Either, departures

# A bot that exits before it has placed a fleet.
CRASHER = "sh -c 'exit 3'"

EMPTY = ()
INTERVAL = (float, float)

MATCH = {"players": (str, str), "games": int, "wins": (int, int), "score": float,
         "interval": INTERVAL, "seed": int, "forfeits": EMPTY}
FORFEIT = {"player": int, "reason": str, "count": int, "first_game": int, "detail": str}
SPRT = {"elo0": float, "elo1": float, "llr": float, "decision": str}

REQUIREMENTS = {"fleet": str, "format": str, "repeats": str, "flushing": str, "time": str,
                "exit-status": str, "end-of-input": str}
CHECK = {"bot": str, "games": int, "seed": int, "passed": bool, "requirements": REQUIREMENTS,
         "failures": EMPTY, "warnings": EMPTY}
FAILURE = {"requirement": str, "what": str, "cause": str, "transcript": str, "repeat": str}

MISSES = {"mean": float, "at_least": bool}
STANDING = {"name": str, "elo": float, "interval": INTERVAL, "games": int, "wins": int,
            "misses_as_shooter": MISSES, "misses_as_placer": MISSES, "forfeits": {},
            "games_with_faults": int, "shot_ms": {"mean": float, "p99": float, "longest": float}}
REPORT = {"title": str, "games": int, "duplicates": int, "missing": EMPTY,
          "standings": [STANDING], "cross_table": [[int]]}
GAP = {"tournament": str, "games": int, "what": [str]}

SHOT = {"player": int, "shot": str, "answer": str, "chance": float, "best": str,
        "best_chance": float}
REPLAY = {"game": int, "players": (str, str), "winner": int, "reason": str, "problem": None,
          "shots": [SHOT]}

ANALYSIS = {"fleets": int, "cells": (int,) * 100, "best": str}

RATED = {"games": int, "misses": float, "interval": INTERVAL}
RATING = {"bot": str, "seed": int, "shooting": [RATED | {"fleets": str}],
          "placing": [RATED | {"level": str}]}

BENCH = {"positions": int, "instruction_set": str, "threads": int, "milliseconds": float,
         "signature": str}


class Fields(ProgramTest):
    def expect(self, shape, *arguments, **options):
        """Runs a command that prints one line of JSON, checks its shape and returns it."""
        [line] = self.seabattle(*arguments, "--json", **options).stdout.splitlines()
        result = json.loads(line)
        self.assertEqual(list(departures(result, shape)), [])
        return result

    def test_match(self):
        self.expect(MATCH, "match", "easy", "medium", "--games", "2", *PATIENT)

    def test_match_with_a_sequential_test(self):
        result = self.expect(MATCH | {"sprt": SPRT},
                             "match", "easy", "medium", "--sprt", "--games", "2", *PATIENT)
        self.assertEqual(result["sprt"]["decision"], "undecided")

    def test_match_with_a_forfeit(self):
        result = self.expect(MATCH | {"forfeits": [FORFEIT]}, "match", "easy", CRASHER, *PATIENT)
        self.assertEqual(result["forfeits"][0]["reason"], "crash")

    def test_match_that_nobody_wins(self):
        self.expect(MATCH | {"score": None, "forfeits": [FORFEIT | {"player": None}]},
                    "match", CRASHER, CRASHER, *PATIENT)

    def test_check_that_passes(self):
        result = self.expect(CHECK, "check", "easy", "--games", "6", "--seed", "1", *PATIENT)
        self.assertEqual({result["requirements"][name] for name in REQUIREMENTS}, {"passed"})

    def test_check_that_fails(self):
        result = self.expect(CHECK | {"failures": [FAILURE]},
                             "check", CRASHER, "--games", "1", *PATIENT, status=1)
        self.assertLessEqual({"failed", "not-reached"}, set(result["requirements"].values()))

    def test_check_that_warns(self):
        same_fleet = f"'{TODAY}/seabattle-bot' --level easy --seed 1"
        self.expect(CHECK | {"warnings": [str]},
                    "check", same_fleet, "--games", "6", "--seed", "1", *PATIENT)

    def test_tournament(self):
        self.expect(REPORT, "tournament", "a=easy", "b=easy", "--games", "6", "--seed", "1",
                    "--record", self.scratch / "cup.jsonl", *PATIENT)

    def test_tournament_with_a_bot_that_never_shoots(self):
        idle = STANDING | {"misses_as_shooter": None, "misses_as_placer": None, "shot_ms": None}
        self.expect(REPORT | {"standings": (idle, idle | {"forfeits": {"crash": int}})},
                    "tournament", "easy", f"crasher={CRASHER}", "--games", "1",
                    "--record", self.scratch / "cup.jsonl", *PATIENT)

    def test_report(self):
        self.expect(REPORT, "report", DATA / "whole_tournament.jsonl")

    def test_report_with_games_missing(self):
        maybe = Either(MISSES, None)
        standing = STANDING | {"misses_as_shooter": maybe, "misses_as_placer": maybe}
        self.expect(REPORT | {"missing": [GAP], "standings": [standing]},
                    "report", DATA / "stopped_tournament.jsonl")

    def test_replay(self):
        self.expect(REPLAY, "replay", DATA / "matches.jsonl")

    def test_replay_that_fails_the_audit(self):
        game = read_games(DATA / "matches.jsonl")[0] | {"winner": None}
        self.expect(REPLAY | {"winner": None, "problem": str},
                    "replay", "-", input=json.dumps(game), status=1)

    def test_analyze(self):
        self.expect(ANALYSIS, "analyze", input="." * 100)

    def test_analyze_where_no_fleet_fits(self):
        self.expect(ANALYSIS | {"best": None, "reason": str}, "analyze", input="o" * 100)

    def test_rate(self):
        self.expect(RATING, "rate", "easy", "--games", "2", *PATIENT)

    def test_rate_on_one_given_fleet(self):
        fleets = self.scratch / "fleets.txt"
        fleets.write_text(read_games(DATA / "matches.jsonl")[0]["fleets"][0])
        row = RATED | {"fleets": str, "interval": None}
        self.expect(RATING | {"shooting": [row], "placing": EMPTY},
                    "rate", "easy", "--fleets", fleets, *PATIENT)

    def test_bench(self):
        self.expect(BENCH, "bench", DATA / "positions.txt")
