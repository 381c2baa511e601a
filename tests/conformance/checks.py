"""What every game must do. Each check takes a Variant and asserts."""

import io
import pickle
from itertools import product, takewhile
from random import Random

from engine.ai.levels import Budget, choose
from engine.match.journal import Journal, Recorder
from engine.match.preview import preview
from engine.match.seats import LEVELS
from rules.core.contract import CHANCE, OVER
from rules.core.events import NOBODY, Voice
from tests.conformance.cases import MOMENTS, highlights, playthrough, twins

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
PAIRS_TRIED = 3


def contents(thing):
    """Every byte that a thing holds, including any that its == overlooks."""
    buffer = io.BytesIO()
    pickler = pickle.Pickler(buffer)
    pickler.fast = True  # no memo, so sharing an object is the same as repeating it
    pickler.dump(thing)
    return buffer.getvalue()


def views_hide_secrets(variant):
    for state, twin, seat in twins(variant):
        variant.probe.conserved(twin)
        assert state.view(seat) == twin.view(seat), "the views differ"
        assert contents(state.view(seat)) == contents(twin.view(seat)), "the views hold a secret"


def actions_hide_secrets(variant):
    """Actions that look alike to a seat are told alike to it, until something is revealed."""
    for state, twin, seat in twins(variant):
        for ours, theirs in _alike(variant.probe, state, twin, seat):
            one, other = (
                _witness(variant, state, ours, seat),
                _witness(variant, twin, theirs, seat),
            )
            for aspect in one:
                assert one[aspect] == other[aspect], f"the {aspect} differ after {ours}, {theirs}"


def previews_hide_secrets(variant):
    """A preview is the same for twins, and is the start of what then happens in each."""
    for state, twin, seat in twins(variant):
        for action in state.view(seat).actions():
            foreseen = preview(state.view(seat), action)
            assert foreseen == preview(twin.view(seat), action), "the previews differ"
            for truth in (state, twin):
                events = []
                truth.copy().apply(action, events)
                seen = [*filter(None, (event.seen_by(seat) for event in events))]
                assert foreseen == seen[: len(foreseen)], "the preview is a guess"


def open_actions_need_no_secret(variant):
    """An onlooker can tell the open actions, and a decision that is not secret has no others."""
    for state, _ in playthrough(variant):
        if state.actor < 0:
            continue
        own, public = state.view(state.actor), state.view(NOBODY)
        known = [*public.open_actions()]
        assert known == [*own.open_actions()], "the open actions depend on a secret"
        assert (public.secret, public.reactors) == (own.secret, own.reactors)
        if public.secret:
            assert set(known) <= set(own.actions()), "an open action is illegal"
        else:
            assert known == [*own.actions()], "a secret decision is not marked as one"
        if public.reacting:
            assert public.secret and len(known) == 1 and public.reactors[0] == state.actor


def bots_ignore_secrets(variant):
    choices = [case for case in twins(variant) if len(case.state.view(case.seat).actions()) > 1]
    assert choices
    spread = (choices[len(choices) * part // len(LEVELS)] for part in range(len(LEVELS)))
    for (state, twin, seat), level in zip(spread, LEVELS, strict=True):
        one, other = (
            choose(variant.game.strategy, level, truth.view(seat), 1, Budget(work=16))
            for truth in (state, twin)
        )
        assert one == other, f"the {level} bot's choices differ"
        assert one in state.actions()


def nothing_is_hidden(variant):
    """Each view gives back the very state, all see every event, and a preview comes true."""
    for state, action in highlights(variant, MOMENTS)[:-1]:
        events = []
        state.copy().apply(action, events)
        for seat in variant.viewers:
            assert state.view(seat).sample(Random(seat)) == state, "a view hides something"
            assert all(event.seen_by(seat) == event for event in events), "an event is secret"
        if state.actor != CHANCE:
            certain = takewhile(lambda event: not event.opens_turn, events)
            assert preview(state.view(state.actor), action) == [*certain], "the preview is wrong"


def _alike(probe, state, twin, seat):
    """A few pairs of actions that the seat cannot tell apart, unequal ones first."""
    pairs = [
        (ours, theirs)
        for ours, theirs in product(state.actions(), twin.actions())
        if probe.appearance(state, ours, seat) == probe.appearance(twin, theirs, seat)
    ]
    Random(seat).shuffle(pairs)
    unequal = [pair for pair in pairs if pair[0] != pair[1]]
    equal = [pair for pair in pairs if pair[0] == pair[1]]
    return unequal[:PAIRS_TRIED] + equal[:PAIRS_TRIED]


def _witness(variant, state, action, seat):
    """All that reaches a seat from one action, as far as the first reveal."""
    state = state.copy()
    journal, events = Journal(variant.seats, state, {}), []
    state.copy().apply(action, events)
    state.apply(action, Recorder(journal, state))
    before_reveal = len([*takewhile(lambda event: not event.reveals, events)])
    transitions = [
        *filter(None, (journal.transition(seat, index) for index in range(before_reveal)))
    ]
    revealed = before_reveal < len(events)
    view = state.view(seat)
    voice = Voice(NAMES, seat)
    return {
        "log lines": journal.log(seat, before_reveal),
        "events": [transition.event for transition in transitions],
        "reveals": revealed,
        "reaction windows": revealed or (view.actor, view.reacting),
        "prompts": revealed or view.actor == OVER or view.prompt(voice),
        "tables shown": [transition.after for transition in transitions],
        "next views": revealed or view,
    }
