#!/usr/bin/env python3
"""Fails if a file of src/ includes one that the table in docs/architecture.md does not allow."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ROWS: dict[str, str] = dict(re.findall(r"^\| `(\w+)` \|.*\| (.*) \|$",
                                       (ROOT / "docs/architecture.md").read_text(), re.MULTILINE))


def reachable(folder: str) -> set[str]:
    """The folder, those after its arrow, and theirs."""
    named = re.findall(r"(?:→|,) (\w+)", ROWS[folder])
    return {folder}.union(*(reachable(name) for name in named if name in ROWS))


def main() -> int:
    faults = []
    for file in sorted([*ROOT.glob("src/**/*.h"), *ROOT.glob("src/**/*.cpp")]):
        folder = file.relative_to(ROOT).parts[1]
        for header, top in re.findall(r'^#include "((\w+)/.*)"', file.read_text(), re.MULTILINE):
            if top not in reachable(folder) and f"`{header}`" not in ROWS[folder]:
                faults.append(f"{file.relative_to(ROOT)} must not include {header}")
    print(*faults, sep="\n", end="\n" if faults else "", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
