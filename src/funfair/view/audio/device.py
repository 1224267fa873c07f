"""Opens the audio device, quietly."""

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from panda3d.core import AudioManager, Notify, NS_error, NS_fatal, NS_info

from funfair.base.errors import UserError

_STDERR = 2


def open_manager() -> AudioManager | None:
    """A new manager, or None with no device. The device stays open until the last manager and sound are dropped."""
    with _captured_stderr():
        manager = AudioManager.create_AudioManager()
    Notify.ptr().get_category(":ffmpeg").set_severity(NS_error)  # it warns about timestamps in every ordinary MP3
    return manager if manager.is_valid() else None


def describe_audio() -> str:
    """What was found, for `funfair doctor`."""
    with _captured_stderr() as said, panda_log(":audio", verbose=True):
        found = AudioManager.create_AudioManager().is_valid()
    if not found:
        advice = "Connect speakers or headphones, and choose them in the system's sound settings."
        if sys.platform == "linux":
            advice += " Check that PipeWire or PulseAudio is running, and that libpulse0 or libasound2 is installed."
        if drivers := os.environ.get("ALSOFT_DRIVERS"):
            advice += f" ALSOFT_DRIVERS allows only '{drivers}': try without it."
        raise UserError(f"No audio device could be opened, so games will be silent. {advice}")
    named = re.search(r"Using OpenAL device (.+)", "".join(said))
    device = named[1].strip() if named else "the system's default device"
    drivers = os.environ.get("ALSOFT_DRIVERS")
    return f"OpenAL, on {device}" + (f" (ALSOFT_DRIVERS={drivers})" if drivers else "")


@contextmanager
def panda_log(name: str, verbose: bool = False) -> Iterator[None]:
    """Silences one of Panda3D's log categories for a while, or makes it talk."""
    category = Notify.ptr().get_category(name)
    usual = category.get_severity()
    category.set_severity(NS_info if verbose else NS_fatal)
    try:
        yield
    finally:
        category.set_severity(usual)


@contextmanager
def _captured_stderr() -> Iterator[list[str]]:
    """ALSA and OpenAL write straight to the descriptor. The list is filled when the block ends."""
    said: list[str] = []
    if sys.stderr is None:  # a windowed program has none
        yield said
        return
    sys.stderr.flush()
    with tempfile.TemporaryFile() as log:
        usual = os.dup(_STDERR)
        os.dup2(log.fileno(), _STDERR)
        try:
            yield said
        finally:
            os.dup2(usual, _STDERR)
            os.close(usual)
        log.seek(0)
        said.append(log.read().decode(errors="replace"))
