"""Times a tap on a phone, from its message being sent to the table's next frame being shown.

The phone is a thread of the app's own process, and connects over loopback.

python -m scenes.commands.bench_phones   runs only this part of `bench`.
"""

import os
import secrets
import socket
import statistics
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import msgspec
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.typing import Origin
from websockets.uri import parse_uri

from engine.content.setups import set_up
from engine.match.client import TableClient
from engine.match.match import Match
from engine.match.seats import HUMAN, Seat
from engine.phones import addresses
from engine.phones.messages import Feed, Hello, Picture, Tap, Welcome, encode
from engine.phones.requests import SOCKET_PATH
from engine.ui.scene_stack import IDLE_SECONDS
from engine.ui.window import has_display
from rules import GAMES
from scenes.app import App
from scenes.commands import frames, launch
from scenes.loop import Loop
from scenes.play import open_table

_TIMEOUT = 30


class _Phone:
    """The library's ready-made clients need the ssl module, which the package leaves out."""

    def __init__(self, origin: str, token: str) -> None:
        uri = parse_uri(origin.replace("http", "ws") + SOCKET_PATH)
        self._protocol = ClientProtocol(uri, origin=Origin(origin))
        self._socket = socket.create_connection((uri.host, uri.port), _TIMEOUT)
        self._protocol.send_request(self._protocol.connect())
        self._events, self._question = self._receive(), -1
        next(self._events)  # The response to the handshake.
        self._send(Hello(token, secrets.token_hex(8), ()))

    def await_question(self) -> Tap:
        for event in self._events:
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                feed = msgspec.json.decode(event.data, type=Welcome | Feed | Picture)
                if isinstance(feed, Feed) and feed.asked and feed.question > self._question:
                    self._question = feed.question
                    card = next(card for card in feed.groups[0].cards if card.buttons)
                    return Tap(feed.question, card.buttons[0].option)
        raise ConnectionError("The table closed the connection.")

    def tap(self, tap: Tap, delay: float) -> float:
        """Return when it was sent. The delay spreads taps over the phases of the window's loop."""
        time.sleep(delay)
        sent = time.perf_counter()
        self._send(tap)
        return sent

    def close(self) -> None:
        self._socket.close()

    def _send(self, message: msgspec.Struct | None = None) -> None:
        if message:
            self._protocol.send_text(encode(message))
        self._socket.sendall(b"".join(self._protocol.data_to_send()))

    def _receive(self) -> Iterator[object]:
        self._send()
        while data := self._socket.recv(1 << 16):
            self._protocol.receive_data(data)
            self._send()
            yield from self._protocol.events_received()


def measure(loop: Loop, taps: int = 100, idle_taps: int = 10) -> dict[str, float]:
    """An idle table draws nothing and looks for taps less often, so it is timed apart."""
    os.environ[addresses.VARIABLE] = "127.0.0.1"
    game, scenes, times = GAMES["helios"], loop.app.scenes, []
    seats = [Seat(f"Player {n + 1}", HUMAN, phone=True) for n in range(game.seats[-1])]
    match = Match(game, set_up(game, len(seats), {}), seats, seed=1)
    while not match.view(match.actor).secret:
        match.play(match.actor, match.view(match.actor).actions()[0])
    controller = open_table(loop.app, match, resumed=True).controller
    phones = controller.phones
    assert phones is not None
    while not (phones.origins and scenes.top.overlay):
        loop.tick()
    scenes.pop()  # The codes.
    phone = _Phone(phones.origins[0], phones.seats[match.actor].link.token)
    with closing(phone), ThreadPoolExecutor(1) as thread:
        for number in range(taps + idle_taps):
            asked = thread.submit(phone.await_question)
            while not asked.done():
                loop.tick()
            while number >= taps and not scenes.idle:
                scenes.advance(IDLE_SECONDS)
                loop.tick()
            sent = thread.submit(phone.tap, asked.result(), Random(number).uniform(0.05, 0.1))
            times.append(round(1000 * (_shown(loop, controller.table) - sent.result()), 1))
            controller.undo()
    loop.app.go_home()
    figures = {"tap_median_ms": round(statistics.median(times[:taps]), 1), "taps": taps}
    figures |= {"tap_max_ms": max(times[:taps])}
    return figures | ({"idle_tap_max_ms": max(times[taps:])} if idle_taps else {})


def _shown(loop: Loop, table: TableClient) -> float:
    """Run the window until it has flipped a frame that was drawn after a move."""
    version, drawn, deadline = table.version, loop.frames, time.perf_counter() + _TIMEOUT
    while table.version == version or loop.frames == drawn:
        if time.perf_counter() > deadline:
            raise TimeoutError("The tap never reached the table.")
        drawn = loop.frames
        loop.tick()
    return time.perf_counter()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"STARBOARD_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        os.environ |= {} if has_display() else {"SDL_VIDEODRIVER": "dummy"}
        with launch.open_app(App.go_home) as opened:
            opened.start()
            opened.window.resize(frames.SIZE)
            print(measure(opened))
