"""Positional sound effects and music, through Panda3D's OpenAL."""

from funfair.view.audio.device import describe_audio
from funfair.view.audio.loop import Loop
from funfair.view.audio.mixer import Mixer

__all__ = ["Loop", "Mixer", "describe_audio"]
