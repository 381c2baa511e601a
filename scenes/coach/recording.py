"""Adding a finished game to the records, and telling the player if that fails."""

from engine.coach.records import Outcome
from engine.content.files import NewerFormatError
from engine.match.match import Match
from scenes.app import App
from scenes.games import PRESENTATIONS


def add_to_records(app: App, match: Match) -> Outcome | None:
    try:
        outcome = app.records.add(match, PRESENTATIONS[match.game.key].unit(match.setup))
    except OSError as error:
        app.scenes.refuse(
            f"This game could not be added to the records ({error.strerror}). "
            "Opening it from Saved games will try again."
        )
    except NewerFormatError:
        app.scenes.refuse("The records are from a newer Starboard, so this game is not added.")
    else:
        if outcome.warning:
            app.scenes.refuse(outcome.warning)
        return outcome
    return None
