"""Starting a tutorial, and where it leads."""

from collections.abc import Callable
from functools import partial
from random import Random

from engine.content.setups import set_up
from engine.match.client import LessonClient
from engine.match.dice import fresh_seed
from engine.match.match import Match
from engine.match.scripted_match import ScriptedMatch
from engine.match.seats import HUMAN, seat_players, with_rivals
from engine.match.session import Session
from engine.ui.widgets import Button
from rules.core.game import Game
from rules.core.language import N_, _
from scenes.app import App
from scenes.common import editions
from scenes.games import PRESENTATIONS
from scenes.play import open_table
from scenes.teach.lesson import LessonScene


def start_tutorial(app: App, game: Game, arranged: Callable[[], object] | None = None) -> None:
    """Start a game's tutorial. If given, `arranged` starts the game that was set up before it."""
    match = ScriptedMatch(game, PRESENTATIONS[game.key].course.tutorial)
    app.add_to_setting("introduced", game.key)
    leave = Button(N_("Leave"), app.go_home, name="leave")
    onward = Button(_("Play against Easy"), partial(play_against, app, game, "easy"), name="onward")
    if arranged:
        leave = Button(N_("Leave"), arranged, name="leave")
        onward = Button(_("Play your game"), arranged, name="onward")
    learned = partial(app.add_to_setting, "learned", game.key)
    app.scenes.show(LessonScene(app, LessonClient(Session(match, app)), leave, onward, learned))


def play_against(app: App, game: Game, level: str) -> None:
    seats = with_rivals(seat_players([HUMAN] + [level] * (game.default_seats - 1)), Random())
    setup = set_up(game, len(seats), editions.remembered(app, game))
    open_table(app, Match(game, setup, seats, fresh_seed(), rated=True))
