"""Two machines on a cable, with no default route and no internet: network namespaces joined by a veth pair.

from net.netns import lan  # a fixture

def test_joining(lan):
    server = lan.host.start(sys.executable, "-m", "funfair", "host", "racer", "--json")
    print(server.stdout.readline(), lan.guest.run(sys.executable, "-m", "funfair", "join"))
"""

import shutil
import subprocess
from contextlib import ExitStack
from typing import NamedTuple

import pytest
from support import unavailable

_PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}


class Machine:
    """It shares the test's files and environment. What is started on it is killed when the test ends."""

    def __init__(self, cleanup, unshare, enter, address):
        self.address, self._cleanup, self._enter = address, cleanup, []
        # The namespace lasts as long as this process, which ends with its input even if the test is killed.
        holder = self.start(*unshare, "sh", "-c", "echo && exec cat", stderr=subprocess.PIPE)
        if not holder.stdout.readline():
            raise OSError(holder.stderr.read().strip())
        self.pid = holder.pid
        self._enter = ["nsenter", "--target", self.pid, *enter]
        self.ip("link set lo up")

    def command(self, *words):
        return [str(word) for word in (*self._enter, *words)]

    def start(self, *words, **options):
        """A Popen, with text pipes for its input and output."""
        process = self._cleanup.enter_context(subprocess.Popen(self.command(*words), **_PIPES | options))
        self._cleanup.callback(process.kill)
        return process

    def run(self, *words, **options):
        """The output of a command that must succeed."""
        ran = subprocess.run(self.command(*words), capture_output=True, encoding="utf-8", **{"timeout": 120} | options)
        if ran.returncode:
            raise OSError(f"{words[0]} failed: {ran.stderr.strip()}")
        return ran.stdout

    def ip(self, *lines):
        self.run("ip", "-batch", "-", input="\n".join(lines))


class Lan(NamedTuple):
    """On each machine the cable is called eth0."""

    host: Machine
    guest: Machine


def _wire(cleanup, *, as_user):
    own_user = ["--user", "--map-root-user"] * as_user
    enter = ["--net", *["--user", "--preserve-credentials"] * as_user]
    host = Machine(cleanup, ["unshare", "--net", *own_user], enter, "10.77.0.1")
    guest = Machine(cleanup, host.command("unshare", "--net"), enter, "10.77.0.2")
    host.ip(f"link add eth0 type veth peer name eth0 netns {guest.pid}")
    for machine in (host, guest):
        machine.ip(f"address add {machine.address}/24 dev eth0", "link set eth0 up")
    return Lan(host, guest)


@pytest.fixture
def lan():
    if not all(map(shutil.which, ("ip", "unshare", "nsenter"))):
        unavailable("needs Linux, with iproute2 and util-linux")
    for as_user in (False, True):
        with ExitStack() as cleanup:
            try:
                wired = _wire(cleanup, as_user=as_user)
            except OSError as error:
                problem = error
            else:
                yield wired
                return
    unavailable(f"cannot make network namespaces: {problem}")
