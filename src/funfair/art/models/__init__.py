"""glTF models as meshes, and the user's own models in place of a game's."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from funfair.art.cache import replacement
from funfair.art.mesh import Mesh
from funfair.base.errors import UserError

__all__ = ["OTHER_FORMATS", "check_model", "explaining", "load_model", "model"]

OTHER_FORMATS = ".fbx", ".obj", ".blend", ".dae", ".stl"  # which people try, and which must be exported first


def model(name: str, default: Mesh) -> Mesh:
    """The user's file for a name such as `racer/gate`, fitted to the default's centre and size; else the default."""
    path = replacement(name, ".glb", ".gltf")
    if path is None:
        if other := replacement(name, *OTHER_FORMATS):
            logging.getLogger(__name__).warning("%s is not used. Export it as glTF 2, to %s.glb", other, other.stem)
        return default
    mesh = load_model(path)
    scale = np.ptp(default.points, axis=0).max() / np.ptp(mesh.points, axis=0).max()
    return mesh.moved(*-_centre(mesh)).scaled(scale).moved(*_centre(default))


def load_model(path: Path) -> Mesh:
    """The main scene of a glTF 2 file, at rest, as one mesh. The file's up (+Y) becomes +Z and its front (+Z) +Y."""
    from funfair.art.models.document import Document
    from funfair.art.models.scene import flatten

    with explaining(path):
        return flatten(Document(path))


def check_model(path: Path) -> str:
    """Says what a good model holds. One that is skinned and animated must also be fit to play a character."""
    from funfair.art.models.animation import clip_names
    from funfair.art.models.document import Document
    from funfair.art.models.rigged import Rig

    mesh = load_model(path)
    width, length, height = np.ptp(mesh.points, axis=0)
    said = f"glTF model\n  {len(mesh.triangles):,} triangles, {width:.3g} wide, {length:.3g} long and {height:.3g} tall"
    with explaining(path):
        document = Document(path)
        if not (document.json.get("skins") or document.json.get("animations")):
            return said
        if document.json.get("skins") and document.json.get("animations"):
            Rig(document).figure()
        bones = ", ".join(str(node["name"]) for node in document.json["nodes"] if "name" in node)
        return f"{said}\n  clips: {', '.join(clip_names(document)) or 'none'}\n  bones: {bones or 'none are named'}"


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Turns whatever goes wrong while reading a model into one message."""
    try:
        with np.errstate(all="ignore"):
            yield
    except UserError as error:
        raise UserError(f"Cannot load the model {path}: {error}") from error
    except (AssertionError, ArithmeticError, AttributeError, LookupError, RuntimeError, TypeError, ValueError) as error:
        # panda3d-gltf validates nothing, so a damaged file fails wherever it is first misread.
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error) or type(error).__name__
        raise UserError(f"Cannot load the model {path}: it is damaged ({cause}). Export it again.") from error


def _centre(mesh: Mesh) -> np.ndarray:
    return (mesh.points.min(axis=0) + mesh.points.max(axis=0)) / 2
