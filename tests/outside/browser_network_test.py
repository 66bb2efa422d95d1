from urllib.parse import urlsplit

from browser_support import BrowserTest
from browser_tab import FIRED_AT, until
from relay import Relay

# A hidden tab's timers may stand still for a minute.
NO_TIMERS = "setTimeout = setInterval = requestAnimationFrame = () => 0;"


class Network(BrowserTest):
    fired = 0

    def play_on(self, host, guest, shots):
        """The guest takes that many more shots; the host must be shooting already."""
        self.fired += shots
        guest.shoot(shots)
        until(lambda: len(host.cells("own", *FIRED_AT)) == self.fired,
              lambda: f"shot {self.fired}")

    def start_relayed_battle(self, **options):
        url = self.listen("serve")
        relay = Relay(urlsplit(url).port)
        self.addCleanup(relay.stop)
        return relay, *self.start_battle(url, relay.port, **options)

    def test_a_game_survives_a_reload_a_cut_a_frozen_page_and_a_discarded_tab(self):
        relay, host, guest = self.start_relayed_battle()
        link = guest.driver.current_url
        host.shoot()
        self.play_on(host, guest, 3)

        guest.driver.refresh()
        self.play_on(host, guest, 3)

        guest.stage("my-turn")
        relay.cut()
        guest.expect("#notice", "The connection is lost.")
        host.expect("#notice", "Your opponent has lost the connection.")
        guest.shoot(1)
        self.fired += 1
        guest.expect("#remark", "has not arrived yet.")
        self.assertEqual(len(guest.cells("enemy", "shot on its way")), 1)
        self.assertEqual(len(guest.cells("enemy", *FIRED_AT)), self.fired - 1)
        relay.mend()
        guest.stage("my-turn")
        until(lambda: host.text("#notice") == "", lambda: "the notice to go")

        guest.devtools("Page.setWebLifecycleState", state="frozen")
        host.expect("#notice", "Your opponent has lost the connection.")
        guest.devtools("Page.setWebLifecycleState", state="active")
        self.play_on(host, guest, 1)

        guest.close()
        host.expect("#notice", "Your opponent has lost the connection.")
        guest = self.open(link)
        self.play_on(host, guest, 2)

        twin = self.open(link)
        guest.expect("#headline", "The game is open in another tab.")
        self.play_on(host, twin, 2)
        guest.click("#take-back")
        twin.find("#take-back")

        guest.shoot()
        self.assert_shows_recorded_game(guest, 1)
        self.assert_shows_recorded_game(host, 0)

    def test_a_host_returns_from_a_new_tab_and_wins_when_the_guest_stays_away(self):
        url = self.listen("serve", "--grace", "3")
        host = self.open(url)
        link = host.invite()
        host.close()
        host = self.open(url)
        host.click("#resume-0")
        self.assertEqual(host.find("#link").get_attribute("value"), link)
        guest = self.open(link)
        guest.join()
        guest.stage("placing")
        guest.close()
        host.expect("#remark", "The connection to your opponent was lost.")
        self.assertEqual(host.text("#headline"), "You win!")
        self.open(link).expect("#prospect", "You were away for too long")

    def test_a_stopped_server_is_explained(self):
        host, _ = self.start_battle(self.listen("serve"))
        self.server.terminate()
        host.expect("#prospect", "The server has shut down.")
        self.assertEqual(host.text("#headline"), "The game is over")

    def test_a_page_without_timers_dials_again_only_when_the_server_answers(self):
        relay, host, guest = self.start_relayed_battle(script=NO_TIMERS)
        relay.cut()
        guest.expect("#notice", "The connection is lost.")
        refused = len(relay.ends)
        until(lambda: len(relay.ends) >= refused + 3, lambda: "three attempts")
        self.assertEqual(len(guest.run("return dialled")), 1)
        relay.mend()
        until(lambda: guest.text("#notice") + host.text("#notice") == "", lambda: "the return")
        self.assertEqual(len(guest.run("return dialled")), 2)

    def test_no_chat_line_is_lost_to_a_cut_a_reload_or_the_rate(self):
        relay, host, guest = self.start_relayed_battle()
        relay.cut()
        guest.expect("#notice", "The connection is lost.")
        lines = [f"line {number}" for number in range(8)]
        for line in lines:
            guest.say(line)
        self.assertEqual(guest.texts("#log .unsaid"), lines)
        guest.find("#message").send_keys("half a \u202athought\u202c")
        relay.mend()
        guest.driver.refresh()
        guest.say("!")
        for tab in host, guest:
            until(lambda: len(tab.texts("#log .said")) == 9, lambda: tab.texts("#log p"))
            self.assertEqual(tab.texts("#log .said"), [*lines, "half a thought!"])
            self.assertEqual(tab.texts("#log .unsaid"), [])
