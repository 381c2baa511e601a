"""The review of a finished game: how it went, and where it could have gone better."""

from functools import partial

import pygame
from pygame import FRect, Vector2

from engine.coach.branch import person_steps, players
from engine.coach.review import MOST_MISTAKES, Mistake, Review
from engine.coach.win_curve import win_curve
from engine.match.client import TableClient
from engine.match.match import Match
from engine.match.seats import colours_of
from engine.match.session import Session
from engine.profiles import daily
from engine.puzzles.progress import keep_mistake
from engine.ui import prose, theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import FINGERTIP, Hotspot, Tooltip
from engine.ui.scene_stack import Scene
from engine.ui.widgets import GAP, Button
from rules.core.language import N_, _, ngettext, shown
from scenes.app import App
from scenes.coach import cards
from scenes.coach.cards import Card
from scenes.coach.graph import Graph
from scenes.coach.practice import practise
from scenes.coach.replay import Replay
from scenes.coach.replay_controller import ReplayController
from scenes.common import art
from scenes.common.portraits import draw_player
from scenes.common.wording import ordinal
from scenes.games import PRESENTATIONS
from sprites.shapes import CLEAR

_MARGIN = 44
_GAP = 20
_CARD_HEIGHT = 556


class _SeatReview:
    """One seat's review, and its cards. Turning points fill the room that mistakes leave."""

    def __init__(self, app: App, match: Match, graph: Graph, seat: int) -> None:
        self.review = Review(match, seat, app.adviser)
        self.mistakes: list[Card] = []
        self._turns: list[Card] = []
        self._swings = graph.win_curve.swings(seat)[: MOST_MISTAKES - 1]
        self._context = app, match, graph

    @property
    def cards(self) -> list[Card]:
        return [*self.mistakes, *self._turns][:MOST_MISTAKES]

    @property
    def busy(self) -> bool:
        owed = len(self._swings) + len(self.review.mistakes) - len(self._turns) - len(self.mistakes)
        return not self.review.done or owed > 0

    def update(self) -> None:
        """Each card has a picture of the table to draw, so only one is made in a frame."""
        self.review.update()
        if swings := self._swings[len(self._turns) :]:
            self._turns.append(cards.of_swing(*self._context, swings[0]))
        elif mistakes := self.review.mistakes[len(self.mistakes) :]:
            self.mistakes.append(cards.of_mistake(*self._context, mistakes[0]))
            self._keep_as_puzzle(mistakes[0])

    def _keep_as_puzzle(self, mistake: Mistake) -> None:
        app, match, _graph = self._context
        try:
            if keep_mistake(app.profiles, match, mistake, daily.today()):
                app.scenes.say(_("A mistake from this game will come back as a puzzle."))
        except OSError as error:
            text = _("A mistake could not be kept as a puzzle ({reason}).")
            app.scenes.refuse(text.format(reason=error.strerror))


