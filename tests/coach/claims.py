"""Whether a line bears out what a hint says. It is judged apart from the code that says it."""

from rules.core import consequences as core
from rules.core.contract import OVER
from rules.core.hexes import distance
from rules.helios import consequences as helios
from rules.helios import events as helios_events
from rules.helios.cards import Card
from rules.helios.scoring import territory
from rules.hexalt import consequences as hexalt
from rules.hexalt import events as hexalt_events
from rules.hexalt.scoring import height_glory
from rules.planet_hexx import consequences as hexx
from rules.planet_hexx import events as hexx_events
from rules.planet_hexx.uploading import upload_refusal
from rules.red_planet import consequences as red
from rules.red_planet import events as red_events
from rules.red_planet import goals


def happens(key, claim, line):
    match claim:
        case core.Wins():
            winners = line.after.winners() if line.after.actor == OVER else []
            return line.seat in winners and claim.shared == (len(winners) > 1)
        case core.Loses():
            return line.after.actor == OVER and line.after.winners()[0] == claim.rival
    checks = {"helios": _helios, "hexalt": _hexalt, "planet-hexx": _hexx, "red-planet": _red}
    return bool(checks[key](claim, line, line.seat)[type(claim)]())


def _found(line, kind, seat, **fields):
    wanted = {"seat": seat, **fields}.items() if seat is not None else fields.items()
    return [e for e in line.events() if isinstance(e, kind) and wanted <= vars(e).items()]


def _helios(c, line, me):
    ev, after, sectors = helios_events, line.after, line.before.board.sectors

    def mine(kind, **fields):
        return _found(line, kind, me, **fields)

    def settled():
        return [
            e
            for e in mine(ev.Settled, sector=c.sector)
            if e.points == vars(c).get("points", e.points)
        ]

    def captured():
        return {e.planet for e in settled()} & {
            e.planet for e in mine(ev.Invaded, defender=c.rival)
        }

    def saved():
        return mine(ev.Retreated) + mine(ev.Braced, held=True)

    return {
        helios.Settles: settled,
        helios.FliesToSettle: lambda: settled() and mine(ev.Flew),
        helios.DeploysAt: lambda: settled() and mine(ev.Rose, new=c.level) and c.level >= 5,
        helios.Captures: captured,
        helios.CapturesAt: lambda: captured() and mine(ev.Rose, new=c.level),
        helios.Saves: lambda: any(sectors[e.planet] == c.sector for e in saved()),
        helios.Expands: lambda: territory(after, me) >= territory(line.before, me) + c.points,
        helios.Rises: lambda: mine(ev.Rose, track=c.track, new=c.level, card=Card[c.card.upper()]),
        helios.Draws: lambda: (
            len(mine(ev.Drew)) >= c.count and mine(ev.Reconnoitred, cards=c.count)
        ),
        helios.Repairs: lambda: mine(ev.Jettisoned, card=Card.DAMAGE),
        helios.Damages: lambda: mine(ev.Blasted, target=c.rival, damaged=True),
        helios.Spoils: lambda: _found(line, ev.Fizzled, c.rival, card=Card[c.card.upper()]),
        helios.Parks: lambda: (
            sectors.get(at := after.players[me].ship) == c.sector and after.owner(at) is None
        ),
        helios.Supreme: lambda: after.view(me).breakdown()["Supremacy"][me],
        helios.Damaged: lambda: _found(line, ev.Blasted, c.rival, target=me, damaged=True),
        helios.LosesColony: lambda: any(sectors[e.planet] == c.sector for e in mine(ev.ColonyLost)),
    }


