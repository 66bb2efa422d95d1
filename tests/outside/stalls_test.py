"""Whatever else goes wrong on its machine, a standing server goes on relaying."""

import fcntl
import http.server
import json
import resource
import socket
import subprocess
import threading
import urllib.request

from support import BUILD, ScratchTest, seabattle

BOT = ("--bot", "easy", "--time-limit", "8")
UPGRADE = (b"GET /play HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
           b"Origin: http://" + b"x" * 100 + b"\r\n\r\n")


class Stalls(ScratchTest):
    def serve(self, *arguments, **options):
        options.setdefault("stderr", subprocess.DEVNULL)
        self.server = self.enterContext(subprocess.Popen(
            [BUILD / "bin/seabattle", "serve", "--listen", "127.0.0.1:0", *arguments],
            stdout=subprocess.PIPE, text=True, **options))
        self.addCleanup(self.server.kill)
        self.url = self.server.stdout.readline().strip()
        self.address = ("127.0.0.1", int(self.url.rsplit(":", 1)[1].strip("/")))

    def play_a_game(self):
        game = seabattle("join", self.url, "--open", "--computer", "easy", *BOT, timeout=60)
        self.assertIn("sank the fleet", game.stdout, game.stderr)

    def locked_record(self):
        record = self.enterContext(open(self.scratch / "games.jsonl", "w"))
        fcntl.lockf(record, fcntl.LOCK_EX)
        return record

    def test_silent_connections_never_use_up_its_descriptors(self):
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        for limit in (64, 1024):
            self.serve(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (limit,) * 2))
            silent = [self.enterContext(socket.create_connection(self.address))
                      for _ in range(limit + 476)]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(self.url + "health", timeout=60) as answer:
                self.assertEqual(json.load(answer)["status"], "ok")
            # All that made way were closed before that answer, and not some seconds later.
            for connection in silent[:476]:
                self.assertEqual(connection.recv(1, socket.MSG_DONTWAIT), b"")
            self.play_a_game()

    def test_a_locked_record_gets_its_games_once_it_is_free(self):
        record = self.locked_record()
        self.serve("--record", record.name)
        self.play_a_game()
        self.play_a_game()
        record.close()
        self.server.terminate()
        self.assertEqual(self.server.wait(), 0)
        self.assertIn("2 of 2 games passed", seabattle("replay", record.name).stdout)

    def test_a_record_that_stays_locked_leaves_its_games_in_the_log(self):
        self.serve("--record", self.locked_record().name, stderr=subprocess.PIPE)
        self.play_a_game()
        self.server.terminate()
        self.assertRegex(self.server.communicate(timeout=60)[1], r'still locked.*"shots"')

    def test_a_log_that_nobody_reads_holds_up_neither_games_nor_the_exit(self):
        self.serve(stderr=subprocess.PIPE)
        fcntl.fcntl(self.server.stderr, fcntl.F_SETPIPE_SZ, 4096)
        for _ in range(100):
            with socket.create_connection(self.address, timeout=60) as connection:
                connection.sendall(UPGRADE)
                self.assertIn(b" 403 ", connection.recv(100))
        self.play_a_game()
        self.server.terminate()
        self.assertEqual(self.server.wait(timeout=60), 0)

    def test_a_proxys_502_is_tried_again_and_then_called_what_it_is(self):
        paths = []

        class BadGateway(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                paths.append(self.path)
                self.send_error(502)

            def log_message(self, *_):
                pass

        proxy = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), BadGateway))
        threading.Thread(target=proxy.serve_forever).start()
        self.addCleanup(proxy.shutdown)
        result = seabattle("join", f"http://127.0.0.1:{proxy.server_port}/", "--open", *BOT)
        self.assertIn("down or restarting; try again soon", result.stderr)
        self.assertGreater(len(paths), 1)
