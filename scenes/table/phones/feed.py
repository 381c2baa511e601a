"""Turning a game's `Hand` into the cards and buttons of a feed."""

from collections.abc import Hashable, Sequence

from engine.phones.messages import Button, Card, Group, Note
from engine.ui import theme
from rules.core.language import shown
from scenes.core import phone_hand
from scenes.core.choices import AnyChoices
from scenes.core.phone_hand import Hand, HandCard, Options, legal
from sprites.shapes import Colour

_TONES = {theme.GOOD: "good", theme.WARNING: "warning"}


class FeedBuilder:
    def __init__(self, choices: AnyChoices | None, answer: Hashable, *, warn: bool) -> None:
        """Once the seat has given its `answer`, that card is marked and nothing is offered."""
        self._choices, self._answer, self._warn = choices, answer, warn
        self.offered: dict[int, Hashable] = {}
        """The action for each button so far, by its option number."""

    def groups(self, hand: Hand) -> list[Group]:
        """Whatever can be chosen comes first, so that it is seen without scrolling."""
        groups = {
            title: sorted(cards, key=self._idle) for title, cards in hand.groups.items() if cards
        }
        titles = sorted(groups, key=lambda title: self._idle(groups[title][0]))
        return [Group(title, [*map(self._card, groups[title])]) for title in titles]

    def buttons(self, options: Options) -> list[Button]:
        if self._choices is None or self._answer is not None:
            return []
        buttons, actions = [], self._choices.view.actions()
        for action, label in legal(options, self._choices).items():
            self.offered[number := actions.index(action)] = action
            warning = self._choices.warning((action,)) if self._warn else None
            buttons.append(Button(number, label, warning or ""))
        return buttons

    def _idle(self, card: HandCard) -> bool:
        return not legal(card.options, self._choices)

    def _card(self, card: HandCard) -> Card:
        buttons = self.buttons(card.options)
        warnings = {shown(button.warning) for button in buttons}
        details = [note for note in card.details if shown(note[0]) not in warnings]
        return Card(
            card.title,
            css(card.colour),
            card.tag,
            _notes(card.text),
            _notes(details),
            card.dimmed,
            self._answer in card.options,
            buttons,
        )


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _notes(notes: Sequence[phone_hand.Note]) -> list[Note]:
    return [Note(text, _TONES.get(colour, "")) for text, colour in notes]
