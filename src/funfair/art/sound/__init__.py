"""Sounds and songs: small descriptions that turn into cached audio files when first needed."""

from funfair.art.sound.recipe import Sound, by_event
from funfair.art.sound.song import Song

__all__ = ["Song", "Sound", "by_event"]
