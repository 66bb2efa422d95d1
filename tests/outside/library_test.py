"""Rules and engine as another project's library."""

import shutil

from install_support import InstalledTest, output
from support import ROOT

UNWANTED = ["Qt6", "Boost", "OpenSSL", "fmt", "simdjson", "CLI11", "GTest", "benchmark"]


class Library(InstalledTest):
    def check_consumer(self, name, setting, unwanted):
        """CMake is told that the unwanted packages do not exist."""
        build = self.scratch / name
        output("cmake", "-S", ROOT / "tests/outside/consumer", "-B", build, "-G", "Ninja", setting,
               *(f"-DCMAKE_DISABLE_FIND_PACKAGE_{package}=ON" for package in unwanted))
        self.assertNotIn("NPM", (build / "CMakeCache.txt").read_text())
        output("cmake", "--build", build, "--parallel", "1")
        fleet, position, fitting = output(build / "consumer").splitlines()
        self.assertEqual(fitting, "1 fleet")
        self.assertEqual(fleet.count("1"), 20)
        self.assertEqual([mark == "#" for mark in position], [digit == "1" for digit in fleet])
        return build

    def test_find_package_after_the_prefix_has_moved(self):
        moved = self.prefix.rename(self.scratch / "moved")
        build = self.check_consumer("found", f"-DCMAKE_PREFIX_PATH={moved}",
                                    [*UNWANTED, "nlohmann_json"])
        self.assertNotIn(str(ROOT / "src"), (build / "build.ninja").read_text())

    def test_fetch_content_from_git(self):
        # A repository of its own has the files as they are now, committed or not.
        origin = self.scratch / "origin"
        shutil.copytree(ROOT, origin, ignore=lambda folder, names: [
            name for name in names
            if folder == str(ROOT) and name.startswith(("build", ".", "node_modules"))])
        git = ["git", "-C", origin, "-c", "user.name=Test", "-c", "user.email=test@example.org",
               "-c", "commit.gpgsign=false"]
        output(*git, "init", "--initial-branch=main")
        output(*git, "add", ".")
        output(*git, "commit", "--message=Sea Battle")
        build = self.check_consumer("fetched", f"-DSEABATTLE_URL={origin.as_uri()}", UNWANTED)

        output("cmake", "--install", build, "--prefix", self.scratch / "theirs")
        self.assertFalse((self.scratch / "theirs").exists())
