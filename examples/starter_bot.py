#!/usr/bin/env python3
"""A correct Sea Battle bot to start from: it places at random and shoots at random.

    seabattle check "python3 starter_bot.py"
"""

import os
import random
import sys

SIZE = 10
Cell = tuple[int, int]


def random_ship(length: int) -> set[Cell]:
    along, across = random.randrange(SIZE - length + 1), random.randrange(SIZE)
    if random.random() < 0.5:
        return {(along + i, across) for i in range(length)}
    return {(across, along + i) for i in range(length)}


def random_fleet() -> set[Cell]:
    fleet: set[Cell] = set()
    for length in (4, 3, 3, 2, 2, 2, 1, 1, 1, 1):  # Longest first, there is always room.
        ship = random_ship(length)
        while any(abs(x - u) <= 1 and abs(y - v) <= 1 for x, y in ship for u, v in fleet):
            ship = random_ship(length)
        fleet |= ship
    return fleet


def main() -> None:
    # With the seed that a referee gives, a game can be played again.
    random.seed(sys.argv[-1] if len(sys.argv) > 1 else os.environ.get("SEABATTLE_SEED"))
    targets = [(x, y) for x in range(SIZE) for y in range(SIZE)]
    random.shuffle(targets)
    for line in sys.stdin:  # "Miss" and the enemy's shots need no answer.
        command = line.strip()
        if command == "Arrange!":
            fleet = random_fleet()
            for y in range(SIZE):
                print("".join("1" if (x, y) in fleet else "0" for x in range(SIZE)))
        elif command in ("Shoot!", "Hit", "Kill"):
            x, y = targets.pop()
            print("ABCDEFGHIJ"[x], y)
        elif command in ("Win!", "Lose"):
            return
        sys.stdout.flush()  # Without this the referee never sees the answer.


if __name__ == "__main__":
    main()
