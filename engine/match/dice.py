"""Chance that a reload, or another move first, cannot change."""

import hashlib
import secrets
from bisect import bisect_right
from collections.abc import Hashable
from itertools import accumulate

from rules.core.contract import AnyState


def fresh_seed() -> int:
    return secrets.randbits(48)


def named_number(*name: object) -> int:
    """A 128-bit number that depends on nothing but its name."""
    text = "/".join(map(str, name))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=16).digest())


def roll_name(state: AnyState) -> str:
    """Rolls of one kind for one seat are counted together, and apart from all others."""
    kind, seat = state.chance()
    return f"{kind} {seat}"


def roll(state: AnyState, seed: int, count: int) -> Hashable:
    """The outcome of this CHANCE step, when `count` of its kind have gone before."""
    bounds = list(accumulate(state.weights()))
    ticket = named_number(seed, roll_name(state), count) % bounds[-1]
    outcome: Hashable = state.actions()[bisect_right(bounds, ticket)]
    return outcome
