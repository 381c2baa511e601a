"""A real table with phones around it. Anything that taps can stand for a phone."""

from dataclasses import replace
from random import Random

from engine.content.setups import set_up
from engine.match.client import TableClient
from engine.match.match import Match
from engine.match.seats import HUMAN, seat_players
from engine.match.session import Session
from engine.phones.link import Link
from engine.settings import Settings
from rules import GAMES
from rules.core.contract import OVER
from rules.core.events import NOBODY
from scenes.games import PRESENTATIONS
from scenes.table.phones.seat import PhoneSeat
from tests.conformance.cases import purposeful_action
from tests.phones.phone import Phone, wait_for
from tests.scenes.group import press_before

PHONE = "phone"


class SocketPhone(Phone):
    """It chooses by the table's own option numbers, and reads only when it is asked to."""

    def choose(self, question, option):
        self.send(type="tap", question=question, option=option)
        self.sync()

    @classmethod
    def scan(cls, url, **options):
        return cls(*url.split("/#"), **options)


def new_match(key, players, options=None, seed=1, **more):
    game, players = GAMES[key], players.split(",")
    seats = seat_players([HUMAN if player == PHONE else player for player in players])
    seats = [replace(s, phone=player == PHONE) for s, player in zip(seats, players, strict=True)]
    return Match(game, set_up(game, len(seats), options or {}), seats, seed, **more)


def sent(variant, state, seat, decide, language="en"):
    """The feed and the pictures' titles that a seat's phone gets in this state."""
    match = Match(variant.game, variant.setup, seat_players([HUMAN] * variant.seats), 1)
    match._state, link = state, Link()
    link.language, table = language, TableClient(Session(match))
    phone = PhoneSeat(table, seat, link, PRESENTATIONS[variant.game.key], decide)
    phone.follow(caught_up=True)
    news = phone.news(0, Settings(), caught_up=True)
    return news.feed, list(news.pictures)


class Room:
    def __init__(self, driver, match=None, scan=SocketPhone.scan):
        """Open the match if one is given, scan every code, and close the dialog."""
        self.driver = driver.sit(match) if match else driver
        self.match, self.controller = driver.match, driver.controller
        self.host = self.controller.phones
        self.until(lambda: self.host.origins)
        self.phones = {seat: scan(self.url(seat)) for seat in self.host.seats}
        self.until(lambda: all(each.link.connected for each in self.host.seats.values()))
        driver.send().click("Done")
        self.taps = 0
        self._rng = Random(self.match.seed)

    def url(self, seat):
        return f"{self.host.origins[0]}/#{self.host.seats[seat].link.token}"

    def tick(self):
        self.driver.scenes.advance(1)

    def until(self, condition):
        return wait_for(condition, self.tick)

    def feed(self, seat):
        """The feed that a phone without a browser has, once it has caught up."""
        self.tick()
        phone, newest = self.phones[seat], self.host.seats[seat].link.outgoing.feed.decode()
        while next((m for m in phone.received[::-1] if '"feed"' in m[:15]), "") != newest:
            phone.read()
        return phone.latest["feed"]

    def tap(self, seat, action):
        """Choose an action on a phone, and return once the table has heard it."""
        side = self.host.seats[seat]
        option = next(number for number, each in side._offered.items() if each == action)
        self.phones[seat].choose(side._question, option)
        wait_for(lambda: side.link.taps)
        self.taps += 1
        self.tick()

    @property
    def asked(self):
        """The seats whose phones await a choice, with the last in the rules' order first."""
        choosers = self.match.view(NOBODY).choosers[::-1]
        sides = ((seat, self.host.seats.get(seat)) for seat in choosers)
        return [seat for seat, side in sides if side and side.decision and side.answer is None]

    def step(self):
        """Make one sensible choice: on a phone if it is offered there, or else at the table."""
        self.tick()
        if self.match.actor == OVER:
            return
        if seat_asked := self.asked[:1]:
            side = self.host.seats[seat := seat_asked[0]]
            legal, public = side.decision.actions(), side.decision.open_actions()
            assert {*legal} <= {*side._offered.values(), *public}, "A move is offered nowhere."
            action = self._choose(side.decision)
            if action in side._offered.values():
                self.tap(seat, action)
            else:
                self.controller.play(action)
        elif self.driver.asked:
            self._play_at_the_table(self._choose(self.match.view(self.match.actor)))

    def play(self, done=lambda: False):
        for _ in range(20_000):
            if self.match.actor == OVER or done():
                return self
            self.step()
        raise AssertionError("The game has stalled.")

    def _choose(self, view):
        return purposeful_action(self.match.game, view.sample(self._rng), self._rng)

    def _play_at_the_table(self, action):
        if press := press_before(self.driver, action):
            self.driver.send(dt=0).click(press)
        else:
            self.controller.play(action)
