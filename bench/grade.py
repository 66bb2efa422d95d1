#!/usr/bin/env python3
"""Grades an invented class, and then grades it again after one resubmission.

Usage: bench/grade.py STUDENTS [--tiny] [options of seabattle grade]

With --tiny every bot is a few lines of C, so that a very large class is done in minutes.
"""

import os
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CPP, PYTHON, JAVA = ((ROOT / "examples" / name).read_text()
                     for name in ("starter_bot.cpp", "starter_bot.py", "StarterBot.java"))
MAKEFILE = "bot: main.cpp\n\tg++ -std=c++20 -O2 main.cpp -o bot\n"
CMAKE = ("cmake_minimum_required(VERSION 3.12)\nproject(lab CXX)\nset(CMAKE_CXX_STANDARD 20)\n"
         "add_executable(bot main.cpp)\n")

# It finishes wounded ships and skips their borders, so it is as strong as easy: the costliest case.
HUNTER = CPP.replace("#include <random>", "#include <random>\n#include <set>").replace(
    "  // Words that", """  std::set<int> wounded;
  int last = 0;
  const auto is_near = [&](int cell, auto how) {
    return std::ranges::any_of(wounded, [&](int hit) {
      return how(std::abs(cell % 10 - hit % 10), std::abs(cell / 10 - hit / 10));
    });
  };
  const auto hunt = [&](const std::string& word) {
    if (word != "Shoot!") wounded.insert(last);
    std::erase_if(targets, [&](int cell) {
      return is_near(cell, [&](int x, int y) {
        return x * y == 1 || (word == "Kill" && x + y == 1);
      });
    });
    if (word == "Kill") wounded.clear();
    const auto next = std::ranges::find_if(targets, [&](int cell) {
      return is_near(cell, [](int x, int y) { return x + y == 1; });
    });
    if (next != targets.end()) std::swap(*next, targets.back());
    last = targets.back();
    shoot(targets, rules);
  };
  // Words that""").replace("i) shoot(targets, rules);", "i) hunt(word);").replace(
    "      shoot(targets, rules);", "      hunt(word);")

KINDS: list[dict[str, str]] = [
    {"main.cpp": HUNTER},
    {"main.py": PYTHON},
    {"lab/main.cpp": CPP, "lab/Makefile": MAKEFILE},
    {"main.cpp": HUNTER, "CMakeLists.txt": CMAKE},
    {"StarterBot.java": JAVA},
    {"main.cpp": CPP.replace("seed_from(argc, argv));", "time(nullptr));")},
    {"main.py": PYTHON},
    {"main.cpp": HUNTER, "Makefile": "all:\n\tfalse\n"},
    {"main.cpp": CPP.replace("targets.pop_back();", "")},
    {"main.cpp": CPP + "typo"},
]

TINY = r"""#include <stdio.h>
#include <string.h>
int main(void) {
  char word[99];
  for (int n = 0; scanf("%98s", word) == 1 && !strstr("Win!Lose", word); fflush(stdout)) {
    if (!strcmp(word, "Arrange!")) printf("1111011100\n%010d\n1110110110\n%010d\n", 0, 0);
    if (!strcmp(word, "Arrange!")) printf("1101010101\n%050d\n", 0);
    if (!strcmp(word, "Shoot!") || !strcmp(word, "Hit") || !strcmp(word, "Kill")) {
      printf("%c %d\n", 'A' + n % 10, n / 10);
      ++n;
    }
  }
}
"""


def write_class(path: Path, students: int, kinds: list[dict[str, str]], resubmitted: bool) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for number in range(students):
            folder = f"Student {number}_{number}_assignsubmission_file_"
            for name, text in kinds[number % len(kinds)].items():
                change = "// Mended.\n" if resubmitted and number == 0 else ""
                archive.writestr(f"{folder}/{name}", text + change)


def peak_megabytes(pid: int) -> float:
    """Of the grader alone: the system's own count would include the compilers."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return max((int(line.split()[1]) / 1024 for line in lines if line.startswith("VmHWM")),
               default=0)


def grade(what: str, download: Path, options: list[str]) -> float:
    program = Path(os.environ.get("SEABATTLE_BUILD", ROOT / "build")) / "bin/seabattle"
    start, peak = time.monotonic(), 0.0
    with subprocess.Popen([program, "grade", download, "--out", download.parent / "out", *options],
                          stdout=subprocess.DEVNULL) as run:
        while run.poll() is None:
            peak = max(peak, peak_megabytes(run.pid))
            time.sleep(0.02)
    if run.returncode != 0:
        sys.exit(run.returncode)
    seconds = time.monotonic() - start
    print(f"{what}: {seconds:.1f} s, {peak:.0f} MB", flush=True)
    return seconds


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    students, options = int(sys.argv[1]), sys.argv[2:]
    kinds = [{"main.c": TINY}] if "--tiny" in options else KINDS
    options = [option for option in options if option != "--tiny"]
    with tempfile.TemporaryDirectory() as folder:
        download = Path(folder) / "lab.zip"
        write_class(download, students, kinds, resubmitted=False)
        whole = grade(f"{students} students", download, options)
        write_class(download, students, kinds, resubmitted=True)
        again = grade("One resubmission", download, options)
        print(f"That is {again / whole:.1%} of the whole.")


if __name__ == "__main__":
    main()
