"""A seat that the released page took goes on in today's. .ci/jobs/release runs this."""

import json
import os
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

from selenium.webdriver import Keys

from browser_support import ELSEWHERE, HOME, BrowserTest, at_host
from browser_tab import FIRED_AT, until
from relay import Relay

RELEASE = Path(os.environ["SEABATTLE_RELEASE"]).resolve() / "bin/seabattle"

# Names a file in which to keep the seats, for web/test/released.test.ts.
SAMPLES = os.environ.get("SEABATTLE_SEAT_SAMPLES")


class Release(BrowserTest):
    def setUp(self):
        super().setUp()
        self.url = self.listen("serve")
        released = self.enterContext(subprocess.Popen(
            [RELEASE, "serve", "--listen", "127.0.0.1:0"], cwd=self.scratch,
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        self.addCleanup(released.kill)
        self.relay = Relay(urlsplit(self.url).port)
        self.addCleanup(self.relay.stop)
        self.relay.page_port = urlsplit(released.stdout.readline().strip()).port

    def open_released(self, url):
        return self.open(at_host(url, HOME, self.relay.port))

    def upgrade(self, tab):
        self.relay.cut()
        seat, = tab.stored("seat1.")
        if SAMPLES:
            with open(SAMPLES, "a") as samples:
                print(json.dumps({"name": self.id().split(".test_")[1], "seat": json.loads(seat)},
                                 ensure_ascii=False), file=samples)
        self.relay.page_port = self.relay.target
        address = tab.driver.current_url
        tab.driver.get("about:blank")
        self.relay.mend()
        tab.driver.get(address)
        until(lambda: tab.stored("slot1.") and not tab.stored("seat1."), lambda: "the migration")

    def meet(self):
        host = self.open(at_host(self.url, ELSEWHERE))
        guest = self.open_released(host.invite())
        guest.join()
        guest.stage("placing")
        return host, guest

    def play_out(self, *tabs):
        for tab in tabs:
            tab.shoot()
        for seat, tab in enumerate(tabs):
            self.assert_shows_recorded_game(tab, seat)

    def test_waiting(self):
        host = self.open_released(self.url)
        link = host.invite()
        self.upgrade(host)
        self.assertEqual(host.find("#link").get_attribute("value"), link)
        guest = self.open(link)
        guest.join()
        for tab in host, guest:
            tab.place_at_random()
        self.play_out(host, guest)

    def test_placing(self):
        host, guest = self.meet()
        guest.press(Keys.DOWN, Keys.ENTER, Keys.DOWN * 2, Keys.ENTER)
        self.upgrade(guest)
        guest.stage("placing")
        self.assertEqual(guest.ships(), [10, 11, 12, 13, 30, 31, 32])
        for tab in host, guest:
            tab.place_at_random()
        self.play_out(host, guest)

    def test_battle_with_a_shot_and_a_line_unsent(self):
        host, guest = self.meet()
        host.say("Привіт")
        for tab in host, guest:
            tab.place_at_random()
        host.shoot()
        for cell in 0, 5, 99:
            guest.stage("my-turn")
            if cell == 99:
                self.relay.cut()
            guest.click(f"#enemy-{cell}")
            until(lambda: cell == 99 or cell in guest.cells("enemy", *FIRED_AT), lambda: cell)
        guest.say("unsent")
        self.upgrade(guest)
        guest.expect_cells("enemy", FIRED_AT, [0, 5, 99])
        for tab in host, guest:
            until(lambda: tab.texts("#log .said") == ["Привіт", "unsent"], lambda: "the chat")
        guest.shoot()
        self.assert_shows_recorded_game(guest, 1)

    def test_computer(self):
        tab = self.open_released(self.url)
        tab.click("#level-easy")
        tab.place_at_random()
        tab.stage("my-turn")
        tab.click("#enemy-44")
        tab.expect_cells("enemy", FIRED_AT, [44])
        tab.stage("my-turn")
        self.upgrade(tab)
        tab.expect("#enemy h2", "Computer (easy)")
        self.play_out(tab)

    def test_finished_with_a_rematch_offered(self):
        host, guest = self.meet()
        for tab in host, guest:
            tab.place_at_random()
        host.stage("my-turn")
        host.click("#enemy-0")
        host.expect_cells("enemy", FIRED_AT, [0])
        for button in "#resign", "#yes":
            host.click(button)
        guest.click("#rematch")
        self.upgrade(guest)
        guest.expect("#headline", "You win!")
        host.click("#rematch")
        guest.stage("placing")
        self.assertEqual(guest.text("#score"), "Score 1 : 0")
