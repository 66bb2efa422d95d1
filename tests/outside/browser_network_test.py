import contextlib
import socket
import socketserver
import threading
from urllib.parse import urlsplit

from browser_support import HOME, BrowserTest, until


class Relay(socketserver.ThreadingTCPServer):
    """Passes connections on to a port of loopback, except while it is cut."""

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), None)
        self.port, self.target, self.is_cut, self.ends = self.server_address[1], target, False, []
        threading.Thread(target=self.serve_forever, args=[0.05]).start()

    def finish_request(self, near, _address):
        if self.is_cut:
            return
        with socket.create_connection(("127.0.0.1", self.target)) as far:
            for end in near, far:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self.ends.append(end)
            back = threading.Thread(target=self.pump, args=[far, near])
            back.start()
            self.pump(near, far)
            back.join()

    @staticmethod
    def pump(source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def cut(self):
        self.is_cut = True
        for end in self.ends:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def stop(self):
        self.shutdown()
        self.cut()
        self.server_close()


class Network(BrowserTest):
    fired = 0

    def play_on(self, host, guest, shots):
        """The guest takes that many more shots; the host must be shooting already."""
        self.fired += shots
        guest.shoot(shots)
        until(lambda: len(host.cells("own", "miss", "hit", "sunk")) == self.fired,
              lambda: f"shot {self.fired}")

    def test_a_game_survives_a_reload_a_cut_a_frozen_page_and_a_discarded_tab(self):
        url = self.listen("serve")
        relay = Relay(urlsplit(url).port)
        self.addCleanup(relay.stop)
        host, guest = self.start_battle(url, relay.port)
        link = guest.driver.current_url
        host.shoot()
        self.play_on(host, guest, 3)

        guest.driver.refresh()
        self.play_on(host, guest, 3)

        guest.stage("my-turn")
        relay.cut()
        guest.expect("#notice", "Reconnecting")
        host.expect("#notice", "Your opponent is away")
        guest.shoot(1)
        self.fired += 1
        guest.stage("shot-in-flight")
        relay.is_cut = False
        guest.stage("my-turn")
        until(lambda: host.text("#notice") == "", lambda: "the notice to go")

        guest.devtools("Page.setWebLifecycleState", state="frozen")
        host.expect("#notice", "Your opponent is away")
        guest.devtools("Page.setWebLifecycleState", state="active")
        self.play_on(host, guest, 1)

        guest.close()
        host.expect("#notice", "Your opponent is away")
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
        self.open(link).expect("#remark", "You were away for too long")

    def test_a_wrong_link_and_a_stopped_server_are_explained(self):
        url = self.listen("serve")
        tab = self.open(f"http://{HOME}:{urlsplit(url).port}/some/folder/{'x' * 16}")
        tab.join()
        tab.expect("#headline", "No game is waiting at this link.")
        tab.click("#back")
        tab.click("#level-easy")
        tab.stage("placing")
        self.assertEqual({urlsplit(url).path for url in tab.run("return dialled")},
                         {"/some/folder/play"})
        self.server.terminate()
        tab.expect("#remark", "The server has been stopped.")
        self.assertEqual(tab.text("#headline"), "The game is over")
