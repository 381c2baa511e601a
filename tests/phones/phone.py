"""A phone without a browser: a WebSocket client of the server that a test has started."""

import json
import secrets
import time

from websockets.sync.client import connect

TIMEOUT = 20


def wait_for(condition, meanwhile=lambda: None):
    """Wait for another thread. The deadline only keeps a failure from hanging."""
    deadline = time.monotonic() + TIMEOUT
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        meanwhile()
        time.sleep(0.002)
    return result


def open_socket(origin, /, **options):
    assert origin.startswith("http://127.0.0.1:")
    options = {"origin": origin, "proxy": None, "max_size": None, "max_queue": None} | options
    return connect(origin.replace("http", "ws") + "/seat", close_timeout=0.1, **options).__enter__()


class Phone:
    def __init__(self, origin, token, device=None, languages=("en",), **options):
        self.origin, self.token, self.device = origin, token, device or secrets.token_hex(12)
        self.socket = open_socket(origin, **options)
        self.received = []
        """Every message so far, as it was sent."""
        self.latest = {}
        self.send(type="hello", token=token, device=self.device, languages=languages)

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def read(self):
        self.received.append(self.socket.recv(TIMEOUT))
        message = json.loads(self.received[-1])
        self.latest[message["type"]] = message
        return message

    def next(self, kind):
        while (message := self.read())["type"] != kind:
            pass
        return message

    def sync(self):
        """Return once the server has read everything that this phone has sent."""
        self.send(type="ping")
        self.next("ping")

    def again(self, **options):
        return type(self)(self.origin, self.token, self.device, **options)

    def close(self):
        self.socket.close()
