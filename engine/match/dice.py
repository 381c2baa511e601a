"""Rolls and draws, derived from the seed so that no reload or undo can change them."""

import hashlib
import secrets
from bisect import bisect_right
from collections.abc import Hashable
from itertools import accumulate

from rules.core.contract import AnyState


def fresh_seed() -> int:
    return secrets.randbits(48)


def named_number(*name: object) -> int:
    """Hash the parts of a name to a 128-bit number."""
    text = "/".join(map(str, name))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=16).digest())


def roll_name(state: AnyState) -> str:
    """The name under which a roll is counted: its kind and its seat."""
    kind, seat = state.chance()
    return f"{kind} {seat}"


def roll(state: AnyState, seed: int, count: int) -> Hashable:
    """The outcome of this CHANCE step, given that `count` rolls of its name came before."""
    bounds = list(accumulate(state.weights()))
    ticket = named_number(seed, roll_name(state), count) % bounds[-1]
    outcome: Hashable = state.actions()[bisect_right(bounds, ticket)]
    return outcome
