"""The whole of `seabattle bench`, which is too slow for the quick tests."""

import json

from programs import ProgramTest


class Bench(ProgramTest):
    def test_the_built_in_games_keep_the_released_signature(self):
        result = json.loads(self.seabattle("bench", "--json").stdout)
        self.assertEqual((result["positions"], result["signature"]), (571, "62e0b7ec95095f01"))
