"""Turning a game's `Hand` into the cards and buttons of a feed."""

from collections.abc import Hashable, Sequence

from engine.phones.messages import Button, Card, Group, Note
from engine.ui import theme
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
        """Groups with something to choose come first."""
        groups = sorted(
            (group for group in hand.groups.items() if group[1]),
            key=lambda group: not any(legal(card.options, self._choices) for card in group[1]),
        )
        return [Group(title, [*map(self._card, cards)]) for title, cards in groups]

    def buttons(self, options: Options) -> list[Button]:
        if self._choices is None or self._answer is not None:
            return []
        buttons, actions = [], self._choices.view.actions()
        for action, label in legal(options, self._choices).items():
            self.offered[number := actions.index(action)] = action
            warning = self._choices.warning((action,)) if self._warn else None
            buttons.append(Button(number, label, warning or ""))
        return buttons

    def _card(self, card: HandCard) -> Card:
        buttons = self.buttons(card.options)
        warnings = {button.warning for button in buttons}
        details = [note for note in card.details if note[0] not in warnings]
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
