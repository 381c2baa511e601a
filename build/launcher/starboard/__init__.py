"""Tabletop games on hex boards, for programs to play: start with `new_game("helios", seats=3)`."""

from engine.content.setups import new_game
from rules.core.contract import CHANCE, OVER

__all__ = ["CHANCE", "OVER", "new_game"]
