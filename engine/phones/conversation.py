"""One phone's connection, from its hello to its goodbye."""

import asyncio
from contextlib import suppress

import msgspec
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from engine.phones import limits, words
from engine.phones.link import Link
from engine.phones.messages import Goodbye, Hello, Picture, Ping, Tap, encode

FAULTS = ConnectionClosed, TimeoutError, msgspec.DecodeError, UnicodeError, RecursionError
"""What a client can cause by leaving, stalling or sending a malformed message."""
_INCOMING = msgspec.json.Decoder(Tap | Ping)


class Conversation:
    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self.language = ""
        self.news = asyncio.Event()
        """Set it when the link has a new feed."""
        self._ending: tuple[str, bool] | None = None

    async def greet(self) -> Hello:
        async with asyncio.timeout(limits.PATIENCE):
            hello = msgspec.json.decode(await self._connection.recv(decode=False), type=Hello)
        self.language = words.best_language(hello.languages)
        await self._send(words.welcome(self.language))
        return hello

    def end(self, reason: str, *, retry: bool = False) -> None:
        """Make `serve` say goodbye."""
        self._ending = reason, retry
        self.news.set()

    async def say_goodbye(self, reason: str, retry: bool = False) -> None:
        await self._send(Goodbye(reason, retry))

    async def serve(self, link: Link) -> None:
        listening = asyncio.create_task(self._listen(link))
        listening.add_done_callback(lambda _: self.news.set())
        sent: set[str] = set()
        try:
            while not (self._ending or listening.done()):
                self.news.clear()
                if outgoing := link.outgoing:
                    await self._send(outgoing.feed)
                    for title, url in outgoing.pictures.items():
                        if title not in sent:
                            sent.add(title)
                            await self._send(Picture(title, url()))
                await self.news.wait()
        finally:
            listening.cancel()
        if self._ending:
            await self.say_goodbye(*self._ending)

    async def _listen(self, link: Link) -> None:
        """Return when the phone has gone, or has broken a limit."""
        allowance = limits.message_allowance()
        with suppress(*FAULTS):
            while allowance.spend():
                message = _INCOMING.decode(await self._connection.recv(decode=False))
                if isinstance(message, Tap):
                    link.taps.append(message)
                else:
                    await self._send(message)

    async def _send(self, message: msgspec.Struct | bytes) -> None:
        with words.spoken(self.language):
            data = message if isinstance(message, bytes) else encode(message)
        async with asyncio.timeout(limits.PATIENCE):
            await self._connection.send(data, text=True)
