"""The `shot` command, which draws a saved game to a PNG file without opening a window."""

import io
from argparse import Namespace
from bisect import bisect_left
from pathlib import Path

import pygame
from pygame import Surface

from engine import languages
from engine.ai.worker import BotProcess
from engine.match import saves
from engine.match.match import Match
from engine.settings import Settings
from rules.core.errors import BadInputError
from rules.core.events import NOBODY, Voice
from rules.core.language import speaking
from scenes.app import App
from scenes.games import PRESENTATIONS
from scenes.menus.home import Home
from scenes.still import still_table


def run(arguments: Namespace) -> None:
    match, out = saves.load(arguments.save).match, arguments.out
    if out.suffix.casefold() != ".png":
        raise BadInputError(f"{out}: The picture is a PNG, so its name must end in .png.")
    seat = next(iter(match.people), NOBODY) if arguments.seat is None else arguments.seat
    if seat >= len(match.seats):
        raise BadInputError(f"This game has seats 0 to {len(match.seats) - 1}, not {seat}.")
    data = io.BytesIO()
    with speaking(languages.load(arguments.language or languages.SOURCE)):
        pygame.image.save(picture(match, seat, arguments.size, arguments.step), data, "shot.png")
    try:
        out.write_bytes(data.getvalue())
    except OSError as error:
        raise BadInputError(f"{out}: It cannot be written ({error.strerror}).") from error


def picture(match: Match, seat: int, size: tuple[int, int], lines: int | None = None) -> Surface:
    """Draw the table as a seat sees it, optionally after only the first `lines` of its log."""
    app = App(Path(), Settings(), BotProcess(), Home)
    events = None if lines is None else _events_for(match, seat, lines)
    scene = still_table(app, match, seat, events)
    surface = Surface(size, depth=32)
    scene.draw_still(surface, app.settings)
    return surface


def _events_for(match: Match, seat: int, lines: int) -> int:
    """Return the number of events after which the seat's log has this many lines."""
    log = PRESENTATIONS[match.game.key].log(match.view(seat), Voice(match.names, seat))

    def length(events: int) -> int:
        return len(log.lines(match.journal.log(seat, events)))

    count = len(match.journal)
    first, last = length(0), length(count)
    if not first <= lines <= last:
        raise BadInputError(f"This seat's log has lines {first} to {last}, not {lines}.")
    return count if lines == last else bisect_left(range(count), lines, key=length)
