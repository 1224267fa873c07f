"""How a new game asks for this very Funfair. A bare name would fetch whatever has that name in a package index."""

import base64
import hashlib
import io
import json
import tomllib
import zipfile
from importlib.metadata import Distribution
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit
from urllib.request import url2pathname

from funfair.base.files import exists

_PACKAGE = Path(__file__).resolve().parents[1]


class Origin(NamedTuple):
    url: str  # follows "funfair @" in a requirement
    told: str  # to the user
    uv_source: str = ""  # the inside of a table in [tool.uv.sources], if uv can do better than the URL
    carried: tuple[str, bytes] | None = None  # a file for the project to hold


def origin_of(installed: Distribution) -> Origin:
    """The folder or the commit that it was installed from, as PEP 610 records. Failing those, a copy of it."""
    try:
        record = json.loads(installed.read_text("direct_url.json") or "{}")
        found = _commit(record) if "vcs_info" in record else _folder(record) if "dir_info" in record else None
    except (OSError, ValueError, KeyError, TypeError, AttributeError):  # the record is damaged, or its folder has gone
        found = None
    return found or _copy(installed)


def _folder(record: dict[str, Any]) -> Origin | None:
    folder = (_path_of(record["url"]) / record.get("subdirectory", "")).resolve()
    editable = record["dir_info"].get("editable", False)
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    if project["name"] != "funfair" or (editable and not _PACKAGE.is_relative_to(folder)):
        return None
    path = json.dumps(str(folder), ensure_ascii=False)
    source = f"path = {path}, editable = true" if editable and path.isprintable() else ""
    return Origin(folder.as_uri(), f"the Funfair in {folder}", source)


def _commit(record: dict[str, Any]) -> Origin | None:
    parts, commit = urlsplit(record["url"]), record["vcs_info"]["commit_id"]
    if record["vcs_info"]["vcs"] != "git" or (parts.scheme == "file" and not exists(_path_of(record["url"]))):
        return None
    # A user name or a query may be a token. SSH needs the one name that all its hosts share.
    user = "git@" if parts.scheme == "ssh" and parts.username == "git" else ""
    address = f"{parts.scheme}://{user}{parts.netloc.rpartition('@')[2]}{quote(parts.path, '/%:~')}"
    within = f"#subdirectory={quote(record['subdirectory'])}" if record.get("subdirectory") else ""
    return Origin(f"git+{address}@{commit}{within}", f"the Funfair at {address}, commit {commit[:10]}")


def _copy(installed: Distribution) -> Origin:
    """Even a wheel that is still there is likely to be in a folder of downloads, which will not last."""
    path = f"vendor/funfair-{installed.version}-py3-none-any.whl"
    return Origin(
        f"{{root:uri}}/{path}", f"a copy of Funfair, in {path}", f'path = "{path}"', (path, _wheel(installed))
    )


def _wheel(installed: Distribution) -> bytes:
    """The running package, packed up again."""
    info = f"funfair-{installed.version}.dist-info"
    own = (path for path in sorted(_PACKAGE.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    files = {path.relative_to(_PACKAGE.parent).as_posix(): path.read_bytes() for path in own}
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        if text := installed.read_text(name):
            files[f"{info}/{name}"] = text.encode()
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nGenerator: funfair\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    rows = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*rows, f"{info}/RECORD,,\n"]).encode()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, data in files.items():
            wheel.writestr(name, data)
    return packed.getvalue()


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()


def _path_of(url: str) -> Path:
    return Path(url2pathname(urlsplit(url).path))
