"""Works the headset and the Index controllers of Monado's remote driver. Run it only through .ci/with-monado."""

import os
import socket
import struct

from funfair.geometry.poses import turns_from_hpr

# Offsets into Monado's `struct r_remote_data`, version mndrmt3.
SIZE = 376
PARTS = {"head": 104, "left": 136, "right": 256}
LEVELS = {"trigger": 72, "squeeze": 76, "stick_x": 84, "stick_y": 88, "trackpad_force": 92}
SWITCHES = {"active": 105, "a": 108, "b": 110, "stick_click": 114}
EYE_HEIGHT = 1.6


class Puppet:
    """It takes Funfair's axes, from a point at eye height."""

    def __init__(self):
        assert "MONADO_PID" in os.environ, "outside with-monado, the port would be someone else's"
        self._socket = socket.create_connection(("127.0.0.1", 4242))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._data = bytearray(self._socket.recv(2 * SIZE, socket.MSG_WAITALL)[:SIZE])
        self.place("head")
        for side, x in ("left", -0.2), ("right", 0.2):
            self.place(side, (x, 0.3, -0.3))
            self.set(side, active=True)

    def place(self, part, position=(0, 0, 0), hpr=(0, 0, 0), turn=None):
        (x, y, z), (w, i, j, k) = position, turns_from_hpr(hpr) if turn is None else turn
        struct.pack_into("7f", self._data, PARTS[part], i, k, -j, w, x, z + EYE_HEIGHT, -y)
        self._socket.sendall(self._data)

    def set(self, side, **inputs):
        for name, value in inputs.items():
            kind, offset = ("f", LEVELS[name]) if name in LEVELS else ("?", SWITCHES[name])
            struct.pack_into(kind, self._data, PARTS[side] + offset, value)
        self._socket.sendall(self._data)


def use_debians_layers():
    """Importing pyopenxr adds its own API layers, of the same names, and its validation layer refuses GLX."""
    debians = os.environ["XR_API_LAYER_PATH"]
    import xr  # noqa: F401

    os.environ["XR_API_LAYER_PATH"] = debians
