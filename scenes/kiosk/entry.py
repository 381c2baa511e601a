"""The way into the kiosk from the home screen. It first says how to get out."""

from scenes.app import App
from scenes.menus.dialog import Confirm

_WHAT_HAPPENS = (
    "For a booth: Starboard fills the screen, offers guided demos, and starts afresh after each "
    "visitor. Your own games and settings are not touched. To reach the staff panel, or to get "
    "out, hold the top left corner for 3 seconds, or press Ctrl+Shift+S."
)


def offer_kiosk(app: App) -> None:
    def begin() -> None:
        app.kiosk_next = True
        app.quit()

    app.stage.push(Confirm(app, "Start kiosk mode?", _WHAT_HAPPENS, "Start", begin))
