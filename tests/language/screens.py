"""The visits that make up the tour.

A visit is a generator that takes a driver and `short`, which asks for fewer stops. It leads the
driver to each screen and yields a name for that stop. It may instead yield the name together with
another driver, or with a text that is checked only for being translated.
"""

import json
from contextlib import closing
from dataclasses import replace
from functools import partial
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pygame

from engine import languages
from engine.ai.levels import Budget, choose
from engine.content.setups import set_up
from engine.match import saves
from engine.match.match import Match
from engine.match.seats import HUMAN, Seat, seat_players
from rules import GAMES
from rules.core.contract import OVER
from rules.core.events import Voice
from rules.core.language import _, shown
from scenes.coach.recording import add_to_records
from scenes.coach.review import ReviewScene
from scenes.crash import catch_crashes
from scenes.games import PRESENTATIONS
from scenes.kiosk.initials import InitialsPad
from scenes.kiosk.staff.locked import LockedDialog
from scenes.profiles.seating import profile_seat
from scenes.still import still_table
from scenes.teach.offer import Offer
from tests.coach.test_review import BLUNDERS
from tests.engine.matches import played
from tests.kiosk.stand import Stand
from tests.language.proofreader import PEOPLE
from tests.phones.phone import wait_for
from tests.phones.room import sent
from tests.scenes import learner

VISITS = {}
_BLUNDER = BLUNDERS / "helios.json"
_VARIANTS = {
    "helios": [(5, {"factions": "chosen"})],
    "hexalt": [(4, {"glory": "off"})],
    "planet-hexx": [],
    "red-planet": [(6, {"edition": "boxed"}), (2, {})],
}
"""The seats and options that the long tour adds, since they have text of their own."""


def visit(function):
    VISITS[function.__name__] = function
    return function


def visit_each_game(function):
    VISITS.update({f"{function.__name__} {key}": partial(function, key) for key in GAMES})
    return function


def _dialogs(driver, *names):
    """Open and close the dialog behind each of these buttons."""
    for name in names:
        driver.click(name).send()
        yield driver.scene
        driver.scenes.pop()
        driver.send()


def _match(key, seats=3, options=None, people=1):
    game = GAMES[key]
    seated = [*seat_players([HUMAN] * people), *(Seat(n, "easy") for n in PEOPLE[people:seats])]
    return Match(game, set_up(game, seats, options or {}), seated, seed=3)


def _turns(match):
    """Play to the end as weak bots would, and pause before each decision."""
    while (seat := match.actor) != OVER:
        yield (view := match.view(seat))

        match.play(
            seat, choose(match.game.strategy, "easy", view, match.bot_seed(), Budget(work=1))
        )


@visit
def home(driver, short):
    driver.home()
    yield "Home"
    yield from _dialogs(driver, "load", "Records", "Kiosk mode")
    driver.click("Settings").send()
    yield "Settings"
    yield from _dialogs(driver, "language")
    driver.home().click("profiles").send()
    yield "Profiles"
    yield from _dialogs(driver, "portrait", "rename")


@visit
def crash(driver, short):
    with patch("sys.stderr", None), catch_crashes(driver.home().app):
        raise RuntimeError
    yield "Crash"


@visit_each_game
def menus(key, driver, short):
    driver.home().click(("game", key)).send()
    yield "Home"
    yield from _dialogs(driver, "daily")
    driver.click(("setup", key)).send()
    yield "Setup"
    yield from _dialogs(driver, *(name for name in ("board", "cards") if driver.has(name)))
    driver.scenes.push(Offer(driver.app, GAMES[key], driver.app.go_home, arranged=False))
    yield "Offer"


@visit_each_game
def challenges(key, driver, short):
    driver.home().click(("game", key)).click("challenges").send()
    for index in range(1 if short else 10):
        driver.click(("challenge", index))
        yield f"Challenge {index}"
    driver.click(("challenge", 0)).click("start").frames(2)
    yield driver.scene
    if driver.scene == "GoalsDialog":
        driver.scenes.pop()
    driver.send().until_asked()
    yield "Table"
    yield from _dialogs(driver, "goals")
    driver.key(pygame.K_ESCAPE).click("Resign").click("confirm")
    driver.until(lambda: driver.scene == "ChallengeResult").frames(3)
    yield "Result"


