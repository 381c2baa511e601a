"""How long each event takes, and how it sounds."""

from rules.core.events import Event
from rules.core.language import N_, _
from rules.red_planet import events
from scenes.core.render_state import AnimationSpec

ANIMATIONS: dict[type[Event], AnimationSpec] = {
    events.RoundBegan: AnimationSpec(0.75, 0, "round", runs_on=True),
    events.Chose: AnimationSpec(0.15, 0, "card", runs_on=True),
    events.NumberCalled: AnimationSpec(0.85, 0, "flip"),
    events.TurnBegan: AnimationSpec(0, 0.1, runs_on=True),
    events.Fizzled: AnimationSpec(0.3, 0.6, "fizzle"),
    events.Declined: AnimationSpec(0.3, 0.3, "fizzle"),
    events.CountdownEnded: AnimationSpec(0.2, 0.2),
    events.FirstPlayerSet: AnimationSpec(0.3, 0.1, "tick"),
    events.Recovered: AnimationSpec(1.3, 0, "draw"),
    events.Docked: AnimationSpec(0.14, 0, "tick"),
    events.Boarded: AnimationSpec(0.42, 0, "board", runs_on=True),
    events.Replaced: AnimationSpec(1.2, 0.2, "board"),
    events.Sabotaged: AnimationSpec(1.3, 0.2, "blast"),
    events.Redirected: AnimationSpec(0.6, 0.4, "fly"),
    events.Launched: AnimationSpec(),
    events.Landed: AnimationSpec(1.8, 0, "land"),
    events.Moved: AnimationSpec(0.5, 0, "march", runs_on=True),
    events.Swapped: AnimationSpec(0.8, 0.4, "retreat"),
    events.Shot: AnimationSpec(1.1, 0.2, "push"),
    events.Reinforced: AnimationSpec(0.6, 0.1, "settle"),
    events.Drew: AnimationSpec(0.12, 0, "draw", runs_on=True),
    events.Kept: AnimationSpec(0.3, 0, "card", runs_on=True),
    events.CardPlayed: AnimationSpec(0.45, 1.7, "flip"),
    events.Recalled: AnimationSpec(0.9, 0.4, "draw"),
    events.Forced: AnimationSpec(0.5, 0.1, "tick", runs_on=True),
    events.Dropped: AnimationSpec(0.8, 0, "settle", runs_on=True),
    events.Supplanted: AnimationSpec(1.2, 0.2, "push"),
    events.DiscoveryPlaced: AnimationSpec(0.7, 0.4, "card"),
    events.DiscoveryDiscarded: AnimationSpec(0.45, 1.7, "flip"),
    events.Peeked: AnimationSpec(1.1, 0.1, "card"),
    events.DiscoveryRevealed: AnimationSpec(0.6, 1.9, "flip"),
    events.DiscoveryScored: AnimationSpec(0.7, 1.5, "level"),
    events.Gained: AnimationSpec(0.7, 0.1, "coins"),
    events.ProductionBegan: AnimationSpec(1.1, 0, "round"),
    events.ResourceRevealed: AnimationSpec(0.35, 0, "flip"),
    events.Produced: AnimationSpec(0.65, 0.1, "coins"),
    events.ScoringBegan: AnimationSpec(1.3, 0, "round"),
    events.CardScored: AnimationSpec(0.6, 1.3, "level"),
    events.MonopolyScored: AnimationSpec(0.7, 1.6, "level"),
}


def animation(event: Event, viewer: int) -> AnimationSpec:
    match event:
        case events.NumberCalled(character=character, seats=()):
            return AnimationSpec(
                0.13,
                0,
                "tick",
                suspense=_("Counting down: {character:d}").format(character=character),
            )
        case events.NumberCalled(character=character):
            return ANIMATIONS[type(event)]._replace(
                suspense=N_("{number}: the {character}").fill(
                    number=int(character), character=character.title
                )
            )
        case events.Launched(early=early, drawn=drawn) if early or drawn:
            return AnimationSpec(0.65 if early else 0.4, 0.4 * drawn, "launch", runs_on=True)
        case events.Peeked(seat=seat) | events.Kept(seat=seat, chosen=False) if seat == viewer:
            return AnimationSpec(0.45, 2.8, "flip", private=True)
        case events.Produced(leaders=(), left=0):
            return AnimationSpec(0.15, 0.15, "tick")
        case events.Produced(each=0):
            return AnimationSpec(0.35, 0.35, "fizzle")
        case events.CardScored(points=0):
            return AnimationSpec(0.6, 0.9, "fizzle")
    return ANIMATIONS[type(event)]
