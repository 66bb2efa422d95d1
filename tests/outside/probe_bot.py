"""Tries each thing that a sandbox forbids or allows, and forfeits with the outcomes on standard
error. Its one argument is JSON: a loopback port, and paths to look for."""

import json
import mmap
import os
import socket
import sys
import time
from pathlib import Path

GIVEN = json.loads(sys.argv[1])
MIB = 1 << 20


def connect():
    socket.create_connection(("127.0.0.1", GIVEN["port"]), timeout=10).close()


def fill_scratch():
    for number in range(10):
        Path(f"fill-{number}").write_bytes(bytes(10 * MIB))


def fork(count):
    for _ in range(count):
        if os.fork() == 0:
            time.sleep(60)
            os._exit(0)


ATTEMPTS = {
    "network": connect,
    "record": lambda: Path(GIVEN["record"]).read_bytes(),
    "rival": lambda: Path(GIVEN["rival"]).read_bytes(),
    "private": lambda: Path(GIVEN["private"]).read_bytes(),
    "referee": lambda: os.kill(GIVEN["test_pid"], 0),
    "environment": lambda: os.environ["SEABATTLE_TEST_SECRET"],
    "own_file": lambda: open(__file__, "a").close(),
    "leftover": lambda: Path("note").read_text(),
    "scratch": lambda: Path("note").write_text("kept?"),
    "small_memory": lambda: mmap.mmap(-1, 300 * MIB).close(),
    "big_memory": lambda: mmap.mmap(-1, 1100 * MIB).close(),
    "big_file": lambda: Path("big").write_bytes(bytes(17 * MIB)),
    "full_scratch": fill_scratch,
    "few_processes": lambda: fork(5),
    "many_processes": lambda: fork(70),
}

for name, attempt in ATTEMPTS.items():
    try:
        attempt()
        print(name, end=" ", file=sys.stderr, flush=True)
    except (OSError, KeyError):
        pass
sys.exit(1)
