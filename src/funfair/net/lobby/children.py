"""The lobby's own processes, and the messages on their pipes."""

import asyncio
import sys
from contextlib import suppress
from typing import TypeVar

import msgspec

Shape = TypeVar("Shape")

_PREFIX = 4  # bytes that hold a message's length
_LEAVING_SECONDS = 5


def _framed(message: object) -> bytes:
    body = msgspec.msgpack.encode(message)
    return len(body).to_bytes(_PREFIX) + body


class Child:
    """As the lobby sees it. Once it has died, `hear` raises EOFError."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout
        self.process, self._to, self._from = process, process.stdin, process.stdout

    @staticmethod
    async def start(module: str) -> "Child":
        """In a session of its own, so that Ctrl+C reaches only the lobby, which ends it in good order."""
        pipe, command = asyncio.subprocess.PIPE, (sys.executable, "-P", "-m", module)
        return Child(await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, start_new_session=True))

    def tell(self, message: object) -> None:
        self._to.write(_framed(message))

    async def hear(self, shape: type[Shape], seconds: float) -> Shape:
        async with asyncio.timeout(seconds):  # in Python 3.11, `wait_for` can swallow a cancellation
            length = int.from_bytes(await self._from.readexactly(_PREFIX))
            return msgspec.msgpack.decode(await self._from.readexactly(length), type=shape)

    async def end(self) -> None:
        with suppress(ProcessLookupError):
            self.process.terminate()
            try:
                async with asyncio.timeout(_LEAVING_SECONDS):
                    await self.process.wait()
            except TimeoutError:
                self.process.kill()
        await self.process.wait()


class Parent:
    """As a child sees the lobby. Whatever a game prints then goes to the log, and not down the pipe."""

    def __init__(self) -> None:
        # A thread that waits on the buffered sys.stdin would hold its lock as the interpreter exits.
        self._from, self._to = open(0, "rb", closefd=False), sys.stdout.buffer  # noqa: SIM115
        sys.stdout = sys.stderr

    def hear(self, shape: type[Shape]) -> Shape | None:
        """None once the lobby has gone."""
        length = int.from_bytes(self._from.read(_PREFIX))
        body = self._from.read(length)
        return msgspec.msgpack.decode(body, type=shape) if 0 < length == len(body) else None

    def tell(self, message: object) -> None:
        with suppress(OSError):  # it has gone, which `hear` will show
            self._to.write(_framed(message))
            self._to.flush()
