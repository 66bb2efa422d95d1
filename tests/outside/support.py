import os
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


class ScratchTest(unittest.TestCase):
    def setUp(self):
        os.umask(0o022)
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
