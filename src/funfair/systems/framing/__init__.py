"""A camera for a group that shares a screen, and the three planes that keep the group on it. It needs no window."""

from funfair.systems.framing.checkpoints import Checkpoint, Pose, chain, check_chain
from funfair.systems.framing.following import SUBJECT, cut, follow
from funfair.systems.framing.lens import (
    AIM_HEIGHT,
    ASPECT,
    CAMERA,
    FIELD_OF_VIEW,
    eye_of,
    is_inside,
    nearest_at,
    span_at,
    vertical_field_of_view,
)

__all__ = [
    "AIM_HEIGHT",
    "ASPECT",
    "CAMERA",
    "FIELD_OF_VIEW",
    "SUBJECT",
    "Checkpoint",
    "Pose",
    "chain",
    "check_chain",
    "cut",
    "eye_of",
    "follow",
    "is_inside",
    "nearest_at",
    "span_at",
    "vertical_field_of_view",
]
