"""The action that each hex, card and button stands for. The rules decide whether it is legal."""

from collections.abc import Hashable

import pygame

from engine.ui import theme
from engine.ui.hotspots import Tooltip, tooltip
from engine.ui.widgets import Button
from rules.core.language import N_, _, shown
from rules.helios import queries
from rules.helios.actions import BRACE, PASS, RECON, Action, Verb
from rules.helios.blast import Barrage, Blast
from rules.helios.cards import Card, kinds
from rules.helios.colonies import Settle
from rules.helios.contract import HeliosView
from rules.helios.factions import Faction
from rules.helios.flight import Fly
from rules.helios.invasion import BRACE_BONUS, Brace, Invade, Retreat
from rules.helios.levels import Track
from rules.helios.operations import SecretOp, SixthAction
from rules.helios.planning import SECRET_OP, Learn, Plan, recon_draws
from rules.helios.pushing import Push
from rules.helios.setup import ChooseFaction
from rules.helios.state import TURNS
from scenes.core.choices import Choices, Commands, Offer, Play, Select
from scenes.helios import words

RUSE = "ruse"


class HeliosChoices(Choices[HeliosView, bool]):
    """The selection is whether Ruse is on, so that the next card is stacked face down."""

    def __init__(self, view: HeliosView, commands: Commands) -> None:
        super().__init__(view, commands, start=False)
        self.step, self.actions = view.step, view.actions()
        self.settles = queries.settles_next(view)
        self.outlooks = queries.playable_outlooks(view)
        self._hexes = [self._for_hex(cell) for cell in range(len(view.state.board.hexes))]
        moves = self.legal - {PASS}
        self.targets = {cell: action for cell, action in enumerate(self._hexes) if action in moves}
        self.retreating = isinstance(self.step, Retreat) and bool(self.targets)
        self._barrages = [*self._label_barrages(self.step)] if isinstance(self.step, Blast) else []

    def offer(self, selection: bool) -> Offer[bool]:
        state = self.view.state
        # For these moves, a hint points at the button and not at a hex or a card.
        for action in (PASS, BRACE, RECON, SECRET_OP, *self._barrages):
            yield action, Play((action,))
        for action in self.actions:
            if action.verb is Verb.BLAST and queries.shares_wormhole(state, action.target):
                yield ("ship", action.target), Play((action,))
        for cell, action in enumerate(self._hexes):
            yield ("hex", cell), Play((action,), shortcut=action == PASS)
        for card in kinds(state.players[self.view.seat].hand):
            if played := self._for_card(card, face_down=selection):
                yield ("card", card), Play((played,))
        for faction in Faction if isinstance(self.step, ChooseFaction) else ():
            yield ("faction", faction), Play((Action(Verb.FACTION, faction),))
        if not isinstance(self.step, Plan):
            yield from ((action, Play((action,))) for action in self.actions)  # Other buttons.
        if any(action.verb is Verb.RUSE for action in self.actions):
            yield RUSE, Select(not selection)
        else:
            yield RUSE, Play((Action(Verb.RUSE, Card.MANEUVER),))  # The refusal says why not.

    def cancelled(self, selection: bool) -> bool:
        """The Ruse button turns Ruse both on and off, so there is no separate Cancel."""
        return selection

    def refusal(self, name: Hashable) -> str:
        return _("Choose the planet to retreat to.") if self.retreating else ""

    def _for_hex(self, cell: int) -> Action:
        state, seat = self.view.state, self.view.seat
        ships = [other for other, player in enumerate(state.players) if player.ship == cell]
        match self.step:
            case Fly() if seat in ships:
                return PASS
            case Fly() if ships:
                return Action(Verb.BROADSIDE, ships[0])
            case Push(target=target):
                return PASS if ships == [target] else Action(Verb.PUSH, cell)
            case Blast() | Barrage():
                shots = [Action(Verb.BLAST, ship) for ship in (*ships, seat)]
                if cell not in state.rival_ships(seat):
                    shots.append(Action(Verb.BARRAGE, cell))
                return next((shot for shot in shots if shot in self.legal), shots[0])
            case Settle():
                return Action(Verb.SETTLE, cell)
            case Invade():
                return Action(Verb.INVADE, cell)
            case Retreat():
                return Action(Verb.RETREAT, cell)
        return Action(Verb.FLY, cell)

    def _for_card(self, card: Card, *, face_down: bool) -> Action | None:
        match self.step:
            case Plan() | SecretOp():
                return Action(Verb.RUSE if face_down else Verb.PLAY, card)
            case Brace() if card is Card.INVASION:
                return BRACE
            case Retreat() if card is Card.INVASION and self.targets:
                return self.actions[0] if len(self.targets) == 1 else None
        return Action(Verb.JETTISON, card)

    def buttons(self, *, guided: bool) -> list[Button]:
        """In a lesson no button that declines is gold, because gold marks what to press."""
        moves = self.actions[:-1]
        sole = moves[0] if len(moves) == 1 else None
        match step := self.step:
            case Plan():
                passing = (
                    [self.button(_("Pass"), PASS, main=not guided)] if PASS in self.legal else []
                )
                return [*self._planning_buttons(), *passing]
            case Fly():
                label = _("Stop here") if step.broadsided else _("Stay here")
                return [self.button(label, PASS, main=not guided)]
            case Push() | Barrage() | ChooseFaction():
                return [self.button(_("Do not push"), PASS)] if PASS in self.legal else []
            case _ if not moves:
                return [self.button(_("Continue"), PASS, main=not guided)]
            case Settle():
                here = Action(Verb.SETTLE, self.view.state.players[step.seat].ship)
                return self._or_skip(_("Settle here"), here if here in self.legal else None)
            case Invade():
                return self._or_skip(_("Invade"), sole)
            case Blast():
                barrages = [
                    self.button(label, action, tooltip=words.BARRAGE, previews=True)
                    for action, label in self._label_barrages(step).items()
                ]
                return [*barrages, *self._or_skip(_("Fire"), sole)]
            case Brace() if not step.holds:
                futile = self.button(
                    _("Defend with +{brace_bonus}: too few").format(brace_bonus=BRACE_BONUS), BRACE
                )
                return [futile, self.button(_("Keep the card"), PASS, main=not guided)]
            case Brace():
                return self._or_skip(
                    _("Defend with +{brace_bonus}").format(brace_bonus=BRACE_BONUS),
                    sole,
                    _("Do not defend"),
                )
            case Retreat():
                return self._or_skip(_("Retreat"), sole, _("Give it up"))
            case Learn():
                labels = {move: f"+1 {shown(Track(move.target).short)}" for move in moves}
            case SixthAction():
                labels = {
                    move: _("Play {card}").format(card=Card(move.target).title) for move in moves
                }
            case _:
                labels = {}
        options = (self.button(label, move, main=move == sole) for move, label in labels.items())
        return [self.button(_("Skip"), PASS), *options]

    def _or_skip(self, label: str, action: Action | None, skip: str = N_("Skip")) -> list[Button]:
        """A button to decline, and under it the obvious move, if there is one."""
        obvious = [self.button(label, action, main=True)] if action else []
        return [self.button(skip, PASS), *obvious]

    def _label_barrages(self, step: Blast) -> dict[Action, str]:
        """Each set of ships gets a button. Another gun that hits them is chosen on the board."""
        state, covered = self.view.state, set()
        labels: dict[Action, str] = {}
        for action in (action for action in self.actions if action.verb is Verb.BARRAGE):
            ships = step.barrage(state, action.target)
            if ships not in covered or self.targets.get(action.target) != action:
                covered.add(ships)
                own = action.target == state.players[step.seat].ship
                if own:
                    label = (
                        _("Hit both from your ship")
                        if len(ships) == 2
                        else _("Hit all {count} from your ship").format(count=len(ships))
                    )
                else:
                    sector = state.board.sectors[action.target]
                    label = (
                        _("Hit both from {sector}").format(sector=sector)
                        if len(ships) == 2
                        else _("Hit all {count} from {sector}").format(
                            count=len(ships), sector=sector
                        )
                    )
                twins = sum(other.startswith(label) for other in labels.values())
                labels[action] = f"{label} {twins + 1}" if twins else label
        return labels

    def _planning_buttons(self) -> list[Button]:
        about_ruse = tooltip(_("Ruse"), words.CARDS[Card.RUSE].full)
        recon = _("Skip a turn: Recon draws {count}")
        recon = recon.format(count=recon_draws(self.view.state, self.view.seat))
        buttons = []
        if SECRET_OP in self.legal:
            about = tooltip(_("Ganymede’s Ruse"), words.FACTION_RULES[Faction.GANYMEDE])
            buttons.append(self.button(_("Stack Ruse itself"), SECRET_OP, tooltip=about))
        if self.selection:
            buttons.append(self.button(_("Ruse is on: cancel"), RUSE, pygame.K_ESCAPE, lit=True))
        else:
            buttons.append(
                self.button(_("Ruse: play face down"), RUSE, pygame.K_d, tooltip=about_ruse)
            )
        about = self._recon_tooltip()
        return [*buttons, self.button(recon, RECON, pygame.K_c, tooltip=about, previews=True)]

    def _recon_tooltip(self) -> Tooltip:
        lines = [(words.CARDS[Card.RECON].full, theme.MUTED)]
        if RECON not in self.legal:
            return Tooltip(_("Recon"), [*lines, (self.view.refusal(RECON), theme.WARNING)])
        if deck := self.view.state.players[self.view.seat].deck:
            holds = _("Your deck holds {cards}.").format(cards=words.pile_names(deck))
            lines.append((holds, theme.TEXT))
        cost = _("It takes this turn, so you stack one card fewer this round.")
        return Tooltip(_("Recon"), [*lines, (cost, theme.WARNING)])

    def _recon_comes_late(self) -> bool:
        """Whether Recon would only draw cards too late to stack, in place of a useful card."""
        state, seat = self.view.state, self.view.seat
        gains = state.players[seat].faction is Faction.LUNA or Learn(seat).options(state)
        useful = any(not outlook.warning for outlook in self.outlooks.values())
        return state.turn == TURNS and useful and not gains

    def warning(self, plan: tuple[Action, ...]) -> str | None:
        verb, target = action = plan[0]
        view = self.view
        match self.step:
            case Brace() if action == BRACE and not self.step.holds:
                return _(
                    "Even with +{brace_bonus} the colony falls, and the card is spent."
                ).format(brace_bonus=BRACE_BONUS)
            case Retreat() if action == PASS and self.targets:
                return _("The colony could retreat, and will be lost instead.")
            case Learn() | SixthAction() if action == PASS and len(self.legal) > 1:
                return _("You could gain a level at no cost.")
            case Plan() | SecretOp() if verb in (Verb.PLAY, Verb.RUSE) and target in self.outlooks:
                outlook = self.outlooks[Card(target)]
                avoidable = not all(other.warning for other in self.outlooks.values())
                return f"{shown(outlook.text)}." if outlook.warning and avoidable else None
            case Plan() if action == RECON and not recon_draws(view.state, view.seat):
                return _("Your deck is empty, so Recon will draw nothing.")
            case Plan() if action == RECON and self._recon_comes_late():
                return _("This is the round’s last turn, so you cannot stack what Recon draws.")
            case Fly() if verb is Verb.JETTISON and target != Card.DAMAGE:
                return _("{card} will leave your deck for the rest of the game.").format(
                    card=Card(target).title
                )
            case Fly() if action == PASS and self.targets:
                found = queries.terraform_obstacle(view)
                return found and _("If you stay, your Terraform will find {obstacle}.").format(
                    obstacle=queries.FINDS[found]
                )
            case Settle() if action == PASS:
                return _("You could place a colony, and this chance will not come back.")
            case Invade() | Blast() | SecretOp() if action == PASS and len(self.legal) > 1:
                return (
                    _("The attack will go unused.") if self.targets else _("Ruse will go unused.")
                )
        return None
