"""A loopback proxy that cuts its first connection in the middle of a game."""

import contextlib
import select
import socket
import socketserver
import threading

# The handshake and some shots. Even the shortest game takes more.
BYTES_BEFORE_CUT = 1500


class Relay(socketserver.BaseRequestHandler):
    def handle(self):
        proxy, client = self.server, self.request
        proxy.connections += 1
        allowance = BYTES_BEFORE_CUT if proxy.connections == 1 else float("inf")
        with (socket.create_connection(("127.0.0.1", proxy.target_port)) as server,
              contextlib.suppress(ConnectionError)):
            for end in client, server:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                source = select.select([client, server], [], [])[0][0]
                data = source.recv(4096)
                if source is server:
                    allowance -= len(data)
                # What was read last is lost, so the server has to send it again.
                if not data or allowance < 0:
                    return
                (client if source is server else server).sendall(data)


class CuttingProxy(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, target_port):
        super().__init__(("127.0.0.1", 0), Relay)
        self.target_port = target_port
        self.port = self.server_address[1]
        self.connections = 0

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
