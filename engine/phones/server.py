"""The server for one table's phones. It has its own thread, and no method waits for that."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from ipaddress import AddressValueError
from threading import Thread
from typing import Any

from websockets.asyncio.server import Server, ServerConnection, serve

from engine.phones import limits, words
from engine.phones.addresses import local_addresses
from engine.phones.conversation import FAULTS, Conversation
from engine.phones.link import Link, Outgoing
from engine.phones.requests import respond

_RESCAN_SECONDS = 3.0
_CLOSING_SECONDS = 1.0
# At its debug level the library logs whole messages, and so tokens. This logger has no parent
# that could turn that on.
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)


class PhoneServer:
    def __init__(self, addresses: Callable[[], list[str]] = local_addresses) -> None:
        """Listen on each of the addresses, and on any that appear later, such as a hotspot's."""
        self.origins: list[str] | None = None
        """The page's URL on each network, or None until the server has looked for networks."""
        self._addresses = addresses
        self._links: tuple[Link, ...] = ()
        self._conversations: dict[Link, Conversation] = {}
        self._gate, self._closing = limits.Gate(), asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self.thread = Thread(target=self._run, name="phones", daemon=True)
        self.thread.start()

    # For the window's thread.

    def invite(self) -> Link:
        self._links += (link := Link(),)
        return link

    def revoke(self, link: Link) -> None:
        self._links = tuple(other for other in self._links if other is not link)
        self._loop.call_soon_threadsafe(self._dismiss, link, words.MOVED)

    def show(self, link: Link, outgoing: Outgoing) -> None:
        link.outgoing = outgoing
        self._loop.call_soon_threadsafe(self._announce, link)

    def close(self) -> None:
        self._links = ()
        self._loop.call_soon_threadsafe(self._closing.set)

    # On the server's thread.

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._listen())

    async def _listen(self) -> None:
        listeners: dict[str, Server] = {}
        while not self._closing.is_set():
            origins = []
            with suppress(OSError, AddressValueError):
                for address in self._addresses():
                    with suppress(OSError):  # An adapter that is down cannot be bound.
                        listeners[address] = listeners.get(address) or await self._bind(address)
                        port = listeners[address].sockets[0].getsockname()[1]
                        origins.append(f"http://{address}:{port}")
            self.origins = origins
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), _RESCAN_SECONDS)
        for link in self._conversations:
            self._dismiss(link, words.CLOSED)
        for listener in listeners.values():
            listener.close(close_connections=False)
        closed = asyncio.gather(*(listener.wait_closed() for listener in listeners.values()))
        await asyncio.wait([closed], timeout=_CLOSING_SECONDS)
        for connection in [*self._gate.open]:
            connection.transport.abort()
        await closed

    def _bind(self, address: str) -> Server:
        limited: Any = partial(limits.LimitedConnection, self._gate)
        return serve(
            self._handle,
            address,
            0,
            process_request=respond,
            create_connection=limited,
            max_size=limits.MESSAGE_BYTES,
            open_timeout=limits.PATIENCE,
            ping_interval=limits.PATIENCE / 2,
            ping_timeout=limits.PATIENCE,
            close_timeout=limits.PATIENCE,
            compression=None,
            server_header=None,
            logger=_SILENT,
        )

    async def _handle(self, connection: ServerConnection) -> None:
        conversation = Conversation(connection)
        try:
            hello = await conversation.greet()
            link = next((link for link in self._links if link.matches(hello)), None)
            if link and link.claim(hello):
                await self._seat(link, conversation)
            else:
                await conversation.say_goodbye(words.TAKEN if link else words.EXPIRED)
            await asyncio.wait_for(connection.close(), limits.PATIENCE)
        except FAULTS:
            connection.transport.abort()  # A stalled client would not read a closing frame.

    async def _seat(self, link: Link, conversation: Conversation) -> None:
        if earlier := self._conversations.get(link):
            earlier.end(words.ELSEWHERE, retry=True)
        self._conversations[link] = conversation
        link.language, link.connected = conversation.language, True
        try:
            await conversation.serve(link)
        finally:
            if self._conversations.get(link) is conversation:
                del self._conversations[link]
                link.connected = False

    def _announce(self, link: Link) -> None:
        if conversation := self._conversations.get(link):
            conversation.news.set()

    def _dismiss(self, link: Link, reason: str) -> None:
        if conversation := self._conversations.get(link):
            conversation.end(reason)
