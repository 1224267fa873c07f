"""One QUIC connection: whole messages on a single stream, and datagrams beside it."""

import logging
import ssl
from collections.abc import Callable

from qh3.quic import events
from qh3.quic.configuration import QuicConfiguration
from qh3.quic.connection import QuicConnection

from funfair.net.port import Address, Port

LARGEST_DATAGRAM = 1100
SILENCE_SECONDS = 15.0  # with nothing heard for so long, the other end is gone
_STREAM = 0  # the client's first
_WINDOW = 2**20  # the most that the other end may send out of order
_BAD_CERTIFICATE = 0x100 + 42  # TLS's alert, as a QUIC error
_PREFIX = 4  # bytes that hold a message's length
_WRAPPING = 26  # the least that a packet's header and tag take

logging.getLogger("quic").addHandler(logging.NullHandler())  # it warns of every ordinary goodbye


def configuration(pin: str | None = None) -> QuicConfiguration:
    """A client's, which trusts only the certificate with that pin, or with no pin a server's."""
    return QuicConfiguration(
        is_client=pin is not None,
        alpn_protocols=["funfair"],
        verify_mode=ssl.CERT_NONE,  # qh3 checks a fingerprint in every mode
        assert_fingerprint=pin,
        idle_timeout=2 * SILENCE_SECONDS,
        initial_rtt=0.1,
        max_data=_WINDOW,
        max_stream_data=_WINDOW,
        max_datagram_frame_size=LARGEST_DATAGRAM + 16,
        probe_datagram_size=False,
    )


class Link:
    """Its owner takes from `messages` and `datagrams`, and calls `flush`. Once `ended` is set, it does nothing."""

    def __init__(self, quic: QuicConnection, port: Port, address: Address, now: float, largest_message: int) -> None:
        self.address, self.largest_message = address, largest_message
        self.messages: list[bytes] = []
        self.datagrams: list[bytes] = []
        self.ended: str | None = None  # why
        self.secured = False
        self.is_impostor = False  # its certificate is not the pinned one
        self.opened = self.heard = self.stirred = now  # `heard` counts only what decrypts to a message or a datagram
        self.backlog = 0  # bytes of messages that could not go yet
        self.jammed = 0  # and of datagrams, roughly
        self.posted: list[bytes] = []
        self.on_new_id: Callable[[bytes, bool], None] = lambda connection_id, in_use: None
        self._quic, self._port = quic, port
        self._stream = bytearray()

    def hear(self, packet: bytes, address: Address, now: float) -> None:
        quic, self.stirred = self._quic, now
        try:
            quic.receive_many_datagrams([packet], address, now)  # which has less to check than its singular
        except Exception as error:  # a stranger's bytes reach qh3's TLS parser, which has no one kind of error
            self.end(f"its packets make no sense ({type(error).__name__})", now)
        while (event := quic.next_event()) is not None and self.ended is None:
            if type(event) is events.DatagramFrameReceived:
                self.datagrams.append(event.data)
                self.heard = now
            else:
                self._note(event, now)

    def send(self, message: bytes) -> None:
        """It arrives whole, once and in order."""
        if self.ended is None:
            self.backlog += _PREFIX + len(message)
            try:
                self._quic.send_stream_data(_STREAM, len(message).to_bytes(_PREFIX) + message)
            except Exception:  # the other end has closed, or has stopped the stream
                self.ended = "it closed the connection"

    def post(self, datagram: bytes) -> None:
        """It may be lost. While the link is jammed it is dropped, or stale news would queue ahead of fresh.

        So it is before the handshake is done, when qh3 would refuse it.
        """
        if self.secured and not self.jammed and self.ended is None:
            self.posted.append(datagram)

    def flush(self, now: float) -> int:
        """Returns how many packets went. Acknowledgements wait for this too, so as to ride with the next datagram."""
        quic, unsent = self._quic, self.jammed
        try:
            while self.posted:
                unsent += len(datagram := self.posted.pop(0))
                quic.send_datagram_frame(datagram)
            packets = quic.datagrams_to_send(now)
            if not packets and (due := quic.get_timer()) is not None and due <= now:
                quic.handle_timer(now)
                packets = quic.datagrams_to_send(now)
                while (event := quic.next_event()) is not None:
                    self._note(event, now)
        except Exception:  # the other end has closed, or takes no datagrams
            self.ended = self.ended or "it closed the connection"
            return 0
        for packet, address in packets:
            self._port.send(packet, address)
            unsent -= len(packet) - _WRAPPING
        self.jammed = unsent if unsent > 0 else 0
        if self.backlog:
            self.backlog = quic.get_send_buffer_size()
        return len(packets)

    def end(self, why: str, now: float) -> None:
        if self.ended is None:
            self.ended = why
            self.flush(now)
            self._quic.close(reason_phrase="")
            self.flush(now)

    def _note(self, event: events.QuicEvent, now: float) -> None:
        if isinstance(event, events.StreamDataReceived):
            self.heard = now
            self._read_stream(event, now)
        elif isinstance(event, events.HandshakeCompleted):
            self.secured, self.heard = True, now
        elif isinstance(event, events.ConnectionIdIssued | events.ConnectionIdRetired):
            self.on_new_id(event.connection_id, isinstance(event, events.ConnectionIdIssued))
        elif isinstance(event, events.ConnectionTerminated):
            self.is_impostor = event.error_code == _BAD_CERTIFICATE and not self.secured
            self.ended = self.ended or "it closed the connection"

    def _read_stream(self, event: events.StreamDataReceived, now: float) -> None:
        if event.stream_id != _STREAM:
            self.end("it opened another stream", now)
            return
        stream = self._stream
        stream += event.data
        while len(stream) >= _PREFIX:
            end = _PREFIX + int.from_bytes(stream[:_PREFIX])
            if end - _PREFIX > self.largest_message:
                self.end("it sent an oversized message", now)
                return
            if len(stream) < end:
                return
            self.messages.append(bytes(stream[_PREFIX:end]))
            del stream[:end]
