#!/usr/bin/env python3
"""Fails if the interface has a text that some language lacks."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

SOURCES = Path(__file__).resolve().parent.parent / "src"


def lacks_translation(message: ElementTree.Element) -> bool:
    forms = message.findall("translation/numerusform") or message.findall("translation")
    return (message.find("translation[@type='unfinished']") is not None
            or not all(form.text for form in forms))


def untranslated(catalogue: Path) -> list[str]:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    with tempfile.TemporaryDirectory() as folder:
        updated = shutil.copy(catalogue, folder)
        # The source is English, and lacks only its plurals.
        only = ["-pluralonly"] if catalogue.stem.endswith("_en") else []
        subprocess.run([lupdate, "-silent", *only, "-I", SOURCES, SOURCES / "gui", "-ts", updated],
                       check=True)
        messages = ElementTree.parse(updated).iter("message")
        return [message.findtext("source", "") for message in messages
                if lacks_translation(message)]


def main() -> int:
    gaps = [f"{catalogue.name} lacks {text!r}"
            for catalogue in sorted(SOURCES.glob("gui/translations/*.ts"))
            for text in untranslated(catalogue)]
    for gap in gaps:
        print(gap, file=sys.stderr)
    return 1 if gaps else 0


if __name__ == "__main__":
    sys.exit(main())
