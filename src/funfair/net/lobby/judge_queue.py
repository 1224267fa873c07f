"""Hands runs to the judging process one at a time, within limits."""

import asyncio

from funfair.net.lobby.children import Child
from funfair.net.lobby.shapes import Refusal, Verdict

MOST_WAITING = 8
JUDGING_SECONDS = 90.0  # with time to compile a game's rules


class JudgeQueue:
    def __init__(self) -> None:
        self._child: Child | None = None
        self._turn, self._waiting = asyncio.Lock(), 0

    async def judge(self, data: bytes) -> Verdict:
        if self._waiting >= MOST_WAITING:
            raise Refusal(503, "The lobby is busy checking other runs. Try again in a moment.", retry_after=10)
        self._waiting += 1
        try:
            async with self._turn:
                ruling = await self._ruling(data)
        finally:
            self._waiting -= 1
        if isinstance(ruling, str):
            raise Refusal(422, ruling)
        return ruling

    async def close(self) -> None:
        child, self._child = self._child, None
        if child:
            await child.end()

    async def _ruling(self, data: bytes) -> Verdict | str:
        if self._child is None or self._child.process.returncode is not None:
            self._child = await Child.start("funfair.net.lobby.judge_process")
        self._child.tell(data)
        try:
            return (await self._child.hear(tuple[Verdict | str], JUDGING_SECONDS))[0]
        except BaseException as error:  # its answer, if one came later, would go to the next run's sender
            await self.close()
            if isinstance(error, EOFError):
                return "The lobby's judge stopped while it simulated the run."
            if isinstance(error, TimeoutError):
                return f"The run could not be simulated within {JUDGING_SECONDS:g} seconds."
            raise
