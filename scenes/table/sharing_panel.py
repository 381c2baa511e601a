"""The controls of a shared screen: looking at one's cards, choosing in secret and reacting."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.controls import DOUBLE_CLICK
from engine.ui.frame import Frame
from engine.ui.hotspots import FINGERTIP, shortcut, tooltip
from engine.ui.widgets import GAP, Button
from rules.core.events import NOBODY
from rules.core.language import _, shown
from scenes.app import App
from scenes.core.game_table import Advice
from scenes.core.layout import Layout
from scenes.table.controller import TableController
from sprites.shapes import CLEAR

SHOW, HIDE, CARRY_ON = "show cards", "hide cards", "carry on"
HOLD_SECONDS = 0.25
"""A look button shows nothing for this long, so that a stray click gives nothing away."""


class SharingPanel:
    def __init__(self, app: App, controller: TableController, claim: str) -> None:
        """`claim` is the game's label for the button with which a person reacts."""
        self._app, self._controller, self._table = app, controller, controller.table
        self._pressed: tuple[int, float] | None = None
        """Whose look button is down, and since when."""
        self._claim, self._viewer = claim, NOBODY
        self._asked = -DOUBLE_CLICK
        """When the table was asked for its reactions."""
        self._rect, self._hand = FRect(), FRect()

    @property
    def asking(self) -> bool:
        """Whether the public screen is waiting for a reaction, or for someone to take it."""
        sharing = self._controller.sharing
        return sharing is not None and (bool(sharing.reactors) or sharing.chooser is not None)

    def update(self) -> None:
        if (sharing := self._controller.sharing) is None:
            return
        if not sharing.reactors:
            self._asked = self._app.scenes.now
        if self._pressed is None:
            return
        scenes, (seat, since) = self._app.scenes, self._pressed
        scenes.wake()
        if scenes.controls.held:
            sharing.peeker = seat if scenes.now - since >= HOLD_SECONDS else NOBODY
            return
        if sharing.peeker == NOBODY:
            scenes.say(_("Keep the button held down while the others look away."))
        self._pressed, sharing.peeker = None, NOBODY

    def clean_up(self) -> None:
        """When the screen turns public, nothing may linger of what one person saw or chose."""
        last, self._viewer = self._viewer, self._controller.viewer
        if self._controller.sharing and last not in (NOBODY, self._viewer):
            self._app.scenes.forget()
            self._app.scenes.controls.move_pointer_off(self._hand)

    def make_room(self, ui: Frame, layout: Layout) -> None:
        """Take a strip from the top of the column."""
        if (sharing := self._controller.sharing) and sharing.people:
            self._rect = layout.take_head(ui.line_height(theme.LABEL) + 2 + FINGERTIP)

    def draw(self, ui: Frame, layout: Layout) -> None:
        if (sharing := self._controller.sharing) is None or not sharing.people:
            return
        self._hand = layout.hand
        caption = _("HOLD TO SEE YOUR CARDS")
        row = FRect(self._rect.x, self._rect.bottom - FINGERTIP, self._rect.w, FINGERTIP)
        if (viewer := sharing.viewer) == NOBODY:
            self._draw_look_buttons(ui, row, sharing.people)
        else:
            caption = _("ONLY {name} MAY LOOK").format(
                name=shown(self._table.names[viewer]).upper()
            )
            ui.panel(ui.rect, CLEAR, theme.SEATS[viewer], 0, 8)
            if sharing.peeker == NOBODY:
                hide = Button(_("Hide my cards"), sharing.give_back, pygame.K_k, name=HIDE)
                widgets.button(ui, row, hide)
            else:
                ui.panel(row, ui.skin.well, theme.SEATS[viewer], 12)
                text = _("Let go to hide them")
                ui.text(text, theme.BODY, row.center, align=0.5, room=row.w - 2 * GAP)
        ink = theme.MUTED if viewer == NOBODY else theme.SEATS[viewer]
        at = row.x + 4, self._rect.y + ui.line_height(theme.LABEL) / 2 - 2
        ui.text(caption, theme.LABEL, at, ink, room=row.w - 8)
        if (seat := sharing.chooser) is not None:
            self._draw_show(ui, layout.hand, seat)

    def buttons(self) -> list[Button]:
        """The buttons of a reaction, or the one that ends a private look at a drawn card."""
        if (sharing := self._controller.sharing) is None:
            return []
        if sharing.holder != NOBODY and self._controller.playback.held:
            return [Button(_("Done"), sharing.give_back, main=True, name="Done")]
        if not (reactors := sharing.reactors):
            return []
        speakers = [
            Button(
                _(self._claim).format(name=self._table.names[seat]),
                partial(sharing.call, seat),
                name=("react", seat),
            )
            for seat in reactors
            if seat in sharing.people
        ]
        label = _("Nobody: carry on") if reactors[1:] else _("Carry on")
        return [*speakers, Button(label, self._carry_on, main=True, name=CARRY_ON)]

    def advice(self) -> Advice | None:
        """What to do, when the game's own table has no decision to give advice on."""
        sharing, table = self._controller.sharing, self._table
        if sharing is None or not self._controller.playback.caught_up:
            return None
        if any(seat in sharing.people for seat in sharing.reactors):
            return Advice(_("This is asked even if nobody can play. Hold your button to check."))
        if sharing.chooser is not None and not sharing.open_to_all:
            return Advice(_("Show your cards once the others are looking away."), theme.GOLD)
        if sharing.view.secret and table.actor in table.on_phones:
            text = _("{name}’s cards are on their phone.")
            return Advice(text.format(name=table.names[table.actor]))
        return None

    def _draw_look_buttons(self, ui: Frame, row: FRect, people: list[int]) -> None:
        keyed = self._table.actor if people[1:] else people[0]
        boxes = widgets.columns(row, len(people), 6)
        widest = max(ui.measure(self._table.names[seat], theme.STRONG) for seat in people)
        named = 0.75 * widest <= boxes[0].w - 46  # Otherwise the emblems must do.
        for seat, box in zip(people, boxes, strict=True):
            name = self._table.names[seat]
            lines = [_("Hold this down to see the cards. Everyone else should look away.")]
            lines += [_("You can also hold the L key.")] * (seat == keyed)
            about = tooltip(_("{name}’s cards").format(name=name), *lines)
            press = partial(self._press, seat)
            if seat == keyed:
                ui.add(replace(shortcut("look key", press, pygame.K_l), holds=True))
            look = Button("", press, name=("look", seat), tooltip=about, holds=True)
            widgets.button(ui, box, look)
            width = min(ui.measure(name, theme.STRONG), box.w - 46) * named
            x = box.centerx - (width + 26 * bool(width)) / 2
            ui.emblem(seat, (x + 9 * bool(width), box.centery), 20)
            if width:
                ui.text(name, theme.STRONG, (x + 26, box.centery), room=width)

    def _draw_show(self, ui: Frame, hand: FRect, seat: int) -> None:
        sharing = self._controller.sharing
        assert sharing is not None
        label = _("{name}: show my cards").format(name=self._table.names[seat])
        width = min(ui.measure(label, theme.BUTTON) + ui.grown(150), hand.w)
        box = FRect(0, 0, width, widgets.row_height(ui)).move_to(center=hand.center)
        main = not sharing.open_to_all
        ui.halo(box, theme.BLACK, 20)
        show = Button(label, sharing.show_cards, pygame.K_k, main, lit=True, name=SHOW, icon="eye")
        widgets.button(ui, box, show)

    def _carry_on(self) -> None:
        """The second half of the mover's double click must not cost the others their chance."""
        if self._controller.sharing and self._app.scenes.now - self._asked >= DOUBLE_CLICK:
            self._controller.sharing.carry_on()

    def _press(self, seat: int) -> None:
        self._pressed = seat, self._app.scenes.now
