"""The folder that `seabattle site` writes, as an app."""

import gzip
import re

from browser_support import BrowserTest
from browser_tab import until

UPDATE = """
const done = arguments[0];
navigator.serviceWorker.ready.then(async registration => {
  await registration.update();
  const worker = registration.installing;
  worker.onstatechange = () => done(worker.state);
});"""


class Site(BrowserTest):
    def test_it_can_be_installed(self):
        tab = self.open(self.publish())
        tab.wait_until_kept_offline()
        self.assertEqual(tab.devtools("Page.getInstallabilityErrors")["installabilityErrors"], [])
        self.assertEqual(tab.shows("#with-friend"), [])

    def test_it_takes_at_most_350_kb_besides_its_fonts(self):
        self.publish()
        files = [file.read_bytes() for file in self.site.iterdir() if file.suffix != ".woff2"]
        self.assertLessEqual(sum(min(len(file), len(gzip.compress(file))) for file in files),
                             350_000)

    def test_the_first_screen_does_not_wait_for_the_engine(self):
        url = self.publish()
        next(self.site.glob("core-*")).unlink()
        self.file_host.stall_missing_files()
        tab = self.open(url)
        tab.click("#level-easy")
        tab.expect("#headline", "Loading…")
        self.file_host.answer_again()
        tab.expect("#headline", "The game could not be loaded.")

    def test_a_core_that_is_cut_short_is_said_not_to_load(self):
        url = self.publish()
        core, = self.site.glob("core-*")
        core.write_bytes(core.read_bytes()[:100_000])
        self.open(url).expect("#headline", "The game could not be loaded.")

    def upload_new_version(self):
        """Gives the new script, which is not uploaded yet, and its text."""
        old, = self.site.glob("app-*.js")
        new = old.with_name("app-0123456789.js")
        for name in "index.html", "seabattle-offline.js":
            text = (self.site / name).read_text().replace(old.name, new.name)
            (self.site / name).write_text(re.sub(r'\+"[0-9a-f]{10}"', '+"0123456789"', text))
        text = old.read_text()
        old.unlink()
        return new, text

    def test_an_update_waits_until_it_is_whole_and_the_player_is_ready(self):
        tab = self.open(self.publish())
        tab.wait_until_kept_offline()
        tab.driver.refresh()
        tab.click("#level-easy")
        tab.place_at_random()
        tab.stage("my-turn")
        fleet = tab.ships()

        def script():
            return tab.run("return document.scripts[0].src").rsplit("/", 1)[1]
        old = script()
        new, text = self.upload_new_version()
        self.assertEqual(tab.driver.execute_async_script(UPDATE), "redundant")
        new.write_text(text[:1000])
        self.assertEqual(tab.driver.execute_async_script(UPDATE), "redundant")
        new.write_text(text)
        self.assertEqual(tab.driver.execute_async_script(UPDATE), "installed")
        tab.driver.refresh()
        tab.stage("my-turn")
        self.assertEqual((script(), tab.shows("#update")), (old, []))

        tab.click("#leave")
        tab.click("#update")
        until(lambda: not tab.shows("#update") and tab.shows("#resume-0"), lambda: "the reload")
        self.assertEqual(script(), new.name)
        self.file_host.stop()
        tab.driver.refresh()
        tab.click("#resume-0")
        tab.stage("my-turn")
        self.assertEqual(tab.ships(), fleet)
        versions = tab.driver.execute_async_script("caches.keys().then(arguments[0])")
        self.assertEqual(len(versions), 1)