@visit_each_game
def puzzles(key, driver, short):
    if short and key != "hexalt":
        return
    driver.home().click(("game", key)).click("puzzles").send()
    yield "Puzzles"
    names = [spot.name for spot in driver.controls.hotspots if spot.name[0] == "puzzle"]
    for name in names[:1] if short else names[::3]:
        driver.click(name).frames(3)
        yield f"Puzzle {name[1]}"
        driver.click("Hint").frames(2)
        yield "Hint"
        driver.click("solution").frames(2)
        if driver.has("confirm"):
            yield "Confirm"
            driver.click("confirm").frames(2)
        yield "Solution"
        driver.home().click("puzzles").send()


@visit_each_game
def rules(key, driver, short):
    driver.home().click(("game", key)).click("Rules").send()
    pages = [spot.name for spot in driver.controls.hotspots if spot.name[0] in ("topic", "gallery")]
    for page in pages[:: len(pages) - 1] if short else pages:
        driver.spot(page).press()
        yield str(page[1])
        entries = [spot for spot in driver.controls.hotspots if spot.name[0] == "entry"]
        for entry in [] if short else entries[1:]:
            entry.press()
            yield f"{page[1]} {entry.name[1]}"
    for tip in PRESENTATIONS[key].course.tips:
        yield f"the tip {tip.title}", f"{shown(tip.title)} {shown(tip.text)}"


@visit_each_game
def tutorial(key, driver, short):
    driver.home().click(("game", key)).click("tutorial").frames(2)
    for number, name in enumerate(learner.pointed(driver)):
        yield f"press {number}"
        if short and number == 2:
            return
        driver.click(name)


@visit_each_game
def table(key, driver, short):
    for seats, options in [(3, {}), *([] if short else _VARIANTS[key])]:
        match, seen, rng = _match(key, seats, options), set(), Random(1)
        for number, view in enumerate(_turns(match)):
            yield "a prompt", view.prompt(Voice(match.names, 0))
            kind = type(getattr(view, "step", None)), not short and view.round // 3
            if view.seat == 0 and len(view.actions()) > 1 and kind not in seen:
                seen.add(kind)
                yield from _decision(driver, match, f"{kind[0].__name__} {number}", rng)
            if short and number == 12:
                return
        yield from _events(driver, match)


def _decision(driver, match, name, rng):
    """Show a decision. Then press a few things, without letting any move be played."""
    for words in _on_a_phone(match):
        yield "a phone", words
    driver.sit(match).until_asked()
    yield name
    spots = [s for s in driver.controls.hotspots if s.press and not isinstance(s.name, str)]
    with patch.object(driver.controller, "play"):
        for spot in rng.sample(spots, min(len(spots), 3)):
            spot.press()
            yield f"{name}, the refusal of {spot.name}", shown(driver.notice or "")
            yield f"{name}, after {spot.name}"
            if driver.scene != "TableScene":
                driver.scenes.pop()


def _on_a_phone(match):
    """Return the words that the first seat's phone would be sent. Its browser lays them out."""
    words = []

    def collect(fields):
        keys = "title", "tag", "text", "label", "warning", "prompt", "advice", "name"
        words.extend(fields[key] for key in keys if isinstance(fields.get(key), str))
        words.extend(fields.get("log", ()))

    if PRESENTATIONS[match.game.key].secrets:
        variant = SimpleNamespace(game=match.game, setup=match.setup, seats=len(match.seats))
        decide = PRESENTATIONS[match.game.key].table(SimpleNamespace()).decide
        feed, _pictures = sent(variant, match._state.copy(), 0, decide, languages.in_use())
        json.loads(feed, object_hook=collect)
    return words


def _events(driver, match):
    """Show one event of each kind, most of the way through its animation."""
    scene, seen = still_table(driver.app, match, 0, 0), set()
    driver.scenes.show(scene)
    playback, render = scene.controller.playback, scene.controller.render
    for line in scene.controller.log.summary(match.journal.log(0)):
        yield "the log", line.text
    for count in range(len(match.journal)):
        playback.seek(count)
        playback.hold_at(count + 1)
        driver.scenes.advance(0)
        if (event := render().event) and type(event) not in seen:
            seen.add(type(event))
            with patch.object(scene, "_render", return_value=replace(render(), t=0.7)):
                yield type(event).__name__


