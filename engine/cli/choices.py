"""Turns the flags that `play` and `arena` share into a validated setup."""

from argparse import Namespace
from typing import NamedTuple

from engine.content.setups import set_up
from engine.match.dice import fresh_seed
from engine.match.seats import check_player, solo_players
from rules import find_game
from rules.core.game import Game, Setup


class Choices(NamedTuple):
    game: Game
    setup: Setup
    players: list[str]
    seed: int


def read_choices(arguments: Namespace) -> Choices:
    game = find_game(arguments.game)
    players = [check_player(player) for player in arguments.seats or solo_players(game)]
    setup = set_up(game, len(players), dict(arguments.set), arguments.map, arguments.cards)
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    return Choices(game, setup, players, seed)
