"""`seabattle grade`, from a download to the grades and the pages."""

import io
import json
import os
import subprocess
import tarfile

from browser_tab import until
from browsers import start_chromium
from class_support import ClassTest, c_bot, from_moodle, write_files, zipped, zipped_by_windows
from selenium.webdriver.common.by import By
from support import BUILD, STARTER, seabattle

ESSAY = {"report.txt": "I ran out of time."}
HOSTILE = "=1+1 <img src onerror=alert(1)>"


def level(name):
    return {"bot": (BUILD / "bin/seabattle-bot").read_bytes(),
            "run": f"#!/bin/sh\nexec ./bot --level {name} --seed $SEABATTLE_SEED\n"}


class Grades(ClassTest):
    def test_every_student_gets_a_row_and_a_page(self):
        copy = c_bot("// My own work.").replace("word", "line").replace("  ", "\t")
        lab = self.download(from_moodle({
            "Ann": {"main.c": c_bot()}, "Боб": {"mine.c": copy}, "Eve": level("hard"),
            "Twin": level("easy"), HOSTILE: {"main.c": c_bot(cell="7")},
            "Typo": {"<b>.c": c_bot(start="int x = secret_name")}, "Essay": ESSAY}))
        self.grade(lab, "--seed", "1")
        rows = self.rows()
        self.assertEqual({name: (row["id"], row["status"]) for name, row in rows.items()}, {
            "Ann": ("101", "passed"), "Боб": ("102", "passed"), "Eve": ("103", "passed"),
            "Twin": ("104", "passed"), "'" + HOSTILE: ("105", "check-failed"),
            "Typo": ("106", "build-failed"), "Essay": ("107", "no-program")})
        self.assertEqual([rows[name]["points"] for name in ("Ann", "Typo", "Essay")],
                         ["60", "0", "0"])
        self.assertEqual((rows["Ann"]["beats_easy"], rows["Twin"]["beats_easy"]),
                         ("no", "too-close"))
        self.assertEqual((rows["Ann"]["Identifier"], rows["Ann"]["Grade"]),
                         ("Participant 101", "60"))
        self.assertEqual((rows["Боб"]["hint"], rows["Eve"]["hint"]),
                         ("the same sources as Ann", ""))
        self.assertNotIn("<b>", rows["Typo"]["Feedback comments"])

        self.assertIn("secret_name", self.feedback("Typo"))
        self.assertRegex(self.feedback("Ann"), "(?s)Wasted shots.*Wounded ships.*never changes")
        self.assertNotRegex(self.feedback("Twin"), "Wasted shots|Wounded ships|never changes")
        self.assertNotRegex(self.feedback("Ann"), "secret_name|Боб|Twin")
        self.look_at_pages()

        # Neither a rubric nor a language needs the games that were played again.
        rubric = write_files(self.scratch, {"r.csv": "Item;Points\nBuilds;2,5\nrank;6\n"}) / "r.csv"
        self.QUICK = (*self.QUICK[:-1], "uk")
        self.assertIn(" 0 партій", self.grade(lab, "--rubric", rubric).stderr)
        self.assertEqual(self.rows()["Eve"]["points"], "8.5")
        self.assertEqual(self.rows()["'" + HOSTILE]["points"], "2.5")
        self.assertIn("Вимогу «повторні постріли» порушено", self.feedback("=1+1*"))

    def look_at_pages(self):
        browser = start_chromium(self.scratch)
        self.addCleanup(browser.quit)
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 360, "height": 640, "deviceScaleFactor": 1, "mobile": False})

        def assert_sound():
            self.assertEqual(browser.find_elements(By.TAG_NAME, "img"), [])
            self.assertEqual(browser.get_log("browser"), [])
            width = browser.execute_script("return document.documentElement.scrollWidth")
            self.assertLessEqual(width, 360)

        browser.get((self.out / "index.html").as_uri())
        self.assertEqual(len(browser.find_elements(By.CSS_SELECTOR, "#standings tbody tr")), 4)
        assert_sound()
        browser.find_element(By.LINK_TEXT, HOSTILE).click()
        self.assertEqual(browser.find_element(By.TAG_NAME, "h1").text, HOSTILE)
        self.assertIn("easy wins by forfeit", browser.find_element(By.ID, "status").text)
        self.assertIn("Keep a set of the cells", browser.find_element(By.CLASS_NAME, "caveat").text)
        assert_sound()

    def test_a_bad_build_costs_only_its_own_student(self):
        outside = self.scratch / "outside"
        self.grade(self.download(from_moodle({
            "Ann": {"run": "#!/bin/sh\nexit 1\n"},
            "Hang": {"Makefile": "all:\n\tsleep 999\n"},
            "Flood": {"Makefile": "all:\n\tyes\n"},
            "Disk": {"build": "head -c 999m /dev/zero >big"},
            "Escape": {"build": f"echo >{outside}; ln -s {self.scratch} link",
                       "../../../up": "", f"{outside}": ""},
            "Bomb": {"a.zip": zipped({"zeros": bytes(130 << 20)})},
            "Crumbs": {f"{number}.txt": "" for number in range(5001)},
            "Torn": {"lab.zip": b"PK\3\4 and no more"}})), "--build-time", "5")
        self.assertEqual(self.statuses(), {
            "Ann": "check-failed", "Bomb": "no-program", "Crumbs": "no-program",
            "Torn": "no-program",
            **dict.fromkeys(("Hang", "Flood", "Disk", "Escape"), "build-failed")})
        for name, words in (("Hang", "more than 5 s"), ("Flood", "printed more than 8 MiB"),
                            ("Disk", "No space left"), ("Bomb", "more than 128 MiB"),
                            ("Crumbs", "more than 5000 files"), ("Torn", "could not be opened")):
            self.assertIn(words, self.feedback(name))
        self.assertEqual({path.name for path in self.scratch.iterdir()}, {"lab.zip", "results"})
        self.assertLess(sum(path.stat().st_size for path in self.out.rglob("*")), 5 << 20)


