"""Starting an attempt at a challenge."""

from typing import Any

import msgspec

from engine.content import files, typed
from engine.match.challenge import Challenge, Terms
from engine.match.match import Checkpoint, Match
from engine.match.seats import HUMAN, Seat, rival_seat, seat_players
from engine.rivals.cast import rivals
from rules.core.contract import OVER
from rules.core.errors import BadInputError, require
from rules.core.game import Game, Setup
from rules.core.language import _

_DEAL_SEED = 0
"""The deal under a set position is fixed, so a file that is valid once is valid every time."""
_BY_SEAT = "players"


def begin(game: Game, setup: Setup, challenge: Challenge, seed: int) -> Match:
    """Raises BadInputError if the challenge's opening position is impossible."""
    terms = challenge.terms
    start = Checkpoint(_position(game, setup, terms.start), {}) if terms.start else None
    try:
        match = Match(game, setup, seats_of(terms), seed, start=start)
    except BadInputError as error:
        advice = _("In start: {error} Change those fields, or remove them.")
        raise BadInputError(advice.format(error=error)) from error
    require(match.actor != OVER, "start", _("the game is over already. Remove that field"))
    match.challenge = challenge
    return match


def seats_of(terms: Terms) -> list[Seat]:
    named = {rival.who for rival in terms.rivals}
    spare = (rival.name for key, rival in rivals().items() if key not in named)
    bots = [
        rival_seat(rival.who, rival.level) if rival.who else Seat(next(spare), rival.level)
        for rival in terms.rivals
    ]
    return [*seat_players([HUMAN]), *bots]


def _position(game: Game, setup: Setup, changes: dict[str, Any]) -> object:
    """Deal a game, taking the first of any choices on the way, and then change its position."""
    dealt = Match(game, setup, seat_players([HUMAN] * setup.seats), _DEAL_SEED)
    while (checkpoint := dealt.checkpoint()) is None:
        dealt.play(dealt.actor, dealt.view(dealt.actor).actions()[0])
    position = msgspec.to_builtins(checkpoint.position, enc_hook=files.plain_text)
    return typed.read(game.position, _changed(position, changes), ("start",))


def _changed(old: Any, new: Any, key: str = "") -> Any:
    """Merge tables, and the list of players seat by seat. Any other value is replaced."""
    if isinstance(new, dict):
        old = old if isinstance(old, dict) else {}
        return old | {name: _changed(old.get(name), value, name) for name, value in new.items()}
    if isinstance(new, list):
        kept = old if key == _BY_SEAT and isinstance(old, list) else []
        pairs = zip([*kept, *[None] * len(new)], new, strict=False)
        return [_changed(*pair) for pair in pairs] + kept[len(new) :]
    return None if new == "" else new  # TOML has no other way to write "nothing".
