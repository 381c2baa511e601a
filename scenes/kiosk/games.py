"""Starts demos and games as the booth kit has them."""

from dataclasses import replace
from functools import partial
from random import Random

from engine.content.kinds import Kind
from engine.content.packs import with_pictures_of
from engine.content.setups import set_up
from engine.kiosk.kit import Exhibit
from engine.match.client import LessonClient
from engine.match.dice import fresh_seed
from engine.match.match import Match
from engine.match.script import Script, Then
from engine.match.scripted_match import ScriptedMatch
from engine.match.seats import HUMAN, seat_players, with_rivals
from engine.match.session import Session
from engine.ui.widgets import Button
from rules.core.language import _
from scenes.app import App
from scenes.games import PRESENTATIONS
from scenes.menus.setup import SetupDialog
from scenes.play import open_table
from scenes.teach.lesson import LessonScene

DEMO_LEVEL = "easy"
"""A demo should end well, so the staff's choice of level applies only to full games."""


def start_demo(app: App, exhibit: Exhibit, script: Script, level: str) -> None:
    """`level` is for the full game that the demo leads to."""
    match = ScriptedMatch(exhibit.game, script, DEMO_LEVEL, fresh_seed(), cards=_cards(exhibit))
    full_game = partial(start_game, app, exhibit, level, script.learners)
    leave = Button(_("Full game"), full_game, name="leave")
    onward = Button(_("Play the full game"), full_game, name="onward")
    app.current_game = exhibit.game.key
    app.scenes.show(LessonScene(app, LessonClient(Session(match, app)), leave, onward))


def start_game(app: App, exhibit: Exhibit, level: str, people: int = 1) -> None:
    seats = seat_players([HUMAN] * people + [level] * (exhibit.seats - people))
    seats = with_rivals(seats, Random())
    open_table(app, Match(exhibit.game, exhibit.setup(), seats, fresh_seed()))


def set_up_with_friends(app: App, exhibit: Exhibit, level: str) -> None:
    """Open the setup dialog with two people, and bots of the kiosk's level in other seats."""
    dialog = SetupDialog(
        app, exhibit.game, seat_players([HUMAN] * 2 + [level] * (exhibit.seats - 2))
    )
    own = {Kind.MAP: exhibit.board, Kind.CARDS: exhibit.cards}
    dialog.config.options = dict(exhibit.options)
    dialog.config.user_files = {kind: path for kind, path in own.items() if path}
    app.scenes.push(dialog)


def highlight(exhibit: Exhibit) -> Match:
    """Return a match for bots to play in the attract loop.

    It is the demo, unless the kit has a board, cards or options that the demo would not show.
    """
    game, demo, setup = exhibit.game, PRESENTATIONS[exhibit.game.key].course.demo, exhibit.setup()
    cards, standard = _cards(exhibit), set_up(game, exhibit.seats, {})
    if setup != replace(standard, cards=cards or standard.cards):
        return Match(game, setup, seat_players(["normal"] * setup.seats), fresh_seed())
    script = replace(demo, steps=[Then(*(line for step in demo.steps for line in step.lines))])
    return ScriptedMatch(game, script, "normal", fresh_seed(), learner="normal", cards=cards)


def _cards(exhibit: Exhibit) -> object:
    """A script needs the standard cards, but they can have the pictures of the kit's."""
    game = exhibit.game
    if not (exhibit.cards and game.packs):
        return None
    standard = set_up(game, exhibit.seats, {}).cards
    return with_pictures_of(game.packs, standard, exhibit.setup().cards)
