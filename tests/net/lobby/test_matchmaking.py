"""Who is sent to which room, and when a matched room starts."""

import asyncio
import math
from collections import Counter

import httpx
import numba
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple

from funfair.games.racer import GAME as RACER
from funfair.net.invite import Invite
from funfair.net.lobby import local_rooms
from funfair.net.lobby.local_rooms import LocalRooms, Site
from funfair.net.lobby.records import Records
from funfair.net.lobby.seating import TICKET_SECONDS, Offer, RoomOrder, Seating, emptiest_playing, fullest_waiting
from funfair.net.lobby.service import lobby_app
from funfair.net.lobby.shapes import Refusal
from funfair.net.readiness import MATCHED, Readiness
from funfair.net.vitals import Vitals, Work, vitals_of


class IdleChild:
    """A room's process that opens after a moment, and that nobody ever reaches."""

    pid, started, ports_in_use = 0, [], ()

    @classmethod
    async def start(cls, module):
        cls.started.append(child := cls())
        child.process, child.has_ended = child, False
        return child

    def tell(self, order):
        assert all(other.has_ended or other.order.port != order.port for other in self.started if other is not self)
        self.order = order

    async def hear(self, shape, seconds):
        await asyncio.sleep(0.05)
        if self.order.port in self.ports_in_use:
            raise EOFError
        if shape is Invite:
            return Invite("127.0.0.1", self.order.port, "0" * 64)
        return Vitals(1, free_seats=self.order.offer.seats, open_seats=self.order.offer.seats)

    async def end(self):
        self.has_ended = True


@pytest.fixture
def idle_children(monkeypatch):
    monkeypatch.setattr(local_rooms, "Child", IdleChild)
    monkeypatch.setattr(IdleChild, "started", [])
    return IdleChild.started


@pytest.mark.parametrize(("most_rooms", "filled"), [(40, [32] * 31 + [8]), (8, [32] * 8)])
def test_a_thousand_requests_together_never_overfill_a_room(tmp_path, idle_children, monkeypatch, most_rooms, filled):
    monkeypatch.setattr("funfair.net.lobby.seating.TICKET_SECONDS", math.inf)
    rooms = LocalRooms([Offer.usual(RACER)], Site(most_rooms, "0.0.0.0", first_port=9000))
    app = lobby_app(rooms, Records(tmp_path / "lobby.sqlite"))

    async def ask(number):
        transport = httpx.ASGITransport(app, client=(f"10.0.0.{number % 250}", 1))
        return await httpx.AsyncClient(transport=transport).post("http://lobby.test/quick-match", json={})

    async def crowd():
        return await asyncio.gather(*map(ask, range(1000))), rooms.listed("lobby.test")

    answers, listed = asyncio.run(crowd())
    seated = Counter(answer.json()["invite"] for answer in answers if answer.status_code == 200)
    assert sorted(seated.values(), reverse=True) == filled
    assert {room.invite: room.players for room in listed} == seated
    assert all(invite.startswith("funfair://lobby.test:90") for invite in seated)
    turned_away = [answer for answer in answers if answer.status_code != 200]
    assert all(answer.status_code == 503 and "is full" in answer.json()["detail"] for answer in turned_away)
    assert [child.order.level for child in idle_children[:4]] == [*RACER.levels, *RACER.levels][:4]


def test_a_room_that_nobody_uses_closes_and_makes_way(idle_children, monkeypatch):
    monkeypatch.setattr(local_rooms, "IDLE_SECONDS", 0.1)
    rooms = LocalRooms([Offer.usual(RACER)], Site(1, "127.0.0.1", "play.example"))

    async def twice():
        await rooms.match("racer", "")
        while not idle_children[0].has_ended:
            await asyncio.sleep(0.01)
        assert rooms.listed("") == []
        return await rooms.match("racer", "")

    assert (asyncio.run(twice()).host, len(idle_children)) == ("play.example", 2)


def test_an_empty_room_makes_way_for_another_game_but_one_with_a_player_coming_does_not(idle_children, monkeypatch):
    rooms = LocalRooms([Offer(name, name, ("l",), "m", 2) for name in "ab"], Site(1, "127.0.0.1", first_port=9000))

    async def switch():
        with monkeypatch.context() as lapsing:
            lapsing.setattr("funfair.net.lobby.seating.TICKET_SECONDS", -1)
            await rooms.match("a", "")
        await rooms.match("b", "")
        with pytest.raises(Refusal, match="is full"):
            await rooms.match("a", "")
        return [room.game for room in rooms.listed("")], [child.has_ended for child in idle_children]

    assert asyncio.run(switch()) == (["b"], [True, False])


