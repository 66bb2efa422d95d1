import os
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SEABATTLE_BUILD", ROOT / "build"))
STARTER = ROOT / "examples/starter_bot.py"


def seabattle(*arguments, **options):
    return subprocess.run([BUILD / "bin/seabattle", *arguments], capture_output=True, text=True,
                          **options)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class ScratchTest(unittest.TestCase):
    def setUp(self):
        os.umask(0o022)
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
