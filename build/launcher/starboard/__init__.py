"""Tabletop games on hex boards, for programs to play: start with `new_game("helios", seats=3)`."""

import typing as _typing

if _typing.TYPE_CHECKING:
    from engine.ai.bot import new_bot
    from engine.content.setups import new_game
    from rules.core.contract import CHANCE, OVER

__all__ = ["CHANCE", "OVER", "new_bot", "new_game"]


def __getattr__(name: str) -> object:
    """Load the games on first use. The command imports this file before it can handle Ctrl+C."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from engine.ai.bot import new_bot
    from engine.content.setups import new_game
    from rules.core.contract import CHANCE, OVER

    return {"CHANCE": CHANCE, "OVER": OVER, "new_bot": new_bot, "new_game": new_game}[name]


def __dir__() -> list[str]:
    return [*globals(), *__all__]