def test_a_port_in_use_is_passed_over_and_rooms_that_cannot_start_are_given_a_rest(idle_children, monkeypatch):
    async def ask(ports_in_use):
        monkeypatch.setattr(IdleChild, "ports_in_use", ports_in_use)
        rooms = LocalRooms([Offer.usual(RACER)], Site(4, "127.0.0.1", first_port=9000))
        answers = [(await asyncio.gather(rooms.match("racer", ""), return_exceptions=True))[0] for _ in range(20)]
        await rooms.close()
        return {str(answer) if isinstance(answer, Refusal) else answer.port for answer in answers}

    assert (asyncio.run(ask([9000])), len(idle_children)) == ({9001}, 2)
    idle_children.clear()
    assert asyncio.run(ask(range(9000, 9004))) == {"The lobby could not start a room. Its log says why."}
    assert len(idle_children) == 4


def test_players_who_trickle_in_each_lengthen_the_wait_up_to_a_limit():
    readiness, starts = Readiness(MATCHED), []
    for players, now in ((1, 0), (1, 3), (2, 5), (1, 6), (2, 9), (3, 14)):
        readiness.note(players, players, now)
        starts.append(readiness.starts_at)
    assert starts == [10, 10, 15, 15, 19, 20]


@given(st.lists(st.tuples(st.sampled_from(["ask", "arrive", "leave", "report", "start", "wait"]), st.integers(0, 2))))
def test_seats_taken_and_promised_never_pass_a_rooms_size(moves):
    rooms = [Seating(RoomOrder(Offer("g", "G", ("l",), "m", 3), "l", "", "", 0)) for _ in range(3)]
    now, inside, arrivals, coming, playing = 0.0, Counter(), Counter(), Counter(), set()
    for room in rooms:
        room.note_opening(now)
    for move, index in moves:
        room = rooms[index]
        if move == "ask" and (room := fullest_waiting(rooms, now) or emptiest_playing(rooms, now)):
            room.promise(now)
            coming[room] += 1
        elif move == "arrive" and coming[room]:
            coming[room], inside[room], arrivals[room] = coming[room] - 1, inside[room] + 1, arrivals[room] + 1
        elif move == "leave" and inside[room]:
            inside[room] -= 1
        elif move == "start":
            playing ^= {room}
        elif move in ("report", "wait"):
            for room in rooms if move == "wait" else [room]:  # noqa: B020
                free = 3 - inside[room]
                room.hear(Vitals(1, 0, inside[room], free, free * (room not in playing), arrivals[room]), now)
        if move == "wait":
            now, coming = now + TICKET_SECONDS + 1, Counter()
            assert [room.taken(now) for room in rooms] == [inside[room] for room in rooms]
        assert all(inside[room] + coming[room] <= 3 for room in rooms)


def test_a_matched_room_waits_for_more_unless_it_is_full(race):
    for players, least, most in ((2, 9.5, 11), (3, 0.5, 2)):
        world = race(seats=3, public=True, has_host=False)
        world.room.readiness, opens = Readiness(MATCHED), []
        for drone in world.gather(players):
            drone.ready_up()
        began = world.now
        while world.room.phase == "waiting":
            opens.append(vitals_of([world.room], Work(), world.now).open_seats)
            world.run(0.25)
        assert least < world.now - began < most
        assert (opens[0], opens[-12:]) == (3 - players, [0] * len(opens[-12:]))


def test_a_bot_that_has_rehearsed_has_nothing_to_compile_in_the_race(race):
    world = race(public=True, has_host=False)
    (drone,) = world.start(1)
    world.run(1)
    match = drone.client.match
    rehearsed = match.rules.observe(match.rules.start(0), None)
    assert [*map(numba.typeof, astuple(match.seen))] == [*map(numba.typeof, astuple(rehearsed))]


def test_a_closing_room_finishes_its_match_takes_back_the_dropped_and_starts_no_other(race):
    world = race(public=True, has_host=False)
    first, second = world.start(2)
    world.room.is_closing = True
    second.port.close()
    world.drones.remove(second)
    world.run(4)
    back, stranger = world.join(former=second.client.token), world.join()
    world.until(lambda: first.client.ending and back.client.ending)
    assert first.client.ending.outcome and "closing" in stranger.client.problem
    world.run(5, lambda: [drone.ready_up() for drone in (first, back)])
    assert world.room.matches == 1
