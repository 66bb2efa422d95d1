"""The installed completions, in real shells."""

import os
import pty
import re
import select
import subprocess

from install_support import PROGRAMS, InstalledTest, output

# What is typed before Tab, and the one word that fits.
CASES = {
    "seabattle tou": "tournament",
    "seabattle --ver": "--version",
    "seabattle match --tra": "--transcript",
    "seabattle match --json exp": "expert",
    "seabattle match easy gam": "games.jsonl",
    "seabattle match --repeat-shot fo": "forfeit",
    "seabattle match --rules has": "hasbro",
    "seabattle match --record ga": "games.jsonl",
    "seabattle tournament --bots e": "entrants",
    "seabattle replay gam": "games.jsonl",
    "seabattle join --computer med": "medium",
    "seabattle bench --instructions po": "portable",
    "seabattle-bot --level h": "hard",
    "seabattle-bot --mem": "--memory",
    "seabattle-gui --pl": "--player",
    "seabattle-gui gam": "games.jsonl",
}


class Completion(InstalledTest):
    def setUp(self):
        self.folder = self.scratch / self.id()
        (self.folder / "entrants").mkdir(parents=True)
        (self.folder / "games.jsonl").touch()
        self.environment = {"PATH": f"{self.prefix}/bin:{os.defpath}", "HOME": self.scratch,
                            "TERM": "dumb", "SHARE": self.share, "LANG": "C.UTF-8"}
        self.cases = {typed: word for typed, word in CASES.items() if typed.split()[0] in PROGRAMS}

    def check_at_a_terminal(self, shell, setup):
        """Types each line and Tab, then has the shell print what the line has become."""
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        process = self.enterContext(subprocess.Popen(
            shell, stdin=theirs, stdout=theirs, stderr=theirs, cwd=self.folder,
            env=self.environment, start_new_session=True))
        self.addCleanup(process.kill)
        os.close(theirs)

        def answer(keys):
            os.write(ours, keys.encode())
            screen = ""
            while not (found := re.search(r"got<([^%>]*)>.*ready:", screen, re.DOTALL)):
                self.assertTrue(select.select([ours], [], [], 60)[0], screen)
                screen += os.read(ours, 4096).decode()
            return found[1].rstrip("/")

        answer(f"{setup}; PS1=ready:; show() {{ printf 'got<%s>\\n' \"$*\"; }}; show\n")
        for typed, word in self.cases.items():
            # Ctrl+A goes to the start of the line.
            self.assertEqual(answer(f"{typed}\t\x01show \n"), f"{typed.rpartition(' ')[0]} {word}")
        self.assertEqual(answer("seabattle-bot --level=m\t\x01show \n"),
                         "seabattle-bot --level=medium")

    def test_bash(self):
        self.check_at_a_terminal(["bash", "--norc", "-i"],
                                 'for f in "$SHARE"/bash-completion/*/*; do . "$f"; done')

    def test_zsh(self):
        self.check_at_a_terminal(["zsh", "-f", "-i"], 'fpath+=("$SHARE/zsh/site-functions"); '
                                 "bindkey -e; autoload compinit; compinit -u -D")

    def test_fish(self):
        script = 'set fish_complete_path "$SHARE/fish/vendor_completions.d"; complete -C $argv[1]'
        for typed, word in self.cases.items():
            offers = output("fish", "--no-config", "-c", script, typed, cwd=self.folder,
                            env=self.environment)
            self.assertEqual([line.split("\t")[0].rstrip("/") for line in offers.splitlines()],
                             [word], typed)
