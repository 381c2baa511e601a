"""The line under the prompt: the most pressing thing that the player might not know."""

from engine.ui import theme
from rules.core.events import Voice
from rules.core.language import N_, _, ngettext
from rules.hexalt import building, launch, plans, reactors, scoring
from rules.hexalt.actions import PLACE, Action, Verb
from rules.hexalt.board import NOWHERE
from rules.hexalt.queries import about_to_win, launch_range
from scenes.core.game_table import Advice
from scenes.hexalt.choices import HexaltChoices

_LAST_MOVES = 2
"""The shore is worth a warning only when so few moves are left."""
_TOOL_ADVICE = {
    Verb.SAIL: N_("Choose where to sail."),
    Verb.BUILD: N_("Build on a hex with a plus. Point at another to see why not."),
    Verb.REACTOR: N_("Choose a 2-stack. Your reactor stays there for good."),
    Verb.DOME: N_("Choose the marble to shield."),
    Verb.EXALT: N_("Choose the marble to exalt."),
}


def advise(choices: HexaltChoices, voice: Voice) -> Advice | None:
    state, seat, tool = choices.state, choices.view.seat, choices.selection.tool
    die = choices.selection.die
    if tool is not Verb.LAUNCH and (hot := reactors.overheating(state)):
        if any(Action(Verb.EXALT, cell) in choices.legal for cell in hot):
            return Advice(_("Exalt that marble or step off, or it overheats."), theme.WARNING)
        if any(plans.journeys(state, cell) or choices.pushes[cell] for cell in hot):
            return Advice(_("Step off the reactor, or that marble overheats."), theme.WARNING)
        return Advice(_("Your marble on the reactor is about to overheat."), theme.WARNING)
    if die:
        left = launch.moves_after(state, die)
        return Advice(
            ngettext(
                "Range {die}, and then {count} move.", "Range {die}, and then {count} moves.", left
            ).format(count=left, die=die),
            theme.TEXT,
        )
    if tool is Verb.LAUNCH:
        reach = max(state.dice)
        return Advice(
            ngettext(
                "Choose what to hit, up to {count} hex from your reactor.",
                "Choose what to hit, up to {count} hexes from your reactor.",
                reach,
            ).format(count=reach),
            theme.TEXT,
        )
    if tool is Verb.BUILD and not choices.plans:
        return Advice(_("Nothing more can be built from here. Press Stop building."), theme.TEXT)
    if tool is Verb.BUILD and choices.could_climb:
        return Advice(_("Build is still on. To climb a stack, press Stop building."), theme.TEXT)
    if aim := _TOOL_ADVICE.get(tool):
        return Advice(aim, theme.TEXT)
    rivals = [rival for rival in range(len(state.players)) if rival != seat]
    if state.moves and (winning := [rival for rival in rivals if about_to_win(state, rival)]):
        rival = voice.names[winning[0]]
        return Advice(
            _("{rival} wins next turn, unless you push or crush a marble.").format(rival=rival),
            theme.WARNING,
        )
    if primed := [rival for rival in rivals if launch_range(state, rival)]:
        rival = voice.names[primed[0]]
        return Advice(
            _("{rival} will launch: striped tiles are in range.").format(rival=rival), theme.WARNING
        )
    if 0 < state.moves <= _LAST_MOVES and choices.at_risk and not choices.knockouts:
        rival = voice.names[max(choices.at_risk.values()).rival]
        return Advice(
            _("{rival} could push your marked marble into the ocean.").format(rival=rival),
            theme.WARNING,
        )
    text = _suggest(choices) if state.moves else None
    return Advice(text, theme.TEXT) if text else None


def _suggest(choices: HexaltChoices) -> str | None:
    state, marble = choices.state, choices.selection.marble
    aboard = state.marbles.get(state.mover.boat)
    if aboard and aboard.seat != state.turn and PLACE in choices.legal:
        return _("Place a marble to knock the rival off your boat.")
    if choices.knockouts:
        return _("You can push a rival into the ocean: follow the star.")
    if marble is None:
        if state.mover.sunk:
            return _("Choose your boat to raise it.")
        placing = _("Choose where a new marble should go: it sails and walks there.")
        return placing if choices.plans else None
    if choices.pushes[marble]:
        return _("Choose a rival on a red hex to push it.")
    if about_to_win(state, state.turn):
        return _("Hold your ground, and you win next turn.")
    if Verb.EXALT in choices.verbs and state.mover.reactor != NOWHERE:
        return _("You have the uranium to exalt a marble.")
    return _more_glory(choices, marble)


def _more_glory(choices: HexaltChoices, marble: int) -> str | None:
    """The simplest way to win more glory each turn: climb, land another marble, or build."""
    state = choices.state
    stacks = {cell: plan for cell, plan in choices.plans.items() if state.heights[cell] > 1}
    if climbs := [state.heights[cell] for cell, plan in stacks.items() if choices.gain(plan) > 0]:
        glory = state.house.height_glory[max(climbs)]
        return _("Climb the stack, and hold it for +{glory} glory next turn.").format(glory=glory)
    if choices.could_land and state.heights[marble]:
        if state.mover.boat in choices.mine:
            return _("Bring the marble on your boat ashore: each one on land wins glory.")
        return _("Press Place for another marble: each one on land wins glory.")
    if choices.holds_stack and not choices.could_land:
        return _("Hold your ground for +{height_glory} glory next turn.").format(
            height_glory=scoring.height_glory(state, state.turn)
        )
    if not choices.plans:
        return _("This marble has nowhere to go, but you can build.") * (
            Verb.BUILD in choices.verbs
        )
    if not state.heights[marble]:
        return _("Choose a dot on the island: your marble sails and walks there.")
    if not state.house.goal:
        return _("Keep off the shore, where marbles get pushed in.")
    if any(action.verb is Verb.BUILD and state.heights[action.cell] for action in choices.legal):
        return _("Press Build to raise a stack, then climb it for more glory.")
    if marble in choices.uses(Verb.BUILD):
        return _("Press Build, and raise the tile under your marble for more glory.")
    if any(map(choices.lays_tile, choices.plans)):
        return _("Choose a plus to lay a tile. One with land all round can be stacked.")
    if not building.too_low(state, marble):
        return None
    return _("Build land all round a tile, so that it can be stacked.") * bool(state.supply)