class ReviewScene(Scene):
    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match, self._presentation = app, match, PRESENTATIONS[match.game.key]
        self.skin = self._presentation.skin
        theme.colour_seats(colours_of(match.seats))
        self._graph = Graph(win_curve(match))
        self._winners = match.winners()
        self._reviews: dict[int, _SeatReview] = {}
        sat = (seat for seat in range(len(match.seats)) if person_steps(match, seat))
        self._choose(next(iter(players(match)), next(sat, 0)))

    @property
    def busy(self) -> bool:
        return self.study.busy

    def update(self, dt: float) -> None:
        self.study.update()

    def draw(self, ui: Frame) -> None:
        art.draw_dimmed_cover(ui, self._presentation)
        screen = FRect(0, 0, min(ui.rect.w - 2 * _MARGIN, 2000), min(ui.rect.h - 60, 1200))
        screen.center = ui.rect.center
        head = FRect(screen.topleft, (screen.w, 76))
        self._draw_head(ui, head)
        spare = screen.h - head.h - 2 * _GAP - ui.grown(_CARD_HEIGHT, 0.15)
        legend = 32 + FINGERTIP * len(self._match.seats)
        chart = FRect(screen.x, head.bottom + _GAP, screen.w, max(spare, legend, 280))
        self._draw_chart(ui, chart)
        rest = FRect(screen.x, chart.bottom + _GAP, screen.w, screen.bottom - chart.bottom - _GAP)
        self._draw_cards(ui, rest)

    def _draw_head(self, ui: Frame, rect: FRect) -> None:
        match, app = self._match, self._app
        row = FRect(0, 0, ui.grown(620, 0.4), widgets.row_height(ui)).move_to(
            midright=rect.midright
        )
        title = art.title_box(220).move_to(midleft=rect.midleft)
        art.draw_title(ui, self._presentation, match.game.title, title)
        x = (
            title.right
            + 52
            + ui.text(_("Review"), theme.TITLE, (title.right + 24, rect.centery - 2))
        )
        place = ordinal(match.places()[self._seat])
        words = _("{name} came {place}").format(name=match.names[self._seat], place=place)
        ui.text(words, theme.PROMPT, (x, rect.centery + 4), theme.GOLD, room=row.x - x - GAP)
        widgets.button_row(
            ui,
            row,
            Button(N_("Back"), app.scenes.pop, pygame.K_ESCAPE),
            Button(N_("Home"), app.go_home, icon="home"),
            Button(N_("Replay"), partial(self._watch, 0), main=True, icon="play"),
        )

    def _draw_chart(self, ui: Frame, rect: FRect) -> None:
        graph, seats = self._graph, range(len(self._match.seats))
        ui.panel(rect, radius=20, line=1.5)
        ui.text(graph.title.upper(), theme.LABEL, (rect.x + 24, rect.y + 28), theme.MUTED)
        legend = FRect(0, rect.y + 16, ui.grown(300, 0.4), rect.h - 32).move_to(
            right=rect.right - 16
        )
        left, bottom = rect.x + ui.grown(88, 0.7), rect.bottom - 20 - ui.line_height(theme.SMALL)
        plot = FRect(left, rect.y + 66, legend.x - left - 44, bottom - rect.y - 66)
        graph.draw_axes(ui, plot)
        graph.draw(ui, plot, self._seat)
        self._draw_emblems(ui, plot)

        controls = ui.controls
        step = graph.step_at(plot, controls.point.x)
        tooltip, watch = (
            partial(self._reading, step, controls.point.x, plot),
            partial(self._watch, step),
        )
        if ui.add(Hotspot("graph", plot, watch, tooltip, previews=True, tab_stop=False)):
            x = graph.place(plot, step, 0).x
            ui.panel(FRect(x - 1, plot.y, 2, plot.h), theme.TEXT, CLEAR, 1)
        marked: list[Vector2] = []
        for number, card in enumerate(self.study.cards, 1):
            at = graph.place(plot, card.step, self._seat)
            way = 1 if at.y < plot.centery else -1
            while any(at.distance_to(other) < 36 for other in marked):
                at.y += 12 * way
            marked.append(at)
            ui.glow(at, 44, card.colour, 0.5)
            ui.disc(at, 17, card.colour, theme.INK, 2)
            ui.text(str(number), theme.LABEL, at, theme.INK, 0.5)

        tall = min(legend.h / len(seats), 66)
        for seat in seats:
            self._draw_seat(ui, FRect(legend.x, legend.y + seat * tall, legend.w, tall), seat)

    def _draw_emblems(self, ui: Frame, plot: FRect) -> None:
        """Draw each seat's emblem along its curve, so that colour is not the only clue."""
        points, seats = self._graph.win_curve.points, len(self._match.seats)
        for seat in range(seats):
            for third in range(3):
                point = points[int(len(points) * (third + (seat + 0.5) / seats) / 3)]
                ui.badge(seat, self._graph.place(plot, point.step, seat), 11)

    def _draw_seat(self, ui: Frame, rect: FRect, seat: int) -> None:
        match, chosen = self._match, seat == self._seat
        pointed = ui.add(Hotspot(("review", seat), rect, partial(self._choose, seat)))
        if chosen or pointed:
            edge = theme.SEATS[seat] if chosen else theme.WHITE
            ui.panel(rect.inflate(0, -4), ui.skin.raised, edge, 12, 2)
        draw_player(ui, self._match.seats, seat, (rect.x + 26, rect.centery), 20)
        score = prose.signed(match.view(seat).scores()[seat])
        taken = ui.text(score, theme.HEADING, (rect.right - 16, rect.centery), theme.GOLD, 1)
        if seat in self._winners:
            ui.icon("crown", (rect.right - 36 - taken, rect.centery), 24, theme.GOLD)
            taken += 36
        ui.text(
            match.names[seat], theme.STRONG, (rect.x + 58, rect.centery), room=rect.w - 84 - taken
        )

    def _reading(self, step: int, x: float, plot: FRect) -> Tooltip:
        point, names = self._graph.win_curve.at(step), self._match.names
        lines = [
            (f"{shown(names[seat])}: {self._graph.label(value)}", theme.SEATS[seat])
            for seat, value in enumerate(point.values)
        ]
        lines.append((_("Press to watch from here"), theme.MUTED))
        return Tooltip(
            _("Round {round}").format(round=point.round),
            lines,
            beside=FRect(x - 8, plot.y, 16, plot.h),
        )

    def _draw_cards(self, ui: Frame, rect: FRect) -> None:
        study, boxes = self.study, widgets.columns(rect, MOST_MISTAKES, _GAP)
        if not study.mistakes:
            self._draw_progress(ui, boxes.pop(0))
        words = max((card.words_height(ui, boxes[0].w) for card in study.cards), default=0)
        for number, (box, card) in enumerate(zip(boxes, study.cards, strict=False), 1):
            box.y += 30 * ui.tween((card, "in"), 0, 9, start=1)
            card.draw(ui, box, number, words, partial(self._watch, card.step))

    def _draw_progress(self, ui: Frame, rect: FRect) -> None:
        review = self.study.review
        decisions = len(review.decisions)
        if review.failed:
            text = _("The coach stopped before it was done. Go back and open the review again.")
            _draw_note(ui, rect, "warning", _("No verdict"), text)
        elif not self.busy:
            text = ngettext(
                "Of {count} decision, none was clearly worse than another move, on what "
                "could be known.",
                "Of {count} decisions, none was clearly worse than another move, on what "
                "could be known.",
                decisions,
            ).format(count=decisions)
            _draw_note(ui, rect, "tick", _("No clear mistakes"), text)
        else:
            text = _("Each is judged on what could be known then, not on later luck.")
            _draw_note(
                ui,
                rect,
                "eye",
                ngettext(
                    "Looking at {count} decision", "Looking at {count} decisions", decisions
                ).format(count=decisions),
                text,
            )
            bar = FRect(rect.x + 48, rect.bottom - 56, rect.w - 96, 14)
            ui.panel(bar, ui.skin.well, radius=7)
            bar.w = max(bar.w * ui.tween("progress", review.progress, 4), 14)
            ui.panel(bar, theme.GOLD, CLEAR, 7)

    def _choose(self, seat: int) -> None:
        if seat not in self._reviews:
            self._reviews[seat] = _SeatReview(self._app, self._match, self._graph, seat)
        self._seat, self.study = seat, self._reviews[seat]

    def _watch(self, step: int) -> None:
        app, match, seat = self._app, self._match, self._seat
        replay = ReplayController(app, TableClient(Session(match)), seat, step)
        app.scenes.push(Replay(app, replay, self._graph, partial(practise, app, match, seat=seat)))


def _draw_note(ui: Frame, rect: FRect, icon: str, title: str, text: str) -> None:
    (x, y), colour = rect.center, theme.GOOD if icon == "tick" else theme.GOLD
    ui.panel(rect, ui.skin.solid, radius=20, line=1.5)
    ui.glow((x, y - 110), 130, colour, 0.4)
    ui.icon(icon, (x, y - 110), 76, colour)
    ui.text(title, theme.HEADING, (x, y - 20), align=0.5, room=rect.w - 40)
    ui.centred_text(text, theme.BODY, (x, y + 12), rect.w - 60, theme.MUTED)
