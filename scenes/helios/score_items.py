"""The sectors, the award and the cards that make up a final score."""

from collections import Counter
from collections.abc import Callable

from pygame import FRect

from engine.ui.frame import Frame
from rules.core.language import _, ngettext
from rules.helios import scoring
from rules.helios.cards import Card
from rules.helios.contract import HeliosView
from scenes.core.presentation import ScoreItem
from scenes.helios import words


def score_items(view: HeliosView, seat: int, _log: object) -> list[ScoreItem]:
    state, player = view.state, view.state.players[seat]
    items = []
    for sector, count in Counter(state.board.sectors[p] for p in player.colonies).most_common():
        text = ngettext(
            "{count} colony, and 1 for being in the sector.",
            "{count} colonies, and 1 for being in the sector.",
            count,
        )
        items.append(ScoreItem(sector, count + 1, text.format(count=count), _art(Card.TERRAFORM)))
    if points := scoring.breakdown(state)["Supremacy"][seat]:
        text = _("Tech {level} was the best at the end.").format(level=player.technology)
        items.append(ScoreItem(_("Supremacy"), points, text, _art(Card.RESEARCH)))
    if player.hits:
        text = _("Damage cards taken: {taken}. Jettisoned: {jettisoned}.")
        text = text.format(taken=player.hits, jettisoned=player.hits - player.damage)
        items.append(ScoreItem(_("Damage"), -player.damage, text, _art(Card.DAMAGE)))
    return items


def _art(card: Card) -> Callable[[Frame, FRect], None]:
    return lambda ui, box: ui.picture(words.card_picture(card), box, 8)
