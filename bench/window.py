#!/usr/bin/env python3
"""Times the real window from outside, by watching the pixels of a display of its own."""

import ctypes
import mmap
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

GAME = Path(__file__).resolve().parent.parent / "build/bin/seabattle-gui"
WIDTH, HEIGHT = 1170, 690
RUNS = 11
IDLE_SECONDS = 10

# A spot of bare paper, and one inside a cell of the enemy's field, off its marks.
PAPER, ENEMY_CELL = (5, 60), (625, 345)


class Display:
    def __init__(self, folder: Path) -> None:
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder,
             "-nolisten", "tcp", "-noreset"], stdout=subprocess.PIPE, text=True)
        assert self.server.stdout
        os.environ.update(DISPLAY=":" + self.server.stdout.readline().strip(),
                          QT_QPA_PLATFORM="xcb")
        with open(folder / "Xvfb_screen0", "rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        # Starting xdotool for a key would take longer than what is measured.
        self.x11, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.connection = ctypes.c_void_p(self.x11.XOpenDisplay(None))
        self.xtest.XTestFakeMotionEvent(self.connection, -1, *PAPER, 0)

    def press(self, key: str) -> None:
        code = self.x11.XKeysymToKeycode(self.connection, self.x11.XStringToKeysym(key.encode()))
        for down in (True, False):
            self.xtest.XTestFakeKeyEvent(self.connection, code, down, 0)
        self.x11.XFlush(self.connection)

    def pixel(self, spot: tuple[int, int]) -> bytes:
        start = len(self.screen) - 4 * (WIDTH * (HEIGHT - spot[1]) - spot[0])
        return self.screen[start:start + 3]

    def milliseconds_to_change(self, spot: tuple[int, int], act: Callable[[], object]) -> float:
        before, start = self.pixel(spot), time.monotonic()
        act()
        while self.pixel(spot) == before:
            if time.monotonic() > start + 10:
                sys.exit(f"nothing changed at {spot}")
            time.sleep(0.001)
        return 1000 * (time.monotonic() - start)


def processor_nanoseconds(pid: int) -> int:
    return sum(int(file.read_text().split()[0])
               for file in Path(f"/proc/{pid}/task").glob("*/schedstat"))


def measure(display: Display, watch_idle: bool) -> tuple[float, float]:
    """The time to the first picture, and to the hint after one shot, which is near the slowest."""
    games = []
    try:
        up = display.milliseconds_to_change(PAPER, lambda: games.append(subprocess.Popen([GAME])))
        for key in ("Return", "r", "Return", "Return"):
            time.sleep(0.4)
            display.press(key)
        time.sleep(1)
        hint = display.milliseconds_to_change(ENEMY_CELL, lambda: display.press("h"))
        if watch_idle:
            time.sleep(5)  # For the computer's answer.
            before = processor_nanoseconds(games[0].pid)
            time.sleep(IDLE_SECONDS)
            used = (processor_nanoseconds(games[0].pid) - before) / 1e6
            print(f"idle in a game: {used:.1f} ms of processor time in {IDLE_SECONDS} s")
        return up, hint
    finally:
        for game in games:
            game.kill()
            game.wait()
        shutil.rmtree(Path(os.environ["XDG_DATA_HOME"], "seabattle/unfinished"), ignore_errors=True)
        time.sleep(0.3)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_DATA_HOME=folder, XDG_RUNTIME_DIR=folder)
        display = Display(Path(folder))
        try:
            runs = [measure(display, watch_idle=run == 0) for run in range(RUNS)]
        finally:
            display.server.terminate()
            display.server.wait()
    for name, times in zip(("window up", "hint"), zip(*runs)):
        print(f"{name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
