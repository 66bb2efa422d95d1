"""Invented submissions, and the archives that they come in."""

import csv
import io
import zipfile

from support import ScratchTest, seabattle

FIELD = "1111011100\\n0000000000\\n1110110110\\n0000000000\\n1101010101\\n" + "0000000000\\n" * 5


def c_bot(top="", start="", cell="next++", end="", main="int main()"):
    """A correct bot in the common part of C and C++, which compiles in a moment."""
    return f"""#include <stdio.h>
#include <stdlib.h>
#include <string.h>
{top}
{main} {{
  char word[99];
  int next = 0;
  {start}
  while (scanf("%98s", word) == 1 && strcmp(word, "Win!") && strcmp(word, "Lose")) {{
    if (!strcmp(word, "Arrange!")) fputs("{FIELD}", stdout);
    if (!strcmp(word, "Shoot!") || !strcmp(word, "Hit") || !strcmp(word, "Kill")) {{
      int cell = {cell};
      printf("%c %d\\n", 'A' + cell % 10, cell / 10);
    }}
    fflush(stdout);
  }}
  {end}
}}
"""


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def zipped_by_windows(files):
    """Its names are in the code page 866, and nothing says so."""
    stand_ins = {"X" * len(name): name for name in files}
    archive = zipped({stand_in: files[name] for stand_in, name in stand_ins.items()})
    for stand_in, name in stand_ins.items():
        archive = archive.replace(stand_in.encode(), name.encode("cp866"))
    return archive


def from_moodle(students):
    return zipped({f"{student}_{101 + number}_assignsubmission_file_/{name}": content
                   for number, (student, files) in enumerate(students.items())
                   for name, content in files.items()})


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


class ClassTest(ScratchTest):
    QUICK = ("--games", "2", "--level-games", "20", "--time-limit", "20", "--language", "en")

    def setUp(self):
        super().setUp()
        self.out = self.scratch / "results"

    def download(self, content, name="lab.zip"):
        (self.scratch / name).write_bytes(content)
        return self.scratch / name

    def grade(self, download, *options):
        result = seabattle("grade", download, "--out", self.out, *self.QUICK, *options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result

    def rows(self):
        with (self.out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
            return {row["name"]: row for row in csv.DictReader(file)}

    def statuses(self):
        return {name: row["status"] for name, row in self.rows().items()}

    def feedback(self, name):
        (page,) = (self.out / "feedback").glob(name + "[_.]*")
        return page.read_text()
