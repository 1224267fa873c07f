"""Whatever touches multicast runs in a Python of its own, on one of the machines of a private network."""

import ast
import subprocess
import sys
import time
from ipaddress import IPv4Address, IPv4Interface

import pytest
from net.netns import lan  # noqa: F401
from zeroconf import DNSIncoming, DNSOutgoing, DNSPointer, DNSQuestion

from funfair.net.discovery import Listing
from funfair.net.discovery.addresses import nearest
from funfair.net.discovery.listing import SERVICE, from_entries, to_entries
from funfair.net.invite import Invite

# ruff: noqa: F811

PIN, SECRET = "ab" * 32, "SECRETKEY23456789ABC"
OPEN = Listing("racer", "Zoë’s room", Invite("ignored", 4433, PIN, "K7P2QX"), True, 1, 8, False, "0.1.0")
PRIVATE = Listing("turret", "Ours", Invite("ignored", 4433, PIN, SECRET), False, 2, 4, True, "0.1.0")

SHELL = """
import socket, sys
from funfair.net.discovery import *
from funfair.net.discovery.listing import SERVICE, to_entries
from funfair.net.invite import Invite
for line in sys.stdin:
    print(repr(eval(line)), flush=True)
"""


class Python:
    def __init__(self, machine):
        self.process = machine.start(sys.executable, "-X", "utf8", "-c", SHELL, stderr=subprocess.PIPE)

    def __call__(self, expression):
        print(expression, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        assert answer, self.process.stderr.read()
        return answer

    def rooms(self):
        rows = ast.literal_eval(self("[(*r[:2], tuple(r.invite), *r[3:]) for r in browser.rooms()]"))
        return [Listing(*row[:2], Invite(*row[2]), *row[3:]) for row in rows]

    def rooms_once(self, condition):
        give_up = time.monotonic() + 30
        while not condition(rooms := self.rooms()):
            assert time.monotonic() < give_up, rooms
            time.sleep(0.03)
        return rooms

    def sees(self, *listings):
        return self.rooms_once(lambda rooms: sorted(rooms) == sorted(listings))


def announcing(machine, listings, address="0.0.0.0"):
    python = Python(machine)
    python(f"(announcer := Announcer({address!r})).publish({listings})")
    return python


def browsing(machine):
    python = Python(machine)
    python("(browser := Browser())")
    return python


def heard(listing, host):
    return listing._replace(invite=listing.invite._replace(host=host, code=listing.invite.code * listing.public))


def test_rooms_are_found_change_and_go_and_a_private_code_stays_off_the_wire(lan):
    lan.host.ip("link add other type veth peer name far", "address add 10.1.0.1/24 dev other", "link set other up")
    guest, at = browsing(lan.guest), lan.host.address
    guest("(tap := socket.socket(type=socket.SOCK_DGRAM)).setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)")
    guest("tap.bind(('224.0.0.251', 5353)), tap.settimeout(30)")
    host = announcing(lan.host, [OPEN, PRIVATE])
    order = [room.title for room in guest.sees(heard(OPEN, at), heard(PRIVATE, at))]

    fuller, late = OPEN._replace(players=7), OPEN._replace(title="Late", invite=Invite("", 4433, PIN, "LATE"))
    host(f"[announcer.publish([{late}, {PRIVATE}, {OPEN}._replace(players=n % 8)]) for n in range(1000)]")
    rooms = guest.sees(heard(fuller, at), heard(PRIVATE, at), heard(late, at))
    assert [room.title for room in rooms] == [*order, "Late"]
    host(f"announcer.publish([{fuller}])")
    guest.sees(heard(fuller, at))
    host("announcer.close(), announcer.close()")
    guest.sees()

    guest(f"tap.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton({lan.guest.address!r}))")
    guest("tap.sendto(b'end', ('224.0.0.251', 5353))")
    packets = ast.literal_eval(guest("list(iter(lambda: tap.recv(9000), b'end'))"))
    wire, records = b"".join(packets), [record for packet in packets for record in DNSIncoming(packet).answers()]
    assert len({record.alias for record in records if isinstance(record, DNSPointer) and record.ttl == 0}) == 3
    assert b"K7P2QX" in wire and b"title=Ours" in wire and SECRET[:6].encode() not in wire.upper()
    assert 0 < wire.count(b"title=Late") < 30


def test_a_late_browser_finds_a_full_server_and_none_that_is_bound_to_loopback(lan):
    many = [OPEN._replace(title=f"Room {n}", invite=Invite("", 4433, PIN, f"C{n}")) for n in range(70)]
    expected = [heard(room, lan.host.address) for room in many[:64]]
    announcing(lan.host, [PRIVATE], "127.0.0.1")
    announcing(lan.host, many, lan.host.address)
    browsing(lan.host).sees(*expected, heard(PRIVATE, "127.0.0.1"))
    browsing(lan.guest).sees(*expected)


def test_only_the_network_that_is_bound_gets_answers(lan):
    lan.guest.ip("address add 10.99.0.2/24 dev eth0")
    lan.host.ip("route add 10.99.0.0/24 dev eth0")
    announcing(lan.host, [OPEN])
    guest, query = browsing(lan.guest), DNSOutgoing(0)
    query.add_question(DNSQuestion(SERVICE, 12, 1))
    guest.sees(heard(OPEN, lan.host.address))
    for number, (name, source) in enumerate([("far", "10.99.0.2"), ("near", lan.guest.address)]):
        packet = bytes([0, number]) + query.packets()[0][2:]  # with an id of its own, or it is dropped as a repeat
        guest(f"({name} := socket.socket(type=socket.SOCK_DGRAM)).bind(({source!r}, 0)), {name}.settimeout(30)")
        guest(f"{name}.sendto({packet!r}, ({lan.host.address!r}, 5353))")
    assert "K7P2QX" in guest("near.recv(9000)")
    assert guest("__import__('select').select([far], [], [], 0.2)[0]") == "[]\n"


def test_junk_and_answers_after_a_goodbye_are_ignored_and_a_flood_is_bounded(lan):
    guest, stranger = browsing(lan.guest), Python(lan.host)
    stranger("(zeroconf := __import__('zeroconf')), (mdns := zeroconf.Zeroconf())")

    def shout(name, entries, address=lan.host.address, life=None):
        where = f"server={name!r} + '.local.', parsed_addresses=[{address!r}]"
        record = f"zeroconf.ServiceInfo(SERVICE, {name!r} + '.' + SERVICE, 4433, properties={entries!r}, {where})"
        stranger(f"mdns.send(mdns.generate_service_broadcast({record}, {life}))")

    good = to_entries(OPEN, 1)

    def shout_all():
        shout("short", good | {"pin": "ab"})
        shout("noise", b"\xff\x00\x07junk")
        shout("empty", {})
        shout("group", good, "224.0.0.251")
        shout("good", good)

    assert guest.rooms_once(lambda rooms: rooms or shout_all()) == [heard(OPEN, lan.host.address)]
    shout("closed", good | {"title": "Closed"})
    shout("closed", good | {"title": "Closed"}, life=0)
    shout("closed", good | {"title": "Held back"})
    for number in range(300):
        shout(f"flood{number}", good | {"title": "Flood"})
        time.sleep(0.002)
    guest.rooms_once(lambda rooms: len(rooms) >= 256)
    time.sleep(0.3)
    assert [room.title for room in guest.rooms()] == [OPEN.title, *["Flood"] * 255]


@pytest.mark.parametrize("trouble", ["no network", "port taken"])
def test_failure_is_one_warning(lan, trouble):
    host = Python(lan.host)
    if trouble == "no network":
        lan.host.ip("link delete eth0", "link set lo down")
    else:
        host("(squatter := socket.socket(type=socket.SOCK_DGRAM)).bind(('', 5353))")
    host(f"(announcer := Announcer('0.0.0.0')).publish([{OPEN}])")
    assert "Rooms cannot be announced" in host.process.stderr.readline()
    host("announcer.close()")
    assert host.process.communicate() == ("", "")


def test_the_lan_address_needs_no_route_and_passes_over_bridges_and_dead_links(lan):
    host = Python(lan.host)
    lan.host.ip("link add docker0 type veth peer name dead", "address add 10.2.0.1/24 dev dead")
    lan.host.ip("address add 172.17.0.1/16 dev docker0", "link set docker0 up")
    assert host("lan_address()") == f"{lan.host.address!r}\n"
    lan.host.ip("link delete eth0")
    assert host("lan_address()") == "'172.17.0.1'\n"
    lan.host.ip("link set docker0 down")
    assert host("lan_address(), 'zeroconf' in sys.modules") == "('127.0.0.1', False)\n"


@pytest.mark.parametrize(
    ("offered", "chosen"),
    [
        ("10.0.0.9 172.17.0.1 192.168.1.9", "192.168.1.9"),
        ("172.17.0.1 10.0.0.9", "10.0.0.9"),
        ("172.17.0.1 192.168.1.5", "192.168.1.5"),
        ("8.8.8.8 0.0.0.0 255.255.255.255 224.0.0.1", None),
    ],
)
def test_the_nearest_address_is_chosen(offered, chosen):
    ours = [IPv4Interface("192.168.1.5/24"), IPv4Interface("172.17.0.1/16")]
    assert nearest([IPv4Address(address) for address in offered.split()], ours) == chosen


def read(listing, **changes):
    entries = {name: text.encode() for name, text in to_entries(listing, 3).items()} | changes
    return from_entries({name.encode(): value for name, value in entries.items()}, "10.0.0.9", 4433)


@pytest.mark.parametrize(
    "change",
    [
        {"pin": b"g" * 64},
        {"pin": PIN.encode() + b"\n"},
        {"title": b"\x1b[2J"},
        {"title": "\u202eroom".encode()},
        {"title": b"\xff"},
        {"title": b"x" * 61},
        {"game": None},
        {"players": b"-1"},
        {"seats": b"99999"},
        {"seats": "٣".encode()},
        {"public": b"yes"},
        {"code": b"a&pin=b"},
    ],
)
def test_a_record_with_a_bad_field_is_refused(change):
    assert read(OPEN, **change) is None


def test_an_awkward_title_is_tidied_rather_than_lost():
    assert read(OPEN._replace(title="\n" + "🎡" * 99)) == (3, heard(OPEN, "10.0.0.9")._replace(title="🎡" * 60))
