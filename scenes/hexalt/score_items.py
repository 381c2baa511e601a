"""Where a player's glory came from. The state holds only totals, so this reads the log."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from pygame import FRect

from engine.ui.frame import Frame
from rules.core.errors import listed
from rules.core.events import Event
from rules.core.language import N_, _, ngettext
from rules.hexalt import events as ev
from rules.hexalt.contract import HexaltView
from rules.hexalt.house import House
from rules.hexalt.state import Marble
from scenes.core.presentation import ScoreItem
from scenes.hexalt import art


def score_items(view: HexaltView, seat: int, log: Sequence[Event]) -> list[ScoreItem]:
    house, player = view.state.house, view.state.players[seat]
    if house.goal is None:
        text = _("Began with {marbles}, and lost {lost}.")
        text = text.format(marbles=house.marbles, lost=player.lost)
        return [ScoreItem(_("Marbles left"), view.scores()[seat], text, _marble(seat))]
    items = [*_from_land(house, seat, log), *_from_eliminations(house, seat, log)]
    if start := house.head_starts[seat]:
        text = _("It makes up for moving later.")
        items.append(ScoreItem(_("Head start"), start, text, _piece(f"boat-{seat}")))
    if rest := player.glory - sum(item.points for item in items):
        items.append(ScoreItem(_("Earlier turns"), rest, _("The save has no record of them.")))
    return items


_GROUNDS = {1: N_("a tile"), 2: N_("a 2-stack"), 3: N_("a 3-stack")}


def _from_land(house: House, seat: int, log: Sequence[Event]) -> Iterator[ScoreItem]:
    scored = (e for e in log if isinstance(e, ev.HeightScored) and e.seat == seat)
    payments = Counter(glory for event in scored for _cell, glory in event.earners)
    for glory, count in sorted(payments.items()):
        # House numbers can make two heights worth the same.
        heights = [height for height, each in enumerate(house.height_glory) if each == glory]
        title = _("On {ground}").format(ground=listed(_GROUNDS[height] for height in heights))
        text = ngettext(
            "A marble scored there once, for {glory} glory.",
            "A marble scored there {count} times, for {glory} glory each.",
            count,
        ).format(count=count, glory=glory)
        yield ScoreItem(title, count * glory, text, _piece(f"tile-{heights[0]}"))


def _from_eliminations(house: House, seat: int, log: Sequence[Event]) -> Iterator[ScoreItem]:
    titles = {ev.Crushed: _("Crushed"), ev.Overheated: _("Overheated")}
    losses = Counter(
        (loss.seat, titles.get(type(loss), _("Knocked into the ocean")))
        for loss, bounty in pairwise(log)
        if isinstance(loss, ev.Eliminated)
        and isinstance(bounty, ev.BountyScored)
        and bounty.seat == seat
    )
    for (victim, title), count in sorted(losses.items()):
        text = ngettext(
            "{count} rival marble, for {glory} glory.",
            "{count} rival marbles, for {glory} glory each.",
            count,
        ).format(count=count, glory=house.bounty)
        yield ScoreItem(title, count * house.bounty, text, _marble(victim))


def _piece(name: str) -> Callable[[Frame, FRect], object]:
    return lambda ui, box: ui.stamp(art.trimmed(name, 0, ui.px(1.2 * box.w)), box.center)


def _marble(seat: int) -> Callable[[Frame, FRect], object]:
    return lambda ui, box: ui.stamp(art.marble(Marble(seat), ui.px(0.7 * box.w)), box.center)
