"""Finds the parts of a game that are the player's own: the board, the cards or house numbers."""

from collections.abc import Mapping

from engine.content.setups import set_up
from engine.match.schema import Part
from rules.core.game import Game, OptionValue, Setup

PARTS: tuple[Part, ...] = ("board", "cards", "numbers")


def has_house_numbers(game: Game, options: Mapping[str, OptionValue]) -> bool:
    """A game from an old save is compared with the numbers that were standard in its day."""
    standard = {number.key: number.default for number in game.numbers}
    if game.chosen_options(options) != options:
        standard |= {rule.key: int(rule.value) for rule in game.old_rules if rule.key in standard}
    return any(options.get(key, value) != value for key, value in standard.items())


def custom_parts(game: Game, setup: Setup) -> list[Part]:
    """Return the parts of a setup that differ from what ships with the game."""
    standard = set_up(game, setup.seats, game.chosen_options(setup.options))
    differs = (
        setup.map != standard.map,
        setup.cards != standard.cards,
        has_house_numbers(game, setup.options),
    )
    return [part for part, own in zip(PARTS, differs, strict=True) if own]
