import json
import os
import shutil
import socket
import textwrap
from pathlib import Path

from support import STARTER, ScratchTest, seabattle


class Sandbox(ScratchTest):
    def succeeded(self, *options):
        """What the probing bot managed to do in each of two games."""
        probe = shutil.copyfile(Path(__file__).with_name("probe_bot.py"), self.scratch / "probe.py")
        rival = shutil.copyfile(STARTER, self.scratch / "rival.py")
        private, record = self.scratch / "private", self.scratch / "record"
        private.write_text("marks")
        with socket.create_server(("127.0.0.1", 0)) as listener:
            given = json.dumps({"port": listener.getsockname()[1], "record": str(record),
                                "rival": str(rival), "private": str(private),
                                "test_pid": os.getpid()})
            result = seabattle("tournament", f"probe=python3 {probe} '{given}'", f"python3 {rival}",
                               "--games", "2", "--jobs", "1", "--time-limit", "60",
                               "--record", record, *options, cwd=self.scratch,
                               env={**os.environ, "SEABATTLE_TEST_SECRET": "1"})
        self.assertEqual(result.returncode, 0, result.stderr)
        games = [json.loads(line) for line in record.read_text().splitlines()]
        self.assertTrue(all(game["fleets"][1] for game in games), "the rival must still run")
        return [set(game["detail"].rpartition("| ")[2].split()) for game in games]

    def test_every_limit_holds(self):
        allowed = {"scratch", "small_memory", "few_processes"}
        self.assertEqual(self.succeeded("--sandbox"), [allowed, allowed])

    def test_the_probe_does_all_that_without_a_sandbox(self):
        self.assertEqual(len(self.succeeded()[1]), 15)

    def test_bots_share_an_interpreter_and_may_open_their_streams_by_name(self):
        (self.scratch / "python").symlink_to("/usr/bin/python3")
        opening = "import sys\nsys.stdin = open('/dev/stdin')\n"
        for name in "abc":
            (self.scratch / f"{name}.py").write_text(opening + STARTER.read_text())
        result = seabattle("tournament", "a=./python a.py", "b=env /usr/bin/python3 b.py",
                           "c=python3 c.py", "--sandbox", "--games", "1", "--time-limit", "60",
                           "--record", "record", cwd=self.scratch)
        self.assertEqual(result.returncode, 0, result.stderr)
        games = (self.scratch / "record").read_text().splitlines()
        self.assertEqual([json.loads(game)["reason"] for game in games], ["sunk"] * 3)

    def play(self, opening):
        """One sandboxed game of a starter bot that begins with this code."""
        (self.scratch / "bot.py").write_text(textwrap.dedent(opening) + STARTER.read_text())
        result = seabattle("match", "python3 bot.py", "easy", "--sandbox", "--time-limit", "60",
                           "--record", "record", cwd=self.scratch)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads((self.scratch / "record").read_text())

    def test_memory_is_limited_for_the_bot_as_a_whole(self):
        game = self.play("""
            import os, time
            os.fork()
            held = b"x" * (600 << 20)
            time.sleep(3600)
            """)
        self.assertEqual(game["reason"], "crash")
        self.assertIn("more than 1024 MiB of memory", game["detail"])

    def test_memory_that_its_processes_share_counts_once(self):
        game = self.play("""
            import os, time
            held = b"x" * (100 << 20)
            for _ in range(12):
                if os.fork() == 0:
                    time.sleep(3600)
            time.sleep(0.3)
            """)
        self.assertEqual(game["reason"], "sunk")

    def test_numerical_libraries_are_told_of_one_core(self):
        game = self.play("""
            import os
            for library in "OPENBLAS", "OMP", "MKL":
                assert os.environ[library + "_NUM_THREADS"] == "1"
            """)
        self.assertEqual(game["reason"], "sunk", game.get("detail"))

    def test_a_folder_bot_starts_in_its_folder(self):
        folder = self.scratch / "ann"
        folder.mkdir()
        shutil.copyfile(STARTER, folder / "main.py")
        (folder / "run").write_text("#!/bin/sh\nexec python3 main.py\n")
        (folder / "run").chmod(0o755)
        for command in (["check", "ann", "--only", "1"], ["rate", "ann", "--games", "1"]):
            result = seabattle(*command, "--sandbox", "--time-limit", "60", cwd=self.scratch)
            self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_a_folder_that_would_show_the_record_is_refused(self):
        result = seabattle("tournament", f"ls {self.scratch}", "easy", "--sandbox",
                           "--record", self.scratch / "record")
        self.assertEqual(result.returncode, 2)
        self.assertIn("which would show it", result.stderr)

    def test_no_game_is_played_if_bubblewrap_is_missing_or_fails(self):
        def refusal():
            result = seabattle("match", "easy", "easy", "--sandbox",
                               env={**os.environ, "PATH": str(self.scratch)})
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            return result.stderr

        self.assertIn("not installed", refusal())
        broken = self.scratch / "bwrap"
        broken.write_text("#!/bin/sh\necho no namespaces >&2\nexit 1\n")
        broken.chmod(0o755)
        self.assertIn("no namespaces", refusal())
        self.assertNotIn("AppArmor", refusal())
        broken.write_text("#!/bin/sh\necho 'bwrap: loopback: Failed RTM_NEWADDR: Operation not "
                          "permitted' >&2\nexit 1\n")
        self.assertRegex(refusal(), r"(?s)cause is AppArmor.*apparmor_parser")
