"""The names by which a server and a lobby find each other through Agones."""

import re

from funfair.net.messages import RELEASE

SDK_PREFIX = "agones.dev/sdk-"  # which the sidecar puts before each label and annotation that a server sets
PIN = "pin"  # an annotation
OPEN = "open"  # a label: "yes" while a newcomer would play the next match
SEATS = "seats"  # a counter of the Fleet's, which the lobby raises by one for each player that it sends
PORT = "default"


def label_value(text: str) -> str:
    """Kubernetes allows up to 63 letters, digits, dots, dashes and underscores, with a letter or digit at each end."""
    return re.sub("[^A-Za-z0-9._]+", "-", text)[:63].strip("-._")


def labels_of(game: str) -> dict[str, str]:
    return {"game": label_value(game), "release": label_value(RELEASE)}