def _hexalt(c, line, me):
    ev, before, moved = hexalt_events, line.before, line.moved

    def rise(seat, field):
        return getattr(moved.players[seat], field) - getattr(before.players[seat], field)

    def ashore(state):
        return sum(m.seat == me and state.heights[at] > 0 for at, m in state.marbles.items())

    def lost_to(rival):
        turns = [e for e in line.events() if isinstance(e, ev.TurnBegan | ev.Eliminated)]
        mover, lost = me, False
        for event in turns:
            mover = event.seat if event.opens_turn else mover
            lost |= not event.opens_turn and (mover, event.seat) == (rival, me)
        return lost

    return {
        hexalt.Eliminates: lambda: (
            rise(c.rival, "lost") == c.count and rise(me, "bounty_glory") >= c.glory
        ),
        hexalt.KnocksOut: lambda: moved.players[c.rival].out,
        hexalt.Sinks: lambda: _found(line, ev.BoatSunk, c.rival),
        hexalt.Lowers: lambda: (
            [height_glory(s, c.rival) for s in (before, moved)] == [c.old, c.new]
        ),
        hexalt.Earns: lambda: (
            line.after.players[me].height_glory - moved.players[me].height_glory >= c.glory
        ),
        hexalt.Stacks: lambda: _found(line, ev.Built, me, height=c.height),
        hexalt.Lands: lambda: ashore(moved) == ashore(before) + c.count,
        hexalt.BuildsReactor: lambda: rise(me, "reactor"),
        hexalt.Collects: lambda: rise(me, "waiting") == -c.count,
        hexalt.Exalts: lambda: moved.exalted_of(me) is not None,
        hexalt.Primes: lambda: moved.is_primed(me),
        hexalt.Domes: lambda: moved.dome_of(me) is not None,
        hexalt.LosesMarble: lambda: lost_to(c.rival),
    }


def _hexx(c, line, me):
    ev, before, after = hexx_events, line.before, line.after

    def named(kind, name, **fields):
        return [e for e in _found(line, kind, me, **fields) if e.name == name]

    def changed(seat, change):
        return _found(line, ev.ActionsChanged if c.actions else ev.Boosted, seat, change=change)

    def income():
        cubes = sum(e.cubes.data for e in _found(line, ev.Collected, me))
        return cubes + sum(e.data for e in _found(line, ev.Gained | ev.Stole, me))

    def placed():
        cell, ship = line.moved.galaxy.cell, line.moved.players[me].ship
        tiles = [e.tile for e in named(ev.Placed | ev.Shifted, c.card)]
        return (c.hexes, c.data) in [
            (distance(cell(t), cell(ship)), line.moved.stocks[t].data) for t in tiles
        ]

    needs, hand = before.players[me].needs, after.players[me].hand
    return {
        hexx.Uploads: lambda: named(ev.Uploaded, c.card, count=c.count),
        hexx.Collects: lambda: c.data in [e.cubes.data for e in named(ev.Collected, c.planet)],
        hexx.Gains: lambda: income() >= c.data,
        hexx.Steals: lambda: _found(line, ev.Stole, me, victim=c.rival, data=c.data),
        hexx.Costs: lambda: _found(line, ev.Lost, c.rival, data=c.data),
        hexx.Hinders: lambda: changed(c.rival, -c.count),
        hexx.Boosts: lambda: changed(me, c.count),
        hexx.Discounts: lambda: _found(line, ev.Discounted, me, data=c.data),
        hexx.Places: placed,
        hexx.Restocks: lambda: named(ev.Restocked, c.planet, cubes=c.count),
        hexx.Salvages: lambda: named(ev.Salvaged, c.card),
        hexx.Discards: lambda: any(e.card.type not in needs for e in named(ev.Discarded, c.card)),
        hexx.Finds: lambda: any(e.card.type in needs for e in _found(line, ev.Drew, me)),
        hexx.Readies: lambda: any(
            after.card(h).name == c.card and not upload_refusal(after, me, h) for h in hand
        ),
        hexx.Pays: lambda: (
            c.worth
            in [
                -e.data
                for e in _found(line, ev.Lost, me, paid=False)
                + _found(line, ev.Stole, None, victim=me)
            ]
        ),
    }


