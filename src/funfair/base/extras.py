"""Libraries that only some users install."""

from importlib.util import find_spec

from funfair.base.errors import UserError


def require_extra(extra: str, feature: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise UserError(f"{feature} needs the extra '{extra}'. In Funfair's folder, run: pip install \".[{extra}]\"")
