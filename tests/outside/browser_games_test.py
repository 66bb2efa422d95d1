import json
from urllib.parse import urljoin, urlsplit

from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from browser_support import ELSEWHERE, MARKUP, BrowserTest, at_host
from browser_tab import FIRED_AT, until


class Games(BrowserTest):
    def test_two_tabs_chat_play_and_have_a_rematch(self):
        host = self.open(self.listen("serve"))
        link = host.invite(MARKUP)
        host.click("#copy")
        host.expect("#copied", "The link is copied.")

        # A messenger's preview opens the link first, and must not take the seat.
        third = self.open(at_host(link, ELSEWHERE))
        third.find("#join")
        self.assertEqual(third.run("return dialled"), [])
        guest = self.open(link)
        guest.join()
        guest.expect("#enemy h2", MARKUP)
        third.join("Eve")
        third.expect("#headline", "is full, or already over.")

        host.find("#message").send_keys(MARKUP + " r", Keys.ENTER, Keys.CONTROL, "v", Keys.NULL,
                                        Keys.ENTER)
        until(lambda: guest.texts("#log .said") == [MARKUP + " r", link], lambda: "the chat")
        self.assertEqual(guest.texts("img"), [])
        self.assertEqual(host.ships(), [])

        for tab in host, guest:
            tab.place_at_random()
            tab.shoot()
        self.assert_shows_recorded_game(host, 0)
        self.assert_shows_recorded_game(guest, 1)
        self.assertEqual(self.recorded()["players"], [MARKUP, "Bob"])

        host.click("#rematch")
        guest.expect("#prospect", "offers a rematch")
        guest.click("#rematch")
        for tab in host, guest:
            tab.place_at_random()
            self.assertEqual(tab.cells("enemy", "unknown"), list(range(100)))
        host.stage("my-turn")
        host.shoot(1)  # A game without a shot would not count.
        until(lambda: len(host.cells("enemy", "unknown")) < 100, lambda: "the shot's answer")
        host.click("#resign")
        guest.click("#resign")
        guest.click("#yes")
        host.expect("#remark", "Your opponent resigned.")
        until(lambda: not host.shows("dialog"), lambda: "the question to go with its game")
        self.assertEqual(host.text("#score"),
                         "Score 2 : 0" if self.recorded()["winner"] == 0 else "Score 1 : 1")
        guest.click("#leave")
        host.expect("#prospect", "Your opponent has left.")

        requests = host.run("return [...dialled, ...performance.getEntriesByType('resource')"
                            ".map(entry => entry.name)]")
        self.assertEqual({urlsplit(url).netloc for url in requests}, {urlsplit(link).netloc})

    def test_a_guest_without_crypto_subtle_places_by_keys_and_plays_seabattle_host(self):
        link = self.listen("host", "--bot", "easy", "--clock", "600")
        # A bot cannot answer a knock, so only the whole link gets in.
        guest = self.open(urljoin(link, "/"))
        guest.click("#knock")
        guest.expect("#headline", "needs its whole link")
        guest.driver.get(link)
        self.assertEqual(guest.run("return typeof crypto.subtle"), "undefined")
        guest.join()
        guest.stage("placing")
        guest.expect("#clock", ":")
        self.assertEqual(guest.find("#own .hand .hull").value_of_css_property("fill"),
                         "rgb(255, 224, 27)")
        guest.press(Keys.RIGHT, Keys.DOWN, Keys.SPACE)
        self.assertEqual(guest.cells("own", "in hand"), [11, 21, 31, 41])
        guest.devtools("Input.dispatchKeyEvent", type="keyDown", key="к", code="KeyR")
        self.assertEqual(len(guest.ships()), 20)
        guest.press(Keys.BACKSPACE, Keys.UP * 9, Keys.LEFT * 9)
        # The second Enter finds the next ship on top of the first, and does nothing.
        step = Keys.RIGHT * 2 + Keys.ENTER
        guest.press(Keys.ENTER * 2, step * 4, Keys.DOWN * 6, Keys.LEFT * 8, Keys.ENTER, step * 4,
                    Keys.ENTER)

        guest.stage("my-turn")
        guest.expect("#clock", ":")
        guest.press(Keys.DOWN * 2, Keys.RIGHT, Keys.ENTER)
        until(lambda: guest.cells("enemy", *FIRED_AT) == [21], lambda: "the shot")
        guest.shoot()
        self.assert_shows_recorded_game(guest, 1)
        self.assertEqual(self.recorded()["fleets"][1],
                         "1010101010" * 2 + "1010100000" + "1000000000" + "0" * 20 + "1010101010"
                         + "1000000000" + "0" * 20)

    def test_a_host_places_by_mouse_and_plays_seabattle_join(self):
        host = self.open(self.listen("serve"))
        Select(host.find("#move-time")).select_by_value("120")
        own_record = self.scratch / "guest.jsonl"
        guest = self.start("join", at_host(host.invite(), "127.0.0.1"), "--bot", "easy",
                           "--record", own_record)
        host.stage("placing")
        host.mouse().move_to_element(host.find("#own-12")).perform()
        self.assertEqual(host.cells("own", "in hand"), [12, 13, 14, 15])
        host.mouse().context_click().click().perform()
        host.press(Keys.RIGHT)
        self.assertEqual(host.ships(), [12, 22, 32, 42])
        host.click("#random")
        host.press(Keys.ENTER)

        host.stage("my-turn")
        host.expect("#clock", ":")
        host.mouse().double_click(host.find("#enemy-55")).perform()
        until(lambda: host.cells("enemy", *FIRED_AT) == [55], lambda: "the shot")
        host.shoot()
        self.assert_shows_recorded_game(host, 0)
        self.assertEqual(guest.wait(60), 0)
        self.assertEqual(json.loads(own_record.read_text()), self.recorded())
