"""One seat on a phone. All that it sends is made from that seat's client."""

from collections.abc import Callable, Hashable
from contextlib import suppress

from engine.match.client import TableClient
from engine.match.history import RefusedError
from engine.match.preview import secret_decision
from engine.phones import words
from engine.phones.link import Link, Outgoing
from engine.phones.messages import Button, Feed, encode
from engine.settings import Settings
from engine.ui import theme
from rules.core.contract import OVER, AnyView
from rules.core.language import _, shown
from scenes.common.wording import ordinal
from scenes.core.choices import AnyChoices
from scenes.core.phone_hand import Hand
from scenes.core.presentation import Presentation
from scenes.core.render_state import RenderState
from scenes.table.phones.feed import FeedBuilder, css
from scenes.table.phones.pictures import lazy_url

Decide = Callable[[RenderState[AnyView], None], AnyChoices]

_WITHDRAW, _UNDO = -1, -2
_LOG_LINES = 6
_LOG_EVENTS = 30


class PhoneSeat:
    def __init__(
        self, table: TableClient, seat: int, link: Link, presentation: Presentation, decide: Decide
    ) -> None:
        self._table, self._client, self.link = table, table.client(seat), link
        self._presentation, self._decide = presentation, decide
        self.decision: AnyView | None = None
        """The view in which the phone is being asked to choose."""
        self.answer: Hashable = None
        """The action that it chose, which is held until the table can take it."""
        self.wants_undo = False
        self._question, self._asked_at, self._early = 0, 0, False
        self._offered: dict[int, Hashable] = {}
        self._followed: object = None
        self._made_for: object = None
        self._pictures: dict[str, Callable[[], str]] = {}

    @property
    def passes(self) -> bool:
        """Whether its answer declines a reaction."""
        view = self.decision
        return view is not None and view.reacting and self.answer in view.open_actions()

    def follow(self, *, caught_up: bool) -> None:
        """Close a question that has lapsed, and open a new one once the table has shown it."""
        table = self._table
        if self._followed == (table.version, caught_up):
            return
        self._followed, self.wants_undo = (table.version, caught_up), False
        decision = self._due_decision()
        if decision is None or not self._still_asks(decision):
            if self.decision is not None:
                self._close_question()
            if decision is not None and caught_up:
                self._question += 1
                self.decision, self._asked_at = decision, table.event_count
                self._early = table.actor != self._client.seat

    def _due_decision(self) -> AnyView | None:
        table, view = self._table, self._client.view()
        # Alone among bots, a person is asked for a reaction only if they hold one.
        alone = view.reacting and table.people == [view.seat]
        if table.actor == OVER or (alone and (table.passes_unasked or table.actor != view.seat)):
            return None
        return secret_decision(view)

    def _still_asks(self, decision: AnyView) -> bool:
        """A rival's hidden choice changes nothing. Any other event makes a new question."""
        if self.decision is None or decision.actions() != self.decision.actions():
            return False
        return self._asked_at == self._table.event_count or (self._early and not decision.reacting)

    def _close_question(self) -> None:
        self.decision = self.answer = None
        self._question, self._offered, self._followed = self._question + 1, {}, None

    def read_taps(self) -> bool:
        """Return whether there were any. One that is late, or was not offered, is ignored."""
        tapped = bool(self.link.taps)
        while self.link.taps:
            tap = self.link.taps.popleft()
            if tap.question != self._question:
                continue
            if tap.option == _WITHDRAW:
                self.answer = None
            elif tap.option == _UNDO:
                self.wants_undo = True
            elif self.answer is None:
                self.answer = self._offered.get(tap.option)
        return tapped

    def play_answer(self) -> None:
        answer = self.answer
        self._close_question()
        with suppress(RefusedError):  # The phone is then asked again.
            self._client.play(answer)

    def undo(self) -> bool:
        """Return whether there was a move to take back."""
        self.wants_undo = False
        if self._client.undo_refusal() is not None:
            return False
        self._close_question()
        self._client.undo()
        return True

    def news(self, told: int, settings: Settings, *, caught_up: bool) -> Outgoing | None:
        """The feed as it stands after `told` events, unless the phone has it already."""
        key = self._table.version, told, caught_up, self._question, self.answer, self.link.language
        if key == self._made_for or not self.link.language:
            return None
        self._made_for = key
        with words.spoken(self.link.language):
            feed, hand = self._feed(told, settings, caught_up=caught_up)
            data, last = encode(feed), self.link.outgoing
            cards = {shown(card.title): card for group in hand.groups.values() for card in group}
            for title in cards.keys() - self._pictures.keys():
                self._pictures[title] = lazy_url(cards[title].art())
        # Sending the same feed again would tell the phone that something unseen had happened.
        if last and last.feed == data:
            return None
        return Outgoing(data, {title: self._pictures[title] for title in cards})

    def _feed(self, told: int, settings: Settings, *, caught_up: bool) -> tuple[Feed, Hand]:
        table, client, presentation = self._table, self._client, self._presentation
        view = self.decision or client.view(None if caught_up else told)
        log = presentation.log(view, client.voice)
        render = RenderState(view, view, None, 1, self.decision is not None, table.seats, log.voice)
        choices = self._decide(render, None) if self.decision else None
        assert presentation.phone_hand is not None
        hand = presentation.phone_hand(render, choices)
        builder = FeedBuilder(choices, self.answer, warn=settings.confirm_waste)
        groups, buttons = builder.groups(hand), builder.buttons(hand.options)
        self._offered = builder.offered
        if self.answer is not None:
            buttons.append(Button(_WITHDRAW, _("Change my choice")))
        elif (caught_up or self.decision) and client.undo_refusal() is None:
            buttons.insert(0, Button(_UNDO, _("Undo"), minor=True))
        prompt, advice = self._prompt(render, caught_up=caught_up)
        if not advice and any(card.buttons for group in groups for card in group.cards):
            advice = _("Tap a card to use it.")
        lines = log.lines(client.log(told)[-_LOG_EVENTS:])[-_LOG_LINES:]
        colours = {"seat": theme.SEATS[client.seat], **presentation.skin.colours}
        feed = Feed(
            game=_(table.game.title),
            name=table.names[client.seat],
            colours={name: css(colour) for name, colour in colours.items()},
            question=self._question,
            asked=self.decision is not None and self.answer is None,
            prompt=prompt,
            advice=f"{advice} {hand.status}".strip(),
            groups=groups,
            buttons=buttons,
            log=[line.text for line in reversed(lines)],
        )
        return feed, hand

    def _prompt(self, render: RenderState[AnyView], *, caught_up: bool) -> tuple[str, str]:
        """The prompt, and any line that must go under it."""
        view, voice = render.view, render.voice
        if self.answer is not None:
            return _("Your choice is made"), _("It stays secret while you wait for the others.")
        if not (caught_up or self.decision):
            return _("Watch the big screen"), ""
        if self._table.actor == OVER:
            places, winners, _abandoned = self._table.result()
            result = _("{place}, with a score of {score}").format(
                place=ordinal(places[view.seat]), score=view.scores()[view.seat]
            )
            won = view.seat in winners
            prompt = _("The game is over, and you won!") if won else _("The game is over")
            return prompt, f"{result}. " + _("The results are on the big screen.")
        on_board = set(view.actions()) - set(self._offered.values())
        if on_board and len(self._offered) > 1:
            return view.prompt(voice), _("Tap a card here, or move on the big screen.")
        return view.prompt(voice), _("Make this move on the big screen.") if on_board else ""
