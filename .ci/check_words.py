#!/usr/bin/env python3
"""Fails unless src/words/catalogue.json translates exactly the texts that the code has."""

import json
import re
import sys
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[1] / "src"
LANGUAGES = ("uk", "ru")
PLURAL_FORMS = 3
LITERAL = r'"(?:[^"\\]|\\.)*"'

Entry = dict[str, str | list[str]]


def texts_in_code() -> set[str]:
    texts = set()
    for file in [*SOURCES.rglob("*.h"), *SOURCES.rglob("*.cpp")]:
        code = re.sub(r"^\s*//.*$", "", file.read_text(), flags=re.MULTILINE)
        for call in re.findall(rf"\b(?:tr|phrase|problem|PhraseKind)\(((?:\s*{LITERAL})+)", code):
            texts.add("".join(json.loads(part) for part in re.findall(LITERAL, call)))
    for file in (SOURCES.parent / "web/src").rglob("*.ts"):
        texts.update(map(json.loads, re.findall(rf"\btr\(\s*({LITERAL})", file.read_text())))
    return texts


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?([1-9n])", text))


def is_translated(english: str, translation: str | list[str]) -> bool:
    forms = translation if isinstance(translation, list) else [translation]
    expected = PLURAL_FORMS if "n" in placeholders(english) else 1
    return len(forms) == expected and all(
        form and placeholders(form) == placeholders(english) for form in forms)


def main() -> int:
    catalogue: dict[str, Entry] = json.loads((SOURCES / "words/catalogue.json").read_text())
    texts = texts_in_code()
    faults = [f"no code uses {english!r}" for english in catalogue if english not in texts]
    for english in sorted(texts):
        entry = catalogue.get(english, {})
        wrong = [code for code in LANGUAGES if not is_translated(english, entry.get(code, ""))]
        if wrong:
            faults.append(f"{english!r} is missing or wrong in {' and '.join(wrong)}")
    for fault in faults:
        print(f"catalogue.json: {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
