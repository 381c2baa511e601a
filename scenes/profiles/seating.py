"""Which seats of a game belong to which profiles."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine.match.seats import HUMAN, Seat, default_name, tidy_name
from engine.profiles.store import Profile
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import tooltip
from engine.ui.widgets import GAP, Button
from rules.core.language import _
from scenes.app import App
from scenes.profiles.avatar import portrait_of
from scenes.profiles.dialog import ask_name
from scenes.profiles.picker import ProfilePicker


def profile_seat(profile: Profile, seat: Seat | None = None) -> Seat:
    """Seat a profile. A given seat keeps its name, and its colour if the profile has none."""
    seat = seat or Seat(profile.name, HUMAN)
    colour = seat.colour if profile.colour is None else profile.colour
    return replace(seat, profile=profile.id, portrait=portrait_of(profile), colour=colour)


class Seating:
    """Finds the profiles in the setup dialog's seats, by name.

    Anyone else is a guest, except that a person who plays alone is the current profile.
    """

    def __init__(self, app: App) -> None:
        self._app, self._profiles = app, [] if app.in_kiosk else app.profiles.all()

    def with_current(self, seats: Sequence[Seat]) -> list[Seat]:
        """Put the current profile's name on a lone person's seat, if it has one of its own."""
        current, people = self._app.profiles.current, [s for s in seats if s.is_person]
        unnamed = len(self._profiles) < 2 and current.name == default_name(0, HUMAN)
        if unnamed or len(people) != 1:
            return list(seats)
        return [Seat(current.name, HUMAN) if seat.is_person else seat for seat in seats]

    def owner(self, seats: Sequence[Seat], index: int) -> Profile | None:
        if not (self._profiles and seats[index].is_person):
            return None
        name, alone = tidy_name(seats[index].name).casefold(), sum(s.is_person for s in seats) == 1
        named = (profile for profile in self._profiles if profile.name.casefold() == name)
        return next(named, self._app.profiles.current if alone else None)

    def seated(self, seats: Sequence[Seat]) -> list[Seat]:
        owners = [self.owner(seats, index) for index in range(len(seats))]
        return [profile_seat(p, seat) if p else seat for p, seat in zip(owners, seats, strict=True)]

    def dress(self, profile: Profile, portrait: str, colour: int | None) -> None:
        self._app.profiles.edit(profile.id, portrait=portrait, colour=colour)
        self._profiles = self._app.profiles.all()

    def draw_button(
        self,
        ui: Frame,
        rect: FRect,
        seats: Sequence[Seat],
        index: int,
        rename: Callable[[str], object],
    ) -> FRect:
        """Draw a person's profile button at the right of `rect`, and return what is left of it."""
        if not (self._profiles and seats[index].is_person):
            return rect
        box = FRect(0, 0, rect.w * 0.32, rect.h).move_to(topright=rect.topright)
        label, about = _("Guest"), _("A guest has no rating. Choose a profile to keep one.")
        if owner := self.owner(seats, index):
            label, about = _("Profile"), _("This game counts for {name}.").format(name=owner.name)
        pick = partial(self._pick, seats, index, rename)
        spec = Button(label, pick, lit=bool(owner), tooltip=tooltip(about), name=("profile", index))
        widgets.button(ui, box, spec, theme.LABEL)
        return FRect(rect.topleft, (box.x - GAP / 2 - rect.x, rect.h))

    def _pick(self, seats: Sequence[Seat], index: int, rename: Callable[[str], object]) -> None:
        app = self._app
        taken = [self.owner(seats, other) for other in range(len(seats)) if other != index]

        def add(name: str) -> None:
            if app.profiles.add(name):
                self._profiles = app.profiles.all()
                rename(name)

        typed = "" if self.owner(seats, index) else seats[index].name
        new = partial(ask_name, app, _("Name the new profile"), typed, add)
        extras = [Button(_("Add a profile"), new, name="add", icon="cross")]
        if sum(seat.is_person for seat in seats) > 1:
            guest = partial(rename, _("Guest {n}").format(n=index + 1))
            extras.insert(0, Button(_("Guest"), guest, name="guest", icon="person"))
        free = [profile for profile in self._profiles if profile not in taken]
        title = _("Who sits here?")
        app.scenes.push(ProfilePicker(app, title, free, lambda p: rename(p.name), extras))
