"""Records where a body has been, to rewind it or to replay it as a ghost. It needs no window."""

from funfair.systems.rewind.poses import Pose, pose_at, spline_of
from funfair.systems.rewind.rewinding import Recall, Rewinder, Room, Trail, read_recall

__all__ = ["Pose", "Recall", "Rewinder", "Room", "Trail", "pose_at", "read_recall", "spline_of"]
