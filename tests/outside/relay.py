"""A network between a browser and a server, which a test can cut."""

import contextlib
import socket
import socketserver
import threading


class Relay(socketserver.ThreadingTCPServer):
    """Passes connections on to a port of loopback, except while it is cut.

    All but WebSockets go to `page_port`, which may be another server's.
    """

    def __init__(self, target, host="127.0.0.1"):
        super().__init__((host, 0), None)
        self.host, self.port = self.server_address
        self.target = self.page_port = target
        self.is_cut, self.ends = False, []
        threading.Thread(target=self.serve_forever, args=[0.05]).start()

    def finish_request(self, near, _address):
        self.ends.append(near)
        with contextlib.suppress(OSError):
            if self.is_cut:
                return
            is_game = b"/play " in near.recv(256, socket.MSG_PEEK)
            port = self.target if is_game else self.page_port
            with socket.create_connection((self.host, port)) as far:
                self.ends.append(far)
                for end in near, far:
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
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

    def mend(self):
        self.is_cut = False

    def stop(self):
        self.shutdown()
        self.cut()
        self.server_close()
