"""Write each game's page in docs/, and the figures in it, from what the app itself shows.

python -m scenes.commands.pages [GAME ...]

The figures are drawn in every language, since some of them show text.
"""

import os
import re
import sys
from pathlib import Path

import pygame
from pygame import Surface

from engine import languages
from engine.ai.worker import BotProcess
from engine.content.setups import set_up
from engine.match.script import LEARNER
from engine.match.scripted_match import ScriptedMatch
from engine.settings import Settings
from engine.ui.controls import Device
from engine.ui.frame import Frame
from rules import find_game
from rules.core.game import Game
from rules.core.language import speaking
from scenes.app import App
from scenes.core.course import Course, Figure, Gallery
from scenes.games import PRESENTATIONS
from scenes.menus.home import Home
from scenes.rulebook.book import MANUAL_ONLY, translated_page
from scenes.still import still_table

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
_WINDOW = 2400, 1350
_MAX_FIGURE = 1100, 480


def page(game: Game, course: Course) -> str:
    source = course.rules

    def from_docs(link: re.Match[str]) -> str:
        return "](" + Path(os.path.relpath(source.parent / link[1], DOCS)).as_posix()

    text = re.sub(r"\]\((?!https?:)([^)#]+)", from_docs, source.read_text(encoding="utf-8"))
    galleries = map(_listing, course.galleries(set_up(game, game.seats[-1], {})))
    origin = source.relative_to(ROOT).as_posix()
    note = f"<!-- Written by `python -m scenes.commands.pages`. Edit {origin}. -->\n"
    return "\n".join([note, text.replace(f"{MANUAL_ONLY}\n\n", ""), *galleries])


def _listing(gallery: Gallery) -> str:
    rows = (f"| {e.title} | {e.kind} | {' '.join(e.text)} |\n" for e in gallery.entries)
    return f"## {gallery.title}\n\n| Name | Kind | Text |\n|---|---|---|\n{''.join(rows)}"


def draw(game: Game, figure: Figure) -> Surface:
    app = App(Path(), Settings(reduced_motion=True, tips=False), BotProcess(), Home)
    match, scenes = ScriptedMatch(game, figure.script), app.scenes
    events = match.events_before(len(figure.script.before))
    scene, surface = still_table(app, match, LEARNER, events), Surface(_WINDOW, depth=32)
    scene.controller.playback.hold_at(events)
    scenes.show(scene)
    scenes.controls.device = Device.TOUCH
    scenes.frame(surface, (), 0)
    for name in figure.pressing:
        next(s.press for s in scenes.controls.hotspots if s.name == name and s.press)()
        scenes.frame(surface, (), 0)
    scenes.controls.focus = figure.pointing
    scenes.frame(surface, (), 0)
    if not figure.tooltip:
        scene.draw(Frame(surface, app.settings, scenes.controls, skin=scene.skin))

    rects = {hotspot.name: hotspot.rect for hotspot in scenes.controls.hotspots}
    first, *others = (rects[name] for name in figure.around)
    box = first.unionall(others).inflate(2 * figure.margin, 2 * figure.margin)
    scale = surface.width / scenes.controls.units.x
    crop = surface.subsurface(pygame.Rect([n * scale for n in box]).clip(surface.get_rect()))
    shrink = min(_MAX_FIGURE[0] / crop.width, _MAX_FIGURE[1] / crop.height, 1)
    return pygame.transform.smoothscale_by(crop, shrink)


def main(keys: list[str]) -> None:
    for key in keys or PRESENTATIONS:
        game, course = find_game(key), PRESENTATIONS[key].course
        for code in languages.codes():
            with speaking(languages.load(code)):
                folder = translated_page(course.rules).with_name("figures")
                folder.mkdir(exist_ok=True)
                for figure in course.figures:
                    pygame.image.save(draw(game, figure), folder / f"{figure.name}.jpg")
        (DOCS / f"{key}.md").write_text(page(game, course), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
