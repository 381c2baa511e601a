"""The log's sentences, and the summary that gives each action and its results one line."""

from collections.abc import Sequence
from itertools import groupby

from engine.match.notes import Note, StoredLine
from rules.core.events import NOBODY, Event
from rules.core.language import _, ngettext, upper_first
from rules.planet_hexx import events as ev
from rules.planet_hexx.actions import Verb
from rules.planet_hexx.card_text import LABELS, option_text
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.pack import Icon
from rules.planet_hexx.state import LAST_ROUND
from scenes.core.choices import Plan
from scenes.core.log import GameLog, Level, Line
from scenes.planet_hexx.sentences import messages

_UNGROUPED = Note, StoredLine, ev.MissionChosen, ev.RolledForFirst, ev.WentFirst
_MOST_DISCARDS_NAMED = 2


class HexxLog(GameLog[HexxView]):
    def sentence(self, event: Event) -> str:
        if isinstance(event, ev.Stole):
            yours = _("You took {data} data from {target}.")
            theirs = _("{name} took {data} data from {target}.")
            at_you = _("{name} took {data} data from you.")
            return self.say_against(event, event.victim, yours, theirs, at_you)
        if isinstance(found := messages(event), tuple):
            return self.say(event, found[0], found[1], **_values(event))
        return found and found.format(**_values(event))

    def move(self, plan: Plan, events: Sequence[Event]) -> list[str]:
        if told := [self._brief(event) for event in events if self.text(event)]:
            return told
        verb, target = plan[0].verb, plan[0].target
        if verb is Verb.PLACE:
            return [_("Chose to place {card}.").format(card=self.view.state.card(target).name)]
        if verb is Verb.RIVAL:
            return [_("Picked on {name}.").format(name=self.voice.names[target])]
        unlogged = {
            Verb.MOVE: _("Rolled to fly."),
            Verb.FLY: _("Flew one hex on."),
            Verb.PICK: _("Picked a hex."),
            Verb.COLLECT: _("Rolled for the data."),
            Verb.PASS: _("Passed up the chance."),
        }
        return [unlogged.get(verb) or _("Made a move.")]

    def summary(self, events: Sequence[Event]) -> list[Line]:
        lines = []
        for group in _grouped([event for event in events if self.text(event)]):
            first = group[0][0]
            if not _action(first):
                lines.append(Line(first.seat, self.text(first)))
                continue
            lines.append(Line(first.seat, self.say(first, _("You"), "{name}")))
            for entry in group:
                # A roll or a trigger with no results is shown only until something follows it.
                if (
                    entry[1:]
                    or entry is group[-1]
                    or type(entry[0]) not in (ev.Rolled, ev.Triggered)
                ):
                    lines += [Line(first.seat, text, Level.DETAIL) for text in self._entry(*entry)]
        return lines

    def _brief(self, event: Event) -> str:
        """An event of the reader's as a sentence with no subject, and any other in full."""
        if event.seat != self.view.seat or not (clause := _action(event) or _result(event)):
            return self.text(event)
        text = _("{clause}.").format(clause=clause.format(**_values(event)))
        return upper_first(text)

    def _entry(self, action: Event, *results: Event) -> list[str]:
        """A line for an action and its results, and then any results that have no short form."""
        clauses, sentences = [], []
        for (kind, _seat), group in groupby(results, lambda event: (type(event), event.seat)):
            run = list(group)
            if kind is ev.Discarded and (count := len(run)) > _MOST_DISCARDS_NAMED:
                own = ngettext("discarded {n} hex", "discarded {n} hexes", count)
                yours = ngettext("you discarded {n} hex", "you discarded {n} hexes", count)
                theirs = ngettext("{name} discarded {n} hex", "{name} discarded {n} hexes", count)
                pair = (own, own) if run[0].seat == action.seat else (yours, theirs)
                clauses.append(self.say(run[0], *pair, n=count))
            else:
                for result in run:
                    if clause := self._clause(result, action):
                        clauses.append(clause)
                    else:
                        sentences.append(self.text(result))
        text = _action(action).format(**_values(action))
        whole = _("{action}: {results}").format(action=text, results=", ".join(clauses))
        return [whole if clauses else text, *sentences]

    def _clause(self, result: Event, action: Event) -> str:
        """A result as it is listed after an action. It names its seat only if that is another."""
        own, values = result.seat == action.seat, _values(result)
        same_hex = values.get("card") == _values(action).get("card")
        match result:
            case ev.Stole(victim=victim) if own:
                theirs, at_you = _("took {data} data from {target}"), _("took {data} data from you")
                return self.say_against(result, victim, theirs, theirs, at_you, **values)
            case ev.Collected() if own and same_hex:
                return _("+{data} data").format(**values)
            case ev.Shifted() if own and same_hex:
                return _("moved it")
            case ev.Lost() if not own:
                yours, theirs = _("you lost {data} data"), _("{name} lost {data} data")
                return self.say(result, yours, theirs, **values)
        return _result(result).format(**values) if own or isinstance(result, ev.Boosted) else ""


