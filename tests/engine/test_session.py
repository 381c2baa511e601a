"""A session hosts a match with no window, and its clients keep each seat's secrets."""

from types import SimpleNamespace

import pytest

from engine.ai.levels import Budget
from engine.ai.worker import Answer, think
from engine.match import saves
from engine.match.client import TableClient
from engine.match.history import RefusedError
from engine.match.journal import Journal, Recorder
from engine.match.pace import Pace
from engine.match.session import SHORTEST_REACTION, UNDO_PAUSE, Session
from engine.match.store import SaveStore
from rules.core.contract import OVER
from rules.core.events import NOBODY, Event
from tests.conformance.toy import STOP, TOY
from tests.engine.matches import assert_same, new_match
from tests.engine.test_match import LAY, caravan

pytestmark = pytest.mark.usefixtures("toy_installed")
NORMAL, INSTANT = Pace(1), Pace(float("inf"))
SOLO = ("human", "easy", "easy")


class Bots:
    def ask(self, question):
        self.question = question

    def answer(self):
        return Answer(think(self.question._replace(budget=Budget(work=1))))


def hosted(match, saves=None, autosave=None):
    return TableClient(Session(match, SimpleNamespace(bots=Bots(), saves=saves), autosave))


def test_a_whole_game_is_played_and_saved_through_the_clients_alone(home):
    match, store = new_match(TOY, players=SOLO), SaveStore(home)
    table = hosted(match, store, path := store.autosave_path(match))
    client = table.client(0)
    while table.actor != OVER:
        if table.actor == 0:
            client.play(client.view().actions()[0])
        table.advance(1, NORMAL)
    store.release()
    assert table.result().winners == match.winners()
    assert_same(saves.load(path).match, match)


def test_a_bots_seat_has_no_client_and_the_result_none_until_the_end():
    table = hosted(caravan(players=SOLO))
    with pytest.raises(RefusedError, match="bot"):
        table.client(1)
    with pytest.raises(AssertionError, match="secret"):
        table.result()
    table.client(0).resign()
    assert table.client(1).view().seat == 1


def test_each_client_has_only_its_own_seats_records():
    table = hosted(caravan())
    for seat in (0, 1, 2, NOBODY):
        drawn = [event.seat for event in table.client(seat).log() if event.kind == "draw"]
        assert drawn == ([] if seat == NOBODY else [seat])


def test_a_client_cannot_move_for_another_seat():
    table = hosted(caravan())
    with pytest.raises(RefusedError, match="not your turn"):
        table.client(1).play(LAY)


@pytest.mark.parametrize("pace", [NORMAL, INSTANT])
def test_a_bot_takes_time_over_a_reaction_at_any_speed(pace):
    table = hosted(caravan(players=SOLO))
    table.client(0).play(STOP)
    table.advance(SHORTEST_REACTION - 0.01, pace)
    assert table.actor == 1
    table.advance(UNDO_PAUSE, pace)
    assert table.actor == 2


def test_the_event_sink_cannot_drop_events_silently():
    state = TOY.start(new_match(TOY).setup)
    sink = Recorder(journal := Journal(3, state, {}), state)
    sink.append(Event(0))
    with pytest.raises(AttributeError):
        sink.extend([Event(1)])
    with pytest.raises(TypeError):
        sink += [Event(1)]
    assert journal.log(NOBODY) == [Event(0)]
