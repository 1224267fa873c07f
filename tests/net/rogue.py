"""A client that sends whatever a test tells it to."""

from net.world import SERVER
from qh3.quic.connection import QuicConnection

from funfair.net import messages as said
from funfair.net.link import Link, configuration


class Rogue:
    def __init__(self, world, host=None, hello=True, **greeting):
        self.world, self.port, self.heard, self.deaf = world, world.new_port(host=host), [], False
        self.quic = QuicConnection(configuration=configuration(world.invite.pin))
        self.quic.connect(SERVER, world.now)
        self.link = Link(self.quic, self.port, SERVER, world.now, said.LARGEST_MESSAGE)
        if hello:
            self.say(said.Hello(**{"release": said.RELEASE, "code": world.invite.code, "name": "Rogue"} | greeting))
        world.others.append(self)

    def say(self, message):
        self.link.send(said.pack(message))

    def update(self, now):
        for packet, address in self.port.receive():
            if not self.deaf:
                self.link.hear(packet, address, now)
        self.heard += map(said.from_server, self.link.messages)
        self.link.messages.clear()
        self.link.datagrams.clear()
        self.link.flush(now)

    def last(self, kind):
        return next((message for message in reversed(self.heard) if isinstance(message, kind)), None)

    def wait_for(self, kind, seconds=30):
        self.world.until(lambda: self.last(kind), seconds)
        return self.last(kind)
