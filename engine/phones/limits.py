"""Limits on what any one client can cost. A client that exceeds one is disconnected."""

import asyncio
import time
from collections import defaultdict
from typing import Any

from websockets.asyncio.server import ServerConnection

MESSAGE_BYTES = 1024
CONNECTIONS = 96
CONNECTIONS_PER_ADDRESS = 24
PATIENCE = 10.0
"""The seconds allowed for a handshake, a hello, a reply to a ping, or a message to be read."""


class Allowance:
    """A token bucket."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst = self._left = burst
        self._per_second, self._time = per_second, time.monotonic()

    def spend(self, amount: float = 1) -> bool:
        """Return False, and spend nothing, if too little is left."""
        then, self._time = self._time, time.monotonic()
        self._left = min(self._left + (self._time - then) * self._per_second, self._burst)
        if amount > self._left:
            return False
        self._left -= amount
        return True


def message_allowance() -> Allowance:
    return Allowance(burst=40, per_second=20)


class Gate:
    """Counts the open connections, and how fast each address opens new ones."""

    def __init__(self) -> None:
        self.open: dict[ServerConnection, str] = {}
        self._arrivals: dict[str, Allowance] = defaultdict(lambda: Allowance(100, 10))

    def admit(self, connection: ServerConnection, address: str) -> bool:
        crowded = [*self.open.values()].count(address) >= CONNECTIONS_PER_ADDRESS
        if crowded or len(self.open) >= CONNECTIONS or not self._arrivals[address].spend():
            return False
        self.open[connection] = address
        return True


class LimitedConnection(ServerConnection):
    """It is counted from its first byte, so the limits also cover HTTP and control frames."""

    def __init__(self, gate: Gate, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._gate, self._bytes = gate, Allowance(burst=16_384, per_second=2048)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if not (self.remote_address and self._gate.admit(self, self.remote_address[0])):
            self.transport.abort()

    def data_received(self, data: bytes) -> None:
        if self._bytes.spend(len(data)):
            super().data_received(data)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._gate.open.pop(self, None)
        super().connection_lost(exc)
