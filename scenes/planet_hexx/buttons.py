"""The labels, keys and tooltips of the buttons."""

import pygame

from engine.ui.hotspots import tooltip
from engine.ui.widgets import Button
from rules.core.language import _, cached_text
from rules.planet_hexx.actions import COLLECT, MOVE, PASS, RESCUE, Action, Verb
from rules.planet_hexx.data import OfferCubes, cubes_taken
from rules.planet_hexx.flight import Steer
from rules.planet_hexx.placing import TurnTile
from rules.planet_hexx.surprises import Window
from rules.planet_hexx.turns import Act
from rules.planet_hexx.uploading import checklist
from scenes.core.choices import CANCEL
from scenes.planet_hexx.choices import (
    EVERY_SPOT,
    HEX_BY_HEX,
    KEEP_TURN,
    TURN,
    HexxChoices,
    Selection,
)


@cached_text
def for_decision(
    choices: HexxChoices, selection: Selection, names: tuple[str, ...]
) -> list[Button]:
    hidden = choices.visible(selection, EVERY_SPOT) and choices.lit(EVERY_SPOT)
    every_spot = [choices.button(_("Show every spot"), EVERY_SPOT, pygame.K_v)] * hidden
    return every_spot + _for_step(choices, selection, names)


def _for_step(choices: HexxChoices, selection: Selection, names: tuple[str, ...]) -> list[Button]:
    if selection.held:
        return [choices.button(_("Put it back"), CANCEL, pygame.K_x)]
    match choices.step:
        case Act():
            cut_off = _("Your ship is cut off from the base. Spend a Move to return there.")
            move = _(
                "The numbers show the roll you need. Or choose a hex, to roll and fly in one go."
            )
            rescue = [RESCUE] * (RESCUE in choices.legal)
            return [
                _button(choices, _("End turn"), PASS, pygame.K_e),
                *(_button(choices, _("Return to base"), a, pygame.K_b, cut_off) for a in rescue),
                _button(choices, _("Roll to move"), MOVE, pygame.K_m, move, main=True),
            ]
        case Steer():
            about = tooltip(
                _("Choose your own path"), _("The ship flies on from each hex you choose.")
            )
            stepwise = selection.stepwise
            label = _("Whole routes") if stepwise else HEX_BY_HEX
            switch = choices.button(label, HEX_BY_HEX, pygame.K_w, lit=stepwise, tooltip=about)
            return [switch, _button(choices, _("Stop here"), PASS, pygame.K_s)]
        case OfferCubes(tile=tile):
            takes = choices.view.actions()[:-1]
            buttons = [_button(choices, _("Leave it"), PASS)]
            for take in reversed(takes):
                data = cubes_taken(choices.state, tile, take.target).data
                label = _("Collect {data}").format(data=data) if takes[1:] else _("Collect")
                buttons.append(_button(choices, label, take, main=take == COLLECT))
            return buttons
        case TurnTile():
            return [*_turn_button(choices), choices.button(KEEP_TURN, KEEP_TURN, main=True)]
        case Window():  # A stray Enter must not throw away a chance to play a surprise.
            return [
                _button(choices, _("Let it pass"), PASS, pygame.K_n, main=len(choices.legal) == 1)
            ]
    if PASS in choices.legal:
        return [_button(choices, _("No thanks"), PASS, pygame.K_n)]
    rivals = sorted(action for action in choices.legal if action.verb is Verb.RIVAL)
    return _turn_button(choices) + [_button(choices, names[a.target], a) for a in rivals]


@cached_text
def for_card(choices: HexxChoices, card: int) -> list[Button]:
    """The buttons over the card that is picked up."""
    use, upload, buttons = choices.use(card), Action(Verb.UPLOAD, card), _turn_button(choices)
    if choices.placing:
        buttons.append(_button(choices, _("Place"), use, pygame.K_p, _("Then choose its spot.")))
    else:
        about, main = _("Do what it says, and discard it."), upload not in choices.legal
        buttons.append(_button(choices, _("Play"), use, pygame.K_p, about, main=main))
    if choices.free:
        cost = checklist(choices.state, choices.view.seat, card).cost
        about = _("Spend {cost} data to put it in your file. Its other text is ignored.").format(
            cost=cost
        )
        buttons.append(_button(choices, _("Upload"), upload, pygame.K_u, about, main=True))
        about = _("Discard it, and draw a new hex.")
        buttons.append(
            _button(choices, _("Refresh"), Action(Verb.REFRESH, card), pygame.K_f, about)
        )
    return buttons


def _turn_button(choices: HexxChoices) -> list[Button]:
    about = tooltip(_("Turn the hex"), _("Its striped barriers turn with it."))
    return [choices.button(TURN, TURN, pygame.K_t, tooltip=about)] if choices.lit(TURN) else []


def _button(
    choices: HexxChoices,
    label: str,
    action: Action,
    key: int | None = None,
    about: str = "",
    *,
    main: bool = False,
) -> Button:
    legal = action in choices.legal
    about = about if legal else choices.view.refusal(action)
    main &= legal or not choices.held
    shown = tooltip(label, about) if about else None
    previews = legal and bool(about)
    return choices.button(label, action, key, main=main, tooltip=shown, previews=previews)
