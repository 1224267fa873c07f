"""A player's connection to a room. Nothing in it blocks, but it must be updated every frame."""

import secrets
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import msgspec
from qh3.quic.connection import QuicConnection

from funfair.base.inflating import UNREADABLE
from funfair.base.text import printable
from funfair.net import messages as said
from funfair.net.clocks import OutOfStep, ServerClock, first_lead
from funfair.net.invite import Invite, tidy_code
from funfair.net.limits import Allowance
from funfair.net.link import SILENCE_SECONDS, Link, configuration
from funfair.net.port import Address, Port, Traffic, UdpPort
from funfair.net.remote import RemoteMatch, Venue
from funfair.net.wire import IS_PIECE, IS_PONG, IS_SNAPSHOT, Malformed, Pieces
from funfair.sim.codec import restore
from funfair.sim.contract import Event, Outcome, Setup
from funfair.sim.progress import Choice

_ANSWER_SECONDS = 8  # for a server to show that it is there
_WELCOME_SECONDS = 40  # and to open the door, which may have a queue
_RECONNECT_AFTER = 5
_MOST_NOTICES = 8


class Ending(NamedTuple):
    outcome: Outcome | None  # None if the match was stopped
    seen: Any  # the spectator's last observation, exact
    events: list[Event]  # of this player's seat


