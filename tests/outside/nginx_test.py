"""deploy/nginx.conf in a real nginx, with a throw-away certificate authority."""

import http.client
import json
import os
import shutil
import ssl
import subprocess
import time

from support import BUILD, ROOT, ScratchTest, free_port, seabattle

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin:{ROOT}/build/unpacked/usr/sbin")
BOT = ("--bot", "easy", "--time-limit", "8")


class Nginx(ScratchTest):
    def setUp(self):
        super().setUp()
        self.assertTrue(NGINX, "nginx is missing; ./run test fetches it")
        self.certify("ca")
        self.certify("site", "-CA", "ca.pem", "-CAkey", "ca.key",
                     "-addext", "subjectAltName=DNS:localhost")
        self.trusting = {**os.environ, "SSL_CERT_FILE": str(self.scratch / "ca.pem")}
        self.port = free_port()

    def certify(self, name, *options):
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                        "ec_paramgen_curve:P-256", "-noenc", "-subj", f"/CN={name}",
                        "-keyout", f"{name}.key", "-out", f"{name}.pem", *options],
                       cwd=self.scratch, check=True, capture_output=True)

    def start(self, *command, **options):
        process = self.enterContext(subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options))
        self.addCleanup(process.terminate)
        return process

    def deploy(self, folder="/"):
        """Gives the public URL."""
        url = f"https://localhost:{self.port}{folder}"
        self.server = self.start(BUILD / "bin/seabattle", "serve", "--listen", "127.0.0.1:0",
                                 "--public-url", url, "--record", self.scratch / "server")
        self.upstream = self.server.stderr.readline().split()[3]
        site = (ROOT / "deploy/nginx.conf").read_text()
        keys = "/etc/letsencrypt/live/sea.example.org"
        for old, new in {"listen 443": f"listen 127.0.0.1:{self.port}",
                         "listen [::]:443 ssl;": "",
                         f"{keys}/fullchain.pem": "site.pem", f"{keys}/privkey.pem": "site.key",
                         "127.0.0.1:4321": self.upstream,
                         "location / ": f"location {folder} "}.items():
            self.assertIn(old, site)
            site = site.replace(old, new)
        temporary = "".join(f"{kind}_temp_path {kind};"
                            for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (self.scratch / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}\n"
            f"http {{ access_log access.log; {temporary}\n{site}}}")
        nginx = self.start(NGINX, "-p", self.scratch, "-c", "nginx.conf", "-e", "stderr")
        # It writes that file once it listens.
        while not (self.scratch / "nginx.pid").exists():
            if nginx.poll() is not None:
                self.fail(nginx.stderr.read())
            time.sleep(0.01)
        return url

    def get(self, path, headers):
        context = ssl.create_default_context(cafile=self.scratch / "ca.pem")
        connection = http.client.HTTPSConnection("localhost", self.port, context=context)
        self.addCleanup(connection.close)
        connection.request("GET", path, headers=headers)
        return connection.getresponse()

    def play(self, folder):
        url = self.deploy(folder)
        host = self.start(BUILD / "bin/seabattle", "join", url, "--open", *BOT,
                          "--record", self.scratch / "host", env=self.trusting)
        link = host.stdout.readline().strip()
        self.assertRegex(link, f"^{url}[0-9a-z]{{16}}$")
        self.assertEqual(self.get(folder + link[-16:], {}).status, 200)
        self.assertEqual(json.load(self.get(folder + "health", {}))["rooms"], 1)
        guest = seabattle("join", link, *BOT, "--record", self.scratch / "guest", env=self.trusting)
        self.assertEqual((guest.returncode, guest.stderr), (0, ""))
        self.assertEqual(host.wait(), 0)
        self.server.terminate()
        self.server.wait()
        game = json.loads((self.scratch / "server").read_text())
        self.assertEqual(game["reason"], "sunk")
        for player in ("host", "guest"):
            self.assertEqual(json.loads((self.scratch / player).read_text()), game)
        self.assertEqual((self.scratch / "access.log").read_text(), "")

    def test_a_whole_game(self):
        self.play("/")

    def test_a_whole_game_under_a_folder(self):
        self.play("/games/sea/")

    def test_a_browser_may_play_from_this_site_only(self):
        self.deploy()
        upgrade = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": "13",
                   "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA=="}
        for origin, status in ((f"https://localhost:{self.port}", 101), ("https://other", 403)):
            self.assertEqual(self.get("/play", {**upgrade, "Origin": origin}).status, status)

    def test_what_cannot_be_trusted_is_refused(self):
        url = self.deploy()
        for address, env, complaint in (
                (url, os.environ, "certificate cannot be trusted"),
                (f"https://127.0.0.1:{self.port}", self.trusting, "certificate cannot be trusted"),
                (f"http://localhost:{self.port}", self.trusting, "no Sea Battle server"),
                (f"https://{self.upstream}", self.trusting, "no Sea Battle server")):
            result = seabattle("join", address, "--open", "--computer", "easy", *BOT, env=env)
            self.assertEqual(result.returncode, 1)
            self.assertIn(complaint, result.stderr)
        self.server.terminate()
        self.assertNotIn("opened", self.server.stderr.read())