@visit_each_game
def ending(key, driver, short):
    if short and key != "hexalt":
        return
    match = _match(key)
    for view in _turns(match):
        if view.seat == 0 and view.round == 2 and not driver.scenes.stack:
            driver.sit(match).until_asked().click("Hint").frames(3)
            yield "Hint"
    driver.sit(match).until(lambda: driver.scene == "Results").frames(6)
    yield "Results"
    if driver.has("story"):
        driver.click("story").frames(2).click("hurry").frames(3)
        yield "Finale"
        driver.click("finale").frames(2)
    driver.click("Review").until(lambda: not driver.scenes.top.busy, 20_000)
    yield "Review"
    yield from _dialogs(driver, "Replay")
    driver.home().click("Records").click(("records of", key))
    yield "Records"
    driver.click(("page", "rating"))
    yield "Rating"
    driver.home().click("load").frames(5)
    yield "Saved games"


@visit
def mistake(driver, short):
    if short:
        return
    driver.app.adviser.work = 60
    driver.home().scenes.push(ReviewScene(driver.app, saves.load(_BLUNDER).match))
    driver.frames(6)
    yield "Review"
    yield from _dialogs(driver, ("Show me", 1), ("Try again", 1))


@visit_each_game
def hot_seat(key, driver, short):
    if short and key != "helios":
        return
    driver.sit(_match(key, people=2)).frames(10)
    yield driver.scene
    for name in ("show cards", "ready"):
        if driver.has(name):
            driver.click(name).frames(2)
            yield driver.scene
    driver.click("Menu").send()
    yield "Pause"
    yield from _dialogs(driver, "Save a copy", "Change players", "Resign")


@visit
def ratings(driver, short):
    """The screens that need a history of games, and more than one profile."""
    app = driver.app
    for name in PEOPLE:
        app.profiles.add(name)
    for seed in range(1 if short else 6):
        seats = [profile_seat(app.profiles.current), *seat_players(["easy"] * 3)[1:]]
        game = GAMES["helios"]
        match = Match(game, set_up(game, 3, {"factions": "dealt"}), seats, seed, rated=True)
        add_to_records(app, played(match))
    driver.home().click("profiles").send()
    yield "Profiles"
    driver.click(("rating", "helios")).send()
    yield "Rating"
    driver.home().click(("setup", "helios")).send().click((("player", 1), HUMAN)).send()
    yield "Setup"
    yield from _dialogs(driver, ("profile", 1), ("rival", 2))


@visit
def kiosk(driver, short):
    stand = Stand(driver.app.folder, driver.surface.size)
    with closing(stand.app):
        for stop in _kiosk_stops(stand, short):
            stand.app.settings.text_percent = driver.app.settings.text_percent
            yield stop, stand


def _kiosk_stops(stand, short):
    yield "Attract"
    stand.wake()
    yield "Lobby"
    stand.wait(stand.store.settings.idle_seconds + 1)
    yield "IdleWarning"
    stand.wake().call_staff().send()
    for tab in [spot.name for spot in stand.controls.hotspots if spot.name[0] == "tab"]:
        stand.click(tab).send()
        yield f"Staff {tab[1]}"
        buttons = ("pin", "open kit", "new kit", "preview")
        yield from _dialogs(stand, *(name for name in buttons if stand.has(name) and not short))
    stand.scenes.push(LockedDialog(stand.app, _("That PIN is wrong.")))
    yield "Locked"
    for key in [] if short else GAMES:
        stand.booth.end_visit()
        stand.wake().tap(("demo", key)).frames(2)
        for number, name in enumerate(learner.pointed(stand)):
            yield f"{key} demo {number}"
            stand.click(name)
        stand.booth.end_visit()
        stand.wake().tap(("play", key)).frames(2)
        yield "Introduction"
    stand.scenes.push(InitialsPad(stand.app, _("Language"), lambda initials: None))
    yield "Initials"


@visit
def phones(driver, short):
    if short:
        return
    match = _match("helios", people=2)
    seats = [replace(seat, phone=seat.is_person) for seat in match.seats]
    driver.sit(Match(match.game, match.setup, seats, seed=3))
    wait_for(lambda: driver.controller.phones.origins, driver.send)
    yield driver.scene
    driver.send().click("Done").frames(2)
    yield "Table"
