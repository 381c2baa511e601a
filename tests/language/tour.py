"""Visits every screen at 1280x720, and reports untranslated, clipped or overlapping text.

python -m tests.language.tour [--language CODE] [--only WORD] [--pictures FOLDER] [--short]

It reads the pseudo-locale unless a language is given, at 100% and at 150% text. To add a screen,
write a function in screens.py.
"""

import argparse
import os
import re
import sys
from contextlib import ExitStack, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from engine import languages
from engine.ui.repaint import Repainter
from engine.ui.scene_stack import Scene
from scenes.commands.messages import extract
from sprites import cache
from tests.language import pseudo
from tests.language.proofreader import Proofreader
from tests.language.screens import VISITS
from tests.scenes.driver import scratch_driver

SIZE = 1280, 720


def tour(visits, text_percent, *, short, pictures=None):
    """Return a line for each fault on these visits, in the app's present language."""
    reader = Proofreader(pseudo=languages.in_use() == pseudo.CODE)
    cache.clear()
    with reader.watching(), nullcontext() if pictures else patch.object(Repainter, "show"):
        for name, visit in visits.items():
            with scratch_driver(SIZE, text_percent=text_percent, reduced_motion=True) as driver:
                reader.stop = name
                for number, (stop, on) in enumerate(_stops(visit, driver, short)):
                    if isinstance(on, str):
                        reader.read(on, f"{name}, {stop}")
                        continue
                    reader.inspect(on.send(dt=0), f"{name}, {stop}")
                    if pictures:
                        file = re.sub(r"\W+", "-", f"{name} {text_percent} {number:03} {stop}")
                        on.save_picture(pictures / f"{file}.jpg")
    unvisited = [] if short or visits != VISITS else _scenes(Scene) - reader.scenes
    return [*reader.report(), *(f"not visited: {scene.__name__}" for scene in unvisited)]


def _scenes(base):
    found = {kind for kind in base.__subclasses__() if kind.__module__.startswith("scenes.")}
    return found.union(*map(_scenes, found))


def _stops(visit, driver, short):
    for stop in visit(driver, short):
        yield stop if isinstance(stop, tuple) else (stop, driver)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=languages.codes())
    parser.add_argument("--only", default="", help="only the visits whose names match this")
    parser.add_argument("--text", type=int, nargs="+", default=[100, 150], metavar="PERCENT")
    parser.add_argument("--pictures", type=Path, help="keep a picture of every stop here")
    parser.add_argument("--short", action="store_true", help="make only the stops that CI makes")
    arguments, found = parser.parse_args(), []
    visits = {name: visit for name, visit in VISITS.items() if re.search(arguments.only, name)}
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    os.environ["STARBOARD_PHONE_ADDRESS"] = "127.0.0.1"
    if arguments.pictures:
        arguments.pictures.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        if not arguments.language:
            locales = Path(stack.enter_context(TemporaryDirectory()))
            pseudo.write(locales, extract())
            stack.enter_context(pseudo.installed(locales))
        languages.use(arguments.language or pseudo.CODE)
        for percent in arguments.text:
            faults = tour(visits, percent, short=arguments.short, pictures=arguments.pictures)
            found += [f"{percent}%: {fault}" for fault in faults]
    print(*found, f"{len(found)} faults.", sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
