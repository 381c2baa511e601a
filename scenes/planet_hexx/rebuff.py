"""A second surprise in one rival's turn. The rules never ask for it, so the table refuses it."""

from functools import partial

from pygame import FRect

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.spots import Spot
from rules.planet_hexx.state import HexxView
from rules.planet_hexx.surprises import surprise_refusal
from scenes.planet_hexx import comic, hand
from scenes.planet_hexx.choices import Held
from scenes.table.parts import Advice, Showing


class Rebuff:
    def __init__(self) -> None:
        self._tried: Held | None = None

    def offer(self, ui: Frame, row: FRect, showing: Showing[HexxView]) -> Advice | None:
        """Take presses on the surprises that must wait, and say why one was refused."""
        view, table = showing.view, showing.view.table
        places, radius = hand.slots(row, view)
        spent = view.seat in table.turn.surprised and not showing.live
        waiting = [held for held in places if spent and table.card(held[0]).surprise]
        for held in waiting:
            box, keys = hand.box(places[held], radius), hand.keys([*places].index(held))
            name, press = ("card", *held, "waiting"), partial(self._try, held)
            ui.add(Spot(name, box, press, keys=keys, tab_stop=False))
        if self._tried is None or self._tried not in waiting:
            self._tried = None
            return None
        grown = ui.glide(("rebuff", self._tried), 1, 12, start=0)
        comic.shout(ui, "ONE A TURN!", places[self._tried] - (0, radius), grown)
        return Advice(surprise_refusal(table, view.seat, self._tried[0], None) or "", theme.WARNING)

    def _try(self, held: Held) -> None:
        self._tried = held
