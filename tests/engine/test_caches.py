"""A bot's process holds the search caches of one game at a time."""

from engine.ai.levels import Budget
from engine.ai.worker import Question, think
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.seats import seat_players
from rules import GAMES
from rules.helios.strategy.effects import cached_play


def play(key, moves):
    game = GAMES[key]
    match = Match(game, set_up(game, 3, {}), seat_players(["normal"] * 3), seed=1)
    for _ in range(moves):
        question = Question(key, "normal", match.view(match.actor), 1, Budget(work=1))
        match.play(match.actor, think(question))


def test_the_caches_last_until_another_game_is_played():
    play("helios", 12)
    assert cached_play.cache_info().currsize
    play("hexalt", 1)
    assert not cached_play.cache_info().currsize
