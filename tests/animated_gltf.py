"""A small skinned glTF: a strip two units tall on two joints, whose top half bends at `elbow`."""

import base64
import json

import numpy as np

QUARTER = [0, 0, -(0.5**0.5), 0.5**0.5]  # tips +Y over to +X
STILL = [0, 0, 0, 1]
_TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_KINDS = {"f4": 5126, "u1": 5121, "i2": 5122}


class Model:
    def __init__(self):
        self.json = {"asset": {"version": "2.0"}, "accessors": [], "bufferViews": [], "buffers": [], "animations": []}
        points = [(-0.1, 0, 0), (0.1, 0, 0), (-0.1, 1, 0), (0.1, 1, 0), (0, 2, 0)]
        self.attributes = {
            "POSITION": self.store(points),
            "JOINTS_0": self.store([(0, 0, 0, 0)] * 4 + [(1, 0, 0, 0)], "u1"),
            "WEIGHTS_0": self.store([(255, 0, 0, 0)] * 5, "u1", normalized=True),
        }
        unbinds = np.tile(np.eye(4), (2, 1, 1))
        unbinds[1, 3, 1] = -1
        self.json |= {
            "meshes": [{"primitives": [{"attributes": self.attributes, "mode": 5}]}],
            "skins": [{"joints": [1, 2], "inverseBindMatrices": self.store(unbinds.reshape(2, 16))}],
            "nodes": [
                {"mesh": 0, "skin": 0, "translation": [50, 0, 0]},  # which a skinned mesh must ignore
                {"name": "base", "children": [2]},
                {"name": "elbow", "translation": [0, 1, 0], "children": [3]},
                {"name": "tip", "translation": [0, 1, 0]},
            ],
            "scenes": [{"nodes": [0, 1]}],
        }
        self.animate("Bend", "rotation", [0, 1], [STILL, QUARTER])

    def store(self, rows, kind="f4", **more):
        array, index = np.array(rows, kind).reshape(len(rows), -1), len(self.json["accessors"])
        uri = "data:application/octet-stream;base64," + base64.b64encode(array.tobytes()).decode()
        self.json["buffers"].append({"uri": uri, "byteLength": array.nbytes})
        self.json["bufferViews"].append({"buffer": index, "byteLength": array.nbytes})
        shape = {"count": len(array), "type": _TYPES[array.shape[1]], "componentType": _KINDS[kind]}
        self.json["accessors"].append({"bufferView": index, **shape, **more})
        return index

    def animate(self, name, path, times, values, interpolation="LINEAR", **storing):
        sampler = {"input": self.store(times), "output": self.store(values, **storing), "interpolation": interpolation}
        channel = {"sampler": 0, "target": {"node": 2, "path": path}}
        self.json["animations"].append({"name": name, "samplers": [sampler], "channels": [channel]})

    def save(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(self.json))
        return path
