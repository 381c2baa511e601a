"""A seat's hand on its phone, and the face-down cards that it knows."""

from collections.abc import Hashable
from functools import partial

from rules.core.hexes import DIRECTIONS
from rules.core.language import N_, _
from rules.helios.actions import BRACE, PASS, RECON, Action, Verb
from rules.helios.cards import Card, kinds
from rules.helios.contract import HeliosView
from rules.helios.flight import Fly
from rules.helios.invasion import BRACE_BONUS, Brace, Retreat
from rules.helios.operations import SixthAction
from rules.helios.planning import SECRET_OP, Plan, recon_draws
from rules.helios.state import Phase, Player
from scenes.core.phone_hand import Hand, HandCard, Options
from scenes.core.render_state import RenderState
from scenes.helios import words
from scenes.helios.cards import card_tooltip
from scenes.helios.choices import HeliosChoices
from scenes.helios.hand import holder
from sprites import pictures

_RETREATS = (
    N_("Retreat down and right"),
    N_("Retreat down"),
    N_("Retreat down and left"),
    N_("Retreat up and left"),
    N_("Retreat up"),
    N_("Retreat up and right"),
)


def phone_hand(render: RenderState[HeliosView], choices: HeliosChoices | None) -> Hand:
    view, state = render.view, render.view.state
    player, sixth = holder(view), isinstance(view.step, SixthAction)
    held, from_deck = [], []
    for card in kinds(player.hand):
        copies = player.hand.count(card)
        shown = _card(card, player, choices, f"×{copies}" * (copies > 1))
        uses = {} if sixth or choices is None else _uses(view, card)
        held.append(shown._replace(options=uses, dimmed=card is Card.DAMAGE and not _flying(view)))
    for action in choices.actions[:-1] if choices and sixth else ():
        shown = _card(Card(action.target), player, None)
        from_deck.append(shown._replace(options={action: _("Play it")}))
    stacked = [
        _card(entry.card, state.players[entry.seat], None, render.voice.names[entry.seat])
        for entry in state.stack
        if entry.face_down and entry.card is not Card.HIDDEN
    ]
    groups = {_("In your deck"): from_deck, _("Your hand"): held, _("Face down"): stacked}
    status = ""
    if player.deck and player.has_recon and state.phase is Phase.PLANNING:
        status = _("Your deck holds {cards}.").format(cards=words.pile_names(player.deck))
    return Hand(groups, _buttons(view), status)


def _card(card: Card, owner: Player, choices: HeliosChoices | None, tag: str = "") -> HandCard:
    """Its advanced text is among the details until the owner has earned it."""
    outlook = choices.outlooks.get(card) if choices else None
    about, shown = card_tooltip(card, owner, outlook), 1 + owner.advanced(card)
    art = partial(pictures.original, words.card_picture(card))
    colour = words.CARDS[card].colour
    return HandCard(about.title, art, colour, about.lines[:shown], about.lines[shown:], tag)


def _flying(view: HeliosView) -> bool:
    return isinstance(view.step, Fly) and view.actor == view.seat


def _uses(view: HeliosView, card: Card) -> Options:
    uses: dict[Hashable, str] = {
        Action(Verb.PLAY, card): _("Stack it") if isinstance(view.step, Plan) else _("Play it"),
        Action(Verb.RUSE, card): _("Ruse: play face down"),
        Action(Verb.JETTISON, card): _("Jettison it for +1 movement"),
    }
    if card is Card.INVASION:
        uses[BRACE] = _("Defend with +{bonus}").format(bonus=BRACE_BONUS)
    if card is Card.INVASION and isinstance(step := view.step, Retreat):
        hexes = view.state.board.hexes
        for cell in step.refuges(view.state):
            (q, r), (to_q, to_r) = hexes[step.planet], hexes[cell]
            uses[Action(Verb.RETREAT, cell)] = _(_RETREATS[DIRECTIONS.index((to_q - q, to_r - r))])
    return uses


def _buttons(view: HeliosView) -> Options:
    match view.step:
        case Plan():
            draws = recon_draws(view.state, view.seat)
            recon = _("Skip a turn: Recon draws {count}").format(count=draws)
            return {SECRET_OP: _("Stack Ruse itself"), RECON: recon, PASS: _("Pass")}
        case Fly():
            return {PASS: _("Stay here")}
        case Brace():
            return {PASS: _("Do not defend")}
        case Retreat():
            return {PASS: _("Give it up")}
    return {PASS: _("Skip")}
