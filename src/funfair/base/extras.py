"""Libraries that only some users install."""

from importlib.util import find_spec

from funfair.base.errors import UserError


def extra_advice(extra: str, feature: str) -> str:
    return f"{feature} needs the extra '{extra}'. In Funfair's folder, run `pip install \".[{extra}]\"`."


def require_extra(extra: str, feature: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise UserError(extra_advice(extra, feature))