def _red(c, line, me):
    ev, before, after, board = red_events, line.before, line.after, line.before.board

    def counts(state):
        """Each colour's astronauts in the zone, and on their way if they can still count there."""
        zone = board.zones.index(c.zone)
        ships = [ship for ship in state.docks if ship and ship.zone == zone]
        if _found(line, ev.ProductionBegan, None) and board.edition.ships_wait:
            ships = [ship for ship in ships if ship.launched]
        aboard = [colour for ship in ships for colour in ship.crew]
        return [count + aboard.count(n) for n, count in enumerate(state.astronauts[zone])]

    def standing(state, colour=me):
        others = counts(state)
        return others.pop(colour), max(others)

    def leads(state, colour=me):
        own, best = standing(state, colour)
        return own > best

    def leads_by():
        return standing(after) == (c.own, c.best) and leads(after) and leads(before) == c.already

    def neutral_gains():
        return counts(after)[me + 2] > counts(before)[me + 2]

    def placed():
        zone = board.zones.index(c.zone)
        others = list(before.astronauts[zone])
        there = board.cards[after.discoveries[zone].card].name == c.card
        return there and (others.pop(me), max(others)) == (c.own, c.best)

    def mined():
        (paid,) = _found(line, ev.Produced, None, zone=board.zones.index(c.zone))
        return paid.leaders == (me,) and paid.each * board.edition.prices[paid.resource] == c.points

    def acted():
        done = [e for e in _found(line, c.deed, me) if not c.zone or board.zones[e.zone] == c.zone]
        (turn,) = _found(line, ev.TurnBegan, me)
        return board.characters[turn.character].name == c.character and len(done) >= c.count

    def landed():
        ships = [ship for event in _found(line, ev.Landed, None) for _, ship in event.ships]
        return sum(ship.crew.count(me) for ship in ships if board.zones[ship.zone] == c.zone)

    def progress(state):
        card = next(n for n, face in enumerate(board.cards) if face.name == c.card)
        return goals.progress(state, me, card)

    return {
        red.Acts: acted,
        red.Plays: lambda: c.card in [e.card.name for e in _found(line, ev.CardPlayed, me)],
        red.Leads: lambda: leads(after) and not leads(before),
        red.LeadsBy: leads_by,
        red.Mines: lambda: leads_by() and mined(),
        red.Contests: lambda: standing(after) == (c.own, c.best) and not leads(after),
        red.Unseats: lambda: leads(before, c.rival) and not leads(after, c.rival),
        red.Presses: lambda: (
            leads(before, c.rival) and standing(after, c.rival) == (c.theirs, c.best)
        ),
        red.Crowds: lambda: (
            neutral_gains() and (counts(after)[me + 2], counts(after)[c.rival]) == (c.own, c.theirs)
        ),
        red.Spares: lambda: neutral_gains() and not counts(after)[me],
        red.Places: placed,
        red.Peeks: lambda: _found(line, ev.Peeked, me, zone=board.zones.index(c.zone)),
        red.Draws: lambda: len(_found(line, ev.Drew, me)) >= c.count,
        red.Lands: lambda: landed() == c.count,
        red.LosesLead: lambda: leads(before) and not leads(after),
        red.Boards: lambda: len(_found(line, ev.Boarded, me)) >= c.count,
        red.Destroys: lambda: after.players[c.rival].lost >= before.players[c.rival].lost + c.count,
        red.LosesAstronauts: lambda: after.players[me].lost > before.players[me].lost,
        red.Gains: lambda: (
            c.resource in [e.resource.title for e in _found(line, ev.Gained, me, count=c.count)]
        ),
        red.Advances: lambda: progress(after) == (c.have, c.need, c.points),
        red.Keeps: lambda: progress(line.moved).met == c.met,
        red.Monopolises: lambda: after.view(me).breakdown()["Monopoly"][me] == c.points,
    }
