"""The released page refuses a room with other rules. .ci/jobs/release runs this."""

import subprocess
from urllib.parse import urlsplit

from browser_release_test import RELEASE
from browser_support import HOME, BrowserTest, at_host
from browser_tab import until
from relay import Relay

BOT = ("--bot", "easy", "--time-limit", "10")


class ReleasedPage(BrowserTest):
    def released_page_for(self, link):
        """The same room, as a browser sees it that still has the released page."""
        released = self.enterContext(subprocess.Popen(
            [RELEASE, "serve", "--listen", "127.0.0.1:0"], stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL, text=True))
        self.addCleanup(released.kill)
        relay = Relay(urlsplit(link).port)
        self.addCleanup(relay.stop)
        relay.page_port = urlsplit(released.stdout.readline().strip()).port
        return self.open(at_host(link, HOME, relay.port))

    def test_a_room_with_other_rules_is_refused_and_stays_free(self):
        link = at_host(self.listen("host", "--rules", "hasbro", *BOT), "127.0.0.1")
        guest = self.released_page_for(link)
        guest.join()
        until(lambda: "another version of Sea Battle" in guest.text("body"), lambda: "the refusal")
        self.start("join", link, "--name", "Eve", *BOT)
        self.assertEqual(self.recorded()["players"][1], "Eve")
