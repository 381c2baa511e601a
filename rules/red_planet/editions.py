"""The rules in which the two editions differ. All other differences are in their card packs."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.core.game import Option, OptionValue
from rules.core.language import N_


@dataclass(frozen=True, slots=True, kw_only=True)
class Edition:
    name: str
    pack: str
    """The file of its shipped card pack."""
    prices: tuple[int, int, int]
    """The points for a token of ice, of celerium and of sylvanite."""
    recovery_round: int | None
    """All spent characters come back after this round. If None, only a recall returns them."""
    ships_wait: bool
    """A ship that has not launched stays docked for the next round."""
    boarder_sets_destination: bool
    """The first to board a ship of unknown destination chooses where it goes."""
    starts_for_phobos: bool
    """If no starting ship goes to Phobos, the last one is sent there."""
    arrival_reveals: bool
    """A zone's resource turns up with its first astronaut, and until then the zone yields none."""
    tokens_carry_over: bool
    """The tokens that nobody collects stay in their zone for the next production."""


STANDARD = Edition(
    name="standard",
    pack="cards.toml",
    prices=(1, 2, 3),
    recovery_round=5,
    ships_wait=False,
    boarder_sets_destination=False,
    starts_for_phobos=False,
    arrival_reveals=False,
    tokens_carry_over=False,
)
BOXED = Edition(
    name="boxed",
    pack="boxed.toml",
    prices=(1, 3, 2),
    recovery_round=None,
    ships_wait=True,
    boarder_sets_destination=True,
    starts_for_phobos=True,
    arrival_reveals=True,
    tokens_carry_over=True,
)
EDITIONS = {edition.name: edition for edition in (STANDARD, BOXED)}

OPTION = Option(
    "edition",
    N_("Edition"),
    {
        STANDARD.name: N_("Every ship leaves each round, and characters come back after round 5."),
        BOXED.name: N_("The 2015 box: ships wait until full, and the Recruiter returns cards."),
    },
    added=True,
    names={"standard": N_("Standard"), "boxed": N_("Boxed")},
)


def chosen(options: Mapping[str, OptionValue]) -> Edition:
    return EDITIONS[str(options[OPTION.key])]
