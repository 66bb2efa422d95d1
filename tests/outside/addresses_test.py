"""A server's name that has several addresses."""

import os
import socket
import subprocess

from support import BUILD, ScratchTest

BOT = ("--bot", "easy", "--time-limit", "8")


class Addresses(ScratchTest):
    def test_a_silent_first_address_gives_way_to_the_next(self):
        hosts = self.scratch / "hosts"
        hosts.write_text("127.0.0.2 sea.test\n127.0.0.3 sea.test\n")

        def with_those_hosts(*command):
            return subprocess.run(
                ["bwrap", "--dev-bind", "/", "/", "--ro-bind", hosts, "/etc/hosts", *command],
                env={**os.environ, "RESOLV_MULTI": "on"}, capture_output=True, text=True)

        found = with_those_hosts("/usr/bin/python3", "-c", (
            "import socket; print(*(each[4][0] for each in "
            "socket.getaddrinfo('sea.test', 1, type=socket.SOCK_STREAM)))"))
        first, second = found.stdout.split()
        host = self.enterContext(subprocess.Popen(
            [BUILD / "bin/seabattle", "host", "--listen", f"{second}:0", *BOT],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        self.addCleanup(host.terminate)
        link = host.stdout.readline().strip()
        port = int(link.split("/")[2].split(":")[1])
        with socket.create_server((first, port)):
            guest = with_those_hosts(BUILD / "bin/seabattle", "join",
                                     link.replace(second, "sea.test"), *BOT)
        self.assertEqual(guest.returncode, 0, guest.stderr)