def _grouped(events: Sequence[Event]) -> list[list[list[Event]]]:
    """Split events into groups, each of one seat's entries. An entry is an action and its results.

    A surprise is a group of its own, and so is an event that belongs to no action.
    """
    groups: list[list[list[Event]]] = []
    for event in events:
        first = groups[-1][0][0] if groups else Event(NOBODY)
        in_surprise, is_action = isinstance(first, ev.Surprised), bool(_action(event))
        if isinstance(event, ev.Triggered) and not is_action:
            continue  # The action before it has named the hex already.
        if isinstance(event, ev.Boosted) and not in_surprise:
            continue  # Where the ship ends up says enough.
        if not _action(first) or _stands_alone(event):
            groups.append([[event]])
        elif not is_action:
            groups[-1][-1].append(event)
        elif event.seat == first.seat and not in_surprise and not isinstance(event, ev.Surprised):
            groups[-1].append([event])
        else:
            groups.append([[event]])
    return groups


def _stands_alone(event: Event) -> bool:
    match event:
        case ev.Restocked(relief=True) | ev.Gained(relief=True) | ev.Jumped(rescue=True):
            return True
    return event.seat == NOBODY or isinstance(event, (*_UNGROUPED, ev.MissionAccomplished))


def _values(event: Event) -> dict[str, object]:
    """The values for a message's placeholders, which are mostly the event's own fields."""
    values = dict(vars(event))
    if isinstance(event, ev.CardEvent):
        values |= {"card": event.name, "data": event.card.data}
    match event:
        case ev.Collected(cubes=cubes):
            values["data"] = cubes.data
        case ev.Boosted(change=change) | ev.ActionsChanged(change=change):
            values["n"] = abs(change)
        case ev.EndedEarly(unused=n) | ev.Stopped(hexes=n) | ev.Restocked(cubes=n):
            values["n"] = n
        case ev.Triggered(icon=icon):
            values["icon"] = LABELS[icon]
        case ev.Chose(effects=effects, own=own):
            values["option"] = option_text(effects, own=own)
        case ev.MissionChosen(mission=mission):
            values["mission"] = mission.name
        case ev.MissionAccomplished(mission=mission, uploads=uploads):
            values["story"] = mission.told([card.name for card in uploads])
        case ev.TimeRanOut():
            values["round"] = LAST_ROUND
    return values


def _action(event: Event) -> str:
    """The message that starts a line of the summary, or "" if the event starts none."""
    match event:
        case ev.Rolled(needs=0):
            return _("Rolled {face}")
        case ev.Stopped(stuck=True, roll=roll, needs=needs) if 0 < roll < needs:
            return _("Stayed at {card} (rolled {roll}, needed {needs})")
        case ev.Stopped(stuck=True, needs=needs) if needs and event.roll:
            return _("Stayed at {card} (nothing was left of the roll of {roll})")
        case ev.Stopped(stuck=True):
            return _("Stayed at {card} (no hex beside it was open)")
        case ev.Stopped(hexes=0):
            return _("Chose to stay at {card}")
        case ev.Stopped(roll=roll) if roll:
            return _("Rolled {roll} and flew to {card}")
        case ev.Stopped() | ev.Landed():
            return _("Flew to {card}")
        case ev.Placed():
            return _("Placed {card}")
        case ev.Uploaded():
            return _("Uploaded {card} ({count} of 6)")
        case ev.Discarded(refresh=True):
            return _("Refreshed {card}")
        case ev.Surprised():
            return _("Surprise! {card}")
        case ev.Played():
            return _("Played {card}")
        case ev.Triggered(icon=Icon.THROUGH | Icon.START):
            return _("Set off {card}")
        case ev.EndedEarly(unused=count):
            return ngettext("Left {n} action unused", "Left {n} actions unused", count)
    return ""


def _result(event: Event) -> str:
    """The short message for a result of the seat's own action, or "" if it has none."""
    match event:
        case ev.Boosted(change=change):
            return _("Move +{n}") if change > 0 else _("Move −{n}")
        case ev.Lost(paid=True):
            return _("paid {data} data")
        case ev.ActionsChanged(change=change) if change > 0:
            return ngettext("+{n} action", "+{n} actions", change)
        case ev.ActionsChanged(change=change):
            return ngettext("−{n} action", "−{n} actions", -change)
    return {
        ev.Gained: _("+{data} data"),
        ev.Lost: _("−{data} data"),
        ev.Collected: _("took {data} data from {card}"),
        ev.Rolled: _("rolled {face} (needed {needs})"),
        ev.Jumped: _("jumped to {card}"),
        ev.TurnedAway: _("could not land on {card} (closed)"),
        ev.Forgot: _("reopened planets"),
        ev.Discounted: _("next upload costs {data} less"),
        ev.Shifted: _("moved {card}"),
        ev.Rotated: _("turned {card}"),
        ev.Discarded: _("discarded {card}"),
        ev.Salvaged: _("took {card} from the discards"),
        ev.Chose: _("chose “{option}”"),
    }.get(type(event), "")