class Client:
    """`offer` asks for a match to be loaded; answer it with `enter`. `match` follows, then `ending`."""

    def __init__(
        self,
        invite: Invite,
        server: Address,
        name: str,
        now: float,
        former: str = "",
        port: Port | None = None,
        *,
        watching: bool = False,
    ) -> None:
        self.invite, self.token = invite, secrets.token_hex(16)
        self.problem: str | None = None  # once set, it is all over
        self.is_cut_off = False  # the problem is that the server went, so another may do
        self.notices: list[str] = []
        self.welcome: said.Welcome | None = None
        self.room: said.RoomView | None = None
        self.offer: said.Prepare | None = None
        self.match: RemoteMatch | None = None
        self.ending: Ending | None = None
        self.replay: bytes | None = None
        self.choices = said.Choose(printable(name, said.LONGEST_NAME), False, watching, {})
        self.clock = ServerClock()
        self.bytes_down = self.largest_datagram = self.packets = 0
        self.heard = self._called = now
        self.patience = 2 * SILENCE_SECONDS  # with a server that has gone silent
        self._server, self._former, self._port = server, former, port or UdpPort.towards(server)
        self._venue: Venue | None = None
        self._results: said.Results | None = None
        self._fresh_starts = Allowance(burst=5, rate=0.1)
        self._is_loaded = self._wants_replay = False
        self._loads_told = self._load_begun = 0  # serials
        self._pieces, self._download = Pieces(), bytearray()
        self._connect(now)

    @property
    def me(self) -> said.Member | None:
        members = self.room.members if self.room else ()
        return next((member for member in members if self.welcome and member.id == self.welcome.member), None)

    @property
    def is_host(self) -> bool:
        return bool(self.room and self.welcome and self.room.host == self.welcome.member)

    @property
    def traffic(self) -> Traffic:
        port = self._port
        if not isinstance(port, UdpPort):
            return Traffic()
        return Traffic(port.bytes_in, self.packets, port.bytes_out, port.packets_out)

    def choose(self, **changes: str | int | dict[str, Choice]) -> None:
        """Any of `name`, `ready`, `watching`, `people` and `options`."""
        self.choices = msgspec.structs.replace(self.choices, serial=self.choices.serial + 1, **changes)
        if self._is_admitted:
            self._say(self.choices)

    def configure(self, setup: Setup, done: Sequence[str] = ()) -> None:
        self._say(said.Configure(setup, [*done]))

    def kick(self, member: int) -> None:
        self._say(said.Kick(member))

    def ask(self, what: Literal["start", "stop", "new code", "replay"]) -> None:
        self._wants_replay |= what == "replay"
        self._say(said.Ask(what))

    def enter(self, venue: Venue) -> None:
        self._venue = venue

    def update(self, now: float) -> None:
        """Takes in what has come. Call `flush` after advancing the match."""
        if self.problem:
            return
        link = self._link
        for packet, address in self._port.receive():
            if address[1] == self._server[1]:  # a server with several addresses may answer from another
                link.hear(packet, self._server, now)
                self.packets += 1
        try:
            while link.messages and not self.problem:
                self._obey(said.from_server(link.messages.pop(0)), now)
            for datagram in link.datagrams:
                self._take(datagram, now)
            if self._results and self._venue and not self.ending:
                self.ending = Ending(self._results.outcome, self._last_seen(self._results.seen), self._results.events)
        except OutOfStep:
            self._start_afresh(now)
        except Malformed as error:
            self.close(now, f"The server cannot be trusted: {error}.")
        link.datagrams.clear()
        if link.secured:
            self.heard = max(self.heard, link.heard)
        self._mind_connection(now)

    def flush(self, now: float) -> None:
        if self.problem:
            return
        link, match = self._link, self._live_match
        outbox = match.outbox if match else []
        if self._is_admitted:
            assert self.welcome is not None
            outbox += filter(None, [self.clock.ping(now, first_lead(self.clock, self.welcome.rate))])
            if self._venue and self.offer and self.clock.is_set and not self._is_loaded:
                self._is_loaded, self._loads_told = True, self._loads_told + 1
                self._say(said.Loaded(self.offer.match, self._loads_told))
        # In play, acknowledgements wait for the next commands.
        if outbox or link.backlog or link.jammed or not (match and match.is_streaming):
            for datagram in outbox:
                link.post(datagram)
            outbox.clear()
            self.packets += link.flush(now)

    def close(self, now: float, why: str = "You left the room.") -> None:
        if self.problem is None:
            self.problem = why
            if self._is_admitted:
                self._say(said.Ask("leave"))
            self._link.end(why, now)
            self._port.close()

    @property
    def _live_match(self) -> RemoteMatch | None:
        """None while its successor is awaited, or the server would build on snapshots that only this one had."""
        return self.match if self.ending is None and self._load_begun == self._loads_told else None

    def _connect(self, now: float) -> None:
        quic = QuicConnection(configuration=configuration(self.invite.pin))
        quic.connect(self._server, now)
        self._link, self._is_admitted = Link(quic, self._port, self._server, now, said.LARGEST_MESSAGE), False
        # qh3 holds this back until the server has shown the pinned certificate.
        name, watching = self.choices.name, self.choices.watching
        self._say(said.Hello(said.RELEASE, self.invite.code, name, self.token, self._former, watching))

    def _start_afresh(self, now: float) -> None:
        """Sets the clock again, and then takes its seat as a latecomer would."""
        self.clock = ServerClock()
        if not self.ending:
            self.match, self._is_loaded = None, False
        if not self._fresh_starts.take(now):
            self.close(now, "The server cannot be trusted: its clock keeps jumping.")

    def _say(self, message: said.FromClient) -> None:
        self._link.send(said.pack(message))

    def _mind_connection(self, now: float) -> None:
        link, place = self._link, f"{self.invite.host}, port {self.invite.port}"
        is_queueing = link.secured and self.welcome is None
        if link.is_impostor:
            self.close(now, f"The server at {place} is not the one that made this invite. Ask for a new invite.")
        elif self.welcome is None and now - self._called > (_WELCOME_SECONDS if link.secured else _ANSWER_SECONDS):
            advice = "Check that the room is still open, and that a firewall lets UDP through."
            self.close(now, f"No answer came from {place}. {advice}")
        elif self.welcome and now - self.heard > self.patience:
            self.is_cut_off = True
            self.close(now, "The connection to the server was lost.")
        elif now - link.opened > 1 and (link.ended or (now - link.heard > _RECONNECT_AFTER and not is_queueing)):
            # A first call too, since unlucky losses can fail a handshake. A goodbye would cost the seat.
            self._connect(now)

    def _take(self, datagram: bytes, now: float) -> None:
        self.bytes_down += len(datagram)
        self.largest_datagram = max(self.largest_datagram, len(datagram))
        kind = datagram[0] if datagram else 0
        if kind == IS_PONG:
            self.clock.hear(datagram, now)
        elif kind != IS_PIECE and kind < IS_SNAPSHOT:
            raise Malformed("a datagram is of no known kind")
        elif (match := self._live_match) and (whole := self._pieces.add(datagram) if kind == IS_PIECE else datagram):
            match.hear(whole, now)

    def _obey(self, message: said.FromServer, now: float) -> None:
        match message:
            case said.Refused(text):
                self._is_admitted, self.is_cut_off = False, text == said.ROOM_CLOSED
                self.close(now, printable(text, 1000) or "The server refused.")
            case said.Notice(text):
                self.notices = [*self.notices, printable(text, 1000)][-_MOST_NOTICES:]
            case said.Welcome():
                self._settle_in(message)
            case said.RoomView():
                self._note_room(message)
            case said.Prepare():
                self._take_offer(message)
            case said.Begin(serial) if self.offer and self._venue and self._is_loaded and serial == self._loads_told:
                self.match, self._load_begun = RemoteMatch(self._venue, self.offer, message, self.clock, now), serial
            case said.Results() if self.offer and message.match == self.offer.match:
                self._results = message
            case said.ReplayPart(number, total, start, data) if self.offer and number == self.offer.match:
                self._download[start:] = data
                if not len(self._download) <= total <= said.LARGEST_REPLAY:
                    raise Malformed("its replay is oversized")
                if len(self._download) == total:
                    self.replay, self._download = bytes(self._download), bytearray()

    def _settle_in(self, welcome: said.Welcome) -> None:
        self._is_admitted = True
        if self.welcome is None:
            self.welcome = welcome
            self._say(self.choices)
            return
        self.welcome = msgspec.structs.replace(self.welcome, member=welcome.member)
        self.choose(ready=False)  # the settings may have changed meanwhile
        if self._wants_replay and self.replay is None:
            self.ask("replay")

    def _take_offer(self, offer: said.Prepare) -> None:
        """After a reconnection it is the same match again, which is already loaded."""
        self._is_loaded, last = False, self.offer
        if self.ending or last is None or (offer.match, offer.seats) != (last.match, last.seats):
            self.offer, self._wants_replay, self._download = offer, False, bytearray()
            self.match = self.ending = self.replay = self._venue = self._results = None
            self.choices = msgspec.structs.replace(self.choices, ready=False)

    def _note_room(self, room: said.RoomView) -> None:
        """The server has the last word on this player, as when new settings make everyone unready."""
        self.room, self.invite = room, self.invite._replace(code=tidy_code(room.key))
        if (me := self.me) and me.serial == self.choices.serial:
            self.choices = msgspec.structs.replace(self.choices, ready=me.ready, people=me.people)
        if room.phase == "waiting" and self.offer and not (self.ending or self._results):  # we have been long away
            self.ending = Ending(None, None, [])

    def _last_seen(self, data: bytes) -> Any:
        try:
            return restore(data, self._venue.layout.like) if self._venue and data else None
        except UNREADABLE as error:
            raise Malformed("its results cannot be read") from error