class Downloads(ClassTest):
    def names(self, download, *options):
        self.grade(download, *options)
        return {(name, row["id"]) for name, row in self.rows().items()}

    def test_moodles_flat_download_inside_a_folder(self):
        lab = self.download(zipped({"lab/Ann Lee_7_assignsubmission_file_a_1.txt": "",
                                    "lab/Ann Lee_7_assignsubmission_onlinetext/text.html": "",
                                    "lab/Анна_8_assignsubmission_file/a.txt": "",
                                    "lab/grades.xlsx": "", "list.txt": "",
                                    "__MACOSX/lab/._x": ""}))
        self.assertEqual(self.names(lab), {("Ann Lee", "7"), ("Анна", "8")})

    def test_canvas(self):
        lab = self.download(zipped({"leeann_LATE_41_900_main-2.py": "import aim\n",
                                    "leeann_LATE_41_901_aim-2.py": "not Python\n(",
                                    "de_la_cruz_42_902_bot_1_2.exe": "", "bob_43_link.html": ""}))
        self.assertEqual(self.names(lab), {("leeann", "41"), ("de_la_cruz", "42"), ("bob", "43")})
        self.assertIn("aim.py", self.feedback("leeann"))

    def test_git_clones_with_the_results_among_them(self):
        clones = write_files(self.scratch / "clones", {
            "lab-3-ann-lee/.git/HEAD": "", "lab-3-bob/.git/HEAD": "", "lab-3-bob/README.md": ""})
        self.out = clones / "results"
        for _ in range(2):
            self.assertEqual(self.names(clones), {("ann-lee", "ann-lee"), ("bob", "bob")})

    def test_a_tar_of_plain_files_and_a_link(self):
        buffer = io.BytesIO()
        with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
            for name in ("./ann.txt", "./ann.pdf", "./bob/a.txt"):
                archive.addfile(tarfile.TarInfo(name))
            link = tarfile.TarInfo("./bob/main.py")
            link.type, link.linkname = tarfile.SYMTYPE, str(STARTER)
            archive.addfile(link)
        self.grade(self.download(buffer.getvalue(), "lab.tar.gz"))
        self.assertEqual(self.statuses(), {"ann": "no-program", "bob": "no-program"})

    def test_a_zip_that_windows_made(self):
        lab = self.download(zipped_by_windows({"Анна/а.txt": "", "Боб/бот.c": "?"}))
        self.assertIn("--zip-encoding CP866", seabattle("grade", lab, "--out", self.out).stderr)
        self.assertEqual(self.names(lab, "--zip-encoding", "CP866"),
                         {("Анна", "Анна"), ("Боб", "Боб")})
        inside = from_moodle({"Ann": {"lab.zip": zipped_by_windows({"бот/бот.c": "?"})}})
        self.grade(self.download(inside))
        self.assertEqual(self.statuses(), {"Ann": "build-failed"})

    def test_a_missing_tool_is_named_each_time_and_a_student_who_left_has_no_page(self):
        ann = {"run": "exec no-such-language bot"}
        for students in ({"Ann": ann, "Bob": ESSAY}, {"Ann": ann}):
            result = self.grade(self.download(from_moodle(students)))
            self.assertIn("Ann may need no-such-language", result.stderr)
            self.assertEqual(len(list((self.out / "feedback").iterdir())), len(students))

    def test_what_cannot_be_graded_is_refused_with_the_reason(self):
        lab = self.download(from_moodle({"Ann": ESSAY}))
        foreign = write_files(self.scratch / "foreign", {"grades.csv": "mine"})
        for words, download, out, path in (
                ("no file or folder", self.scratch / "none", self.out, None),
                ("cannot read cut.zip", self.download(b"text", "cut.zip"), self.out, None),
                ("did not write", lab, foreign, None), ("--no-sandbox", lab, self.out, "/none")):
            result = seabattle("grade", download, "--out", out,
                               env={"PATH": path or os.environ["PATH"]})
            self.assertEqual(result.returncode, 2)
            self.assertIn(words, result.stderr)
        self.assertEqual((foreign / "grades.csv").read_text(), "mine")


