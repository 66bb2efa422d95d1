import subprocess
import tempfile
import unittest
from pathlib import Path

from support import BUILD

PROGRAMS = [name for name in ("seabattle", "seabattle-bot", "seabattle-gui")
            if (BUILD / "bin" / name).exists()]
needs_window = unittest.skipUnless("seabattle-gui" in PROGRAMS, "built without the window")


def output(*command, **options):
    """What a command prints. It must succeed."""
    result = subprocess.run(command, capture_output=True, text=True, **options)
    if result.returncode != 0:
        raise AssertionError(f"{command}: {result.returncode}\n{result.stdout}{result.stderr}")
    return result.stdout


class InstalledTest(unittest.TestCase):
    """Installs the build once for the class, into a prefix with a space in it."""

    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.prefix = cls.scratch / "my games"
        cls.share = cls.prefix / "share"
        # A whole install would overwrite the manifest by which a person undoes their own.
        for component in ("cli", "gui", "dev"):
            output("cmake", "--install", BUILD, "--prefix", cls.prefix.name,
                   "--component", component, cwd=cls.scratch, umask=0o022)
