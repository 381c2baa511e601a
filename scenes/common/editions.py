"""A game's edition: the one option that the home screen offers, and that is remembered."""

from rules.core.game import Game, Option, OptionValue
from scenes.app import App

KEY = "edition"


def option(game: Game) -> Option | None:
    return next((option for option in game.options if option.key == KEY), None)


def remembered(app: App, game: Game) -> dict[str, OptionValue]:
    """The options for a new game. A stored edition that the game lacks is ignored."""
    edition, stored = option(game), app.settings.editions.get(game.key, "").strip().casefold()
    return {KEY: stored} if edition and stored in edition.choices else {}


def remember(app: App, game: Game, edition: OptionValue) -> None:
    app.change_setting("editions", app.settings.editions | {game.key: str(edition)})