class Again(ClassTest):
    CLASS = {"Ann": {"a.c": c_bot()}, "Bob": {"b.c": c_bot(cell="99 - next++")},
             "Eve": {"e.c": c_bot(cell="next++ * 7 % 100")}}

    def games(self):
        return [json.loads(line) for record in self.out.glob("*/games-*.jsonl")
                for line in record.read_text().splitlines()]

    def test_only_what_changed_is_built_and_played_again_even_after_a_kill(self):
        lab = self.download(from_moodle(self.CLASS))
        with subprocess.Popen([BUILD / "bin/seabattle", "grade", lab, "--out", self.out,
                               *self.QUICK], stderr=subprocess.DEVNULL) as run:
            until(lambda: list(self.out.glob("*/students/*/easy.jsonl")), lambda: "a first game")
            run.kill()
        self.grade(lab)
        self.assertEqual(set(self.statuses().values()), {"passed"})
        self.assertEqual(len(self.games()), 6)
        fleets = {json.loads(record.read_text().splitlines()[4])["fleets"][1]
                  for record in self.out.glob("*/students/*/easy.jsonl")}
        self.assertEqual(len(fleets), 1)

        def stamps():
            return {path: path.stat().st_mtime_ns for path in self.out.glob("*/students/*/*")}

        before = stamps()
        self.grade(self.download(from_moodle({**self.CLASS, "Bob": {"b.c": c_bot()}})))
        self.assertLessEqual(before.items(), stamps().items())
        self.assertEqual(len(list(self.out.glob("*/students/*"))), 4)
        self.assertEqual(len(self.games()), 10)
        self.assertEqual(self.rows()["Bob"]["hint"], "the same sources as Ann")

    def test_shards_that_run_together_share_the_work(self):
        lab = self.download(from_moodle(self.CLASS))
        options = ("--no-sandbox", "--jobs", "1", "--shard")
        with subprocess.Popen([BUILD / "bin/seabattle", "grade", lab, "--out", self.out,
                               *self.QUICK, *options, "1/3"], stdout=subprocess.DEVNULL) as first:
            self.assertIn("left", self.grade(lab, *options, "2/3").stdout)
        self.assertEqual(first.returncode, 0)
        self.assertFalse((self.out / "grades.csv").exists())
        self.grade(lab, *options, "3/3")
        self.assertEqual(set(self.statuses().values()), {"passed"})
        self.assertEqual(len(self.games()), 6)
