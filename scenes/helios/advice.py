"""The line of advice under the prompt."""

from collections.abc import Sequence

from engine.ui import theme
from rules.core.language import N_, _, shown
from rules.helios.actions import RECON, Verb
from rules.helios.cards import Card
from rules.helios.planning import Plan
from rules.helios.pushing import Push
from rules.helios.queries import Outlook, next_card
from rules.helios.routes import ASTEROID_COST
from rules.helios.state import GameState
from scenes.core.game_table import Advice
from scenes.helios import words
from scenes.helios.choices import HeliosChoices

_INK = theme.mix(theme.MUTED, theme.TEXT, 0.7)
_HOW_TO = {
    Verb.JETTISON: N_("Jettison a card to fly 1 further."),
    Verb.BROADSIDE: N_("Choose a marked ship to ram it."),
    Verb.INVADE: N_("The marked colonies are weaker than you."),
    Verb.RETREAT: N_("Choose a gold planet to move the cube to."),
}


def advise(choices: HeliosChoices, waiting: Sequence[Outlook]) -> Advice | None:
    """`waiting` is the outlook for each of the viewer's cards that has yet to run."""
    if choices.selection:
        return Advice(_("Choose the card to stack face down."), words.CARDS[Card.RUSE].colour)
    if isinstance(choices.step, Plan) and choices.outlooks:
        if not waiting:
            return Advice(_first_step(choices), _INK)
        last = next((outlook for outlook in waiting if outlook.warning), waiting[-1])
        return Advice(
            _("Your {forecast}.").format(forecast=last.text),
            theme.WARNING if last.warning else _INK,
        )
    if isinstance(choices.step, Push):
        return Advice(_pushing(choices.view.state, choices.step.target), _INK)
    verbs = {verb for verb, _ in choices.legal}
    hints: list[str] = [text for verb, text in _HOW_TO.items() if verb in verbs]
    card = next_card(choices.view)
    if choices.view.masked and choices.view.secret:
        hints.append(_("To fly further, show your cards and jettison one."))
    if Verb.FLY in verbs and choices.settles:
        hints.insert(0, _("Land on a gold planet to settle it."))
    elif Verb.FLY in verbs and card is not None and card is not Card.HIDDEN:
        hints.insert(0, _("Your next card is {card}.").format(card=card.title))
    return Advice(" ".join(map(shown, hints)), _INK) if hints else None


def _first_step(choices: HeliosChoices) -> str:
    """Tell a player who has stacked nothing yet how to get a colony."""
    if (terraform := choices.outlooks.get(Card.TERRAFORM)) is None:
        return (
            _("You hold no Terraform. Recon draws more cards.")
            if RECON in choices.legal
            else _("You hold no Terraform.")
        )
    if terraform.warning:
        return _("To settle a planet, stack a flight and then Terraform.")
    return _("A free planet is within reach: Terraform can settle it with no flight.")


def _pushing(state: GameState, rival: int) -> str:
    if any(entry[:2] == (rival, Card.TERRAFORM) for entry in state.stack[state.turned :]):
        return _("That ship has a Terraform to come. Keep it away from free planets.")
    return _("Asteroids would slow that ship: leaving them costs {asteroid_cost}.").format(
        asteroid_cost=ASTEROID_COST
    )
