"""One version's window leaves settings, a history and a saved game, and the other's takes them."""

from both_ways.desktop import DesktopTest
from both_ways.pairing import ReleaseFirst, TodayFirst
from programs import until


def name_of(index):
    return f"{'ABCDEFGHIJ'[index % 10]} {index // 10}"


def cells_marked(digit, fleet):
    return [index for index in range(100) if fleet[index] == digit]


def water_clear_of(cells, fleet):
    """The window takes no shot and no note beside a sunk ship."""
    return [index for index in cells_marked("0", fleet)
            if all(abs(index // 10 - cell // 10) > 1 or abs(index % 10 - cell % 10) > 1
                   for cell in cells)]


class WindowFiles:
    def begin_battle(self):
        """Gives the computer's fleet, so that a win takes only twenty shots."""
        self.press("ctrl+p")
        self.place_at_random()
        return until(lambda: self.saved_game().get("enemy"), "the battle")

    def aim_at(self, index):
        self.press(*["Left", "Up"] * 9, *["Right"] * (index % 10), *["Down"] * (index // 10))

    def fire_at(self, indices, own_turn="Your turn"):
        for index in indices:
            self.await_title(own_turn)
            before = self.saved_game()
            self.aim_at(index)
            self.press("Return")
            until(lambda: self.saved_game() != before, f"the shot at {name_of(index)}")

    def test_a_saved_game_is_finished_and_joins_the_history(self):
        self.open_window(self.one, "--player", "Ann")
        self.fire_at(cells_marked("1", self.begin_battle()))
        [earlier] = until(self.history, "the first game in the history")

        enemy = self.begin_battle()
        ships = cells_marked("1", enemy)
        water = water_clear_of(ships[:6], enemy)
        self.fire_at(ships[:5] + water[:1])
        until(lambda: len(self.saved_game()["shots"]) > 6, "the computer's shot")
        self.await_title("Your turn")
        self.aim_at(water[1])
        self.press("space")
        until(lambda: self.saved_game()["notes"], "the note")
        self.close_window()
        saved = self.saved_game()

        self.open_window(self.other, "--player", "Ann")
        self.press("Return")
        self.fire_at(ships[5:6])
        self.assertEqual(self.saved_game()["notes"], [name_of(water[1])])
        self.fire_at(ships[6:])
        until(lambda: len(self.history()) == 2, "the second game in the history")
        self.close_window()

        first, finished = self.history()
        self.assertEqual(first, earlier)
        self.assertEqual(finished["shots"], saved["shots"] + [name_of(cell) for cell in ships[5:]])
        own_fleet, enemy_fleet = finished["fleets"]
        self.assertEqual([name_of(cell) for cell in cells_marked("1", own_fleet)], saved["ships"])
        self.assertEqual((enemy_fleet, finished["date"]), (enemy, saved["date"]))
        self.assertEqual((finished["winner"], finished["reason"]), (0, "sunk"))
        self.assertEqual(self.saved_game(), {})
        for programs in self.one, self.other:
            self.run_program(programs / "seabattle", "replay", self.data / "history.jsonl")

    def choose_setting(self, menu, item, key, value):
        """Both count from 0, in the Settings menu and in the one that opens from it."""
        self.press("alt+s", *["Down"] * menu, "Right", *["Down"] * item, "Return")
        until(lambda: self.settings().get(key) == value, f"{key} to be {value}")

    def test_settings_take_effect(self):
        self.open_window(self.one)
        self.xdotool("windowsize", "--sync", self.window, "900", "600")
        self.press("shift+Tab", "shift+Tab", "ctrl+a", *"Olya", "ctrl+m")
        self.choose_setting(1, 2, "level", "hard")
        self.choose_setting(2, 2, "clock", 30)
        self.choose_setting(3, 2, "theme", "dark")
        self.choose_setting(4, 2, "language", "uk")
        self.close_window()
        chosen = self.settings()
        self.assertEqual((chosen["name"], chosen["muted"]), ("Olya", True))

        self.open_window(self.other)
        self.assertEqual(self.title(), "Морський бій")
        self.assertIn("900x600", self.xdotool("getwindowgeometry", self.window))
        # The key turns the sound on only in a window that knows that it is off.
        self.press("ctrl+m")
        until(lambda: self.settings()["muted"] is False, "the sound to be on")
        self.press("ctrl+p", "r", "Return")
        enemy = until(lambda: self.saved_game().get("enemy"), "the battle")
        self.fire_at(cells_marked("1", enemy), own_turn="Ваш хід")
        [game] = until(self.history, "the game in the history")
        self.assertEqual(game["players"], ["Olya", "hard"])
        self.close_window()
        for key in "name", "level", "clock", "theme", "language":
            self.assertEqual(self.settings()[key], chosen[key])


class ReleaseWrites(WindowFiles, ReleaseFirst, DesktopTest):
    pass


class TodayWrites(WindowFiles, TodayFirst, DesktopTest):
    pass
