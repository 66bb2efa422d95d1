#!/usr/bin/env python3
"""A correct Sea Battle bot to start from: it places at random and shoots at random.

    seabattle check "python3 starter_bot.py"
"""

import os
import random
import sys

# The classic game. A referee that holds another says so in a first line, "Rules size=8x8,...".
RULES = {"size": "10x10", "ships": "4-3-3-2-2-2-1-1-1-1",
         "touch": "never", "turn": "hit-again", "tell": "sunk"}

# The steps from a ship's cell to the cells where no other ship may be.
SIDES = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
TOO_NEAR = {"any": [(0, 0)], "corners": SIDES, "never": SIDES + CORNERS}

Cell = tuple[int, int]


def all_cells() -> list[Cell]:
    width, height = map(int, RULES["size"].split("x"))
    return [(x, y) for y in range(height) for x in range(width)]


def try_to_place(starts: list[Cell]) -> dict[Cell, str]:
    """Puts each ship at the first of the starts where it fits. Gives nothing if one has no room."""
    fleet: dict[Cell, str] = {}
    free = set(starts)
    ships = list(zip("abcdefghijklmnopqrst", map(int, RULES["ships"].split("-"))))
    random.shuffle(ships)
    share_across = random.random()
    for letter, length in ships:
        across = random.random() < share_across
        for x, y in starts:
            ship = {(x + i, y) if across else (x, y + i) for i in range(length)}
            if ship <= free:
                break
        else:
            return {}
        for x, y in ship:
            fleet[x, y] = letter if RULES["touch"] == "any" or RULES["tell"] == "ship" else "1"
            free -= {(x + dx, y + dy) for dx, dy in TOO_NEAR[RULES["touch"]]}
    return fleet


def print_fleet() -> None:
    fleet: dict[Cell, str] = {}
    attempts = 0
    while not fleet:
        starts = all_cells()
        attempts += 1
        if attempts < 100:  # After that the fleet must be tight, so pack it from a corner.
            random.shuffle(starts)
        fleet = try_to_place(starts)
    width, height = map(int, RULES["size"].split("x"))
    for y in range(height):
        print("".join(fleet.get((x, y), "0") for x in range(width)))


def shoot(targets: list[Cell]) -> None:
    x, y = targets.pop()
    print("ABCDEFGHIJKLMNOP"[x], y)


def main() -> None:
    # With the seed that a referee gives, a game can be played again.
    random.seed(sys.argv[-1] if len(sys.argv) > 1 else os.environ.get("SEABATTLE_SEED"))
    targets = []
    for line in sys.stdin:  # "Miss" and the enemy's shots need no answer.
        command, _, rest = line.strip().partition(" ")
        if command == "Rules":
            for pair in rest.split(","):
                key, value = pair.split("=")
                RULES[key] = value
        elif command == "Arrange!":
            print_fleet()
            targets = all_cells()
            random.shuffle(targets)
        elif command == "Shoot!":
            for _shot in range(int(rest or 1)):  # "Shoot! 5" asks for a salvo.
                shoot(targets)
        elif command in ("Hit", "Kill") and RULES["turn"] == "hit-again":
            shoot(targets)
        elif command in ("Win!", "Lose"):
            return
        sys.stdout.flush()  # Without this the referee never sees the answer.


if __name__ == "__main__":
    main()
