"""Checks against Agones's own specifications, when AGONES_SPECS names a folder that holds them.

They are allocation.swagger.json, sdk.swagger.json, fleet.schema.json and fleetautoscaler.schema.json.
"""

import json
import os
from functools import cache
from pathlib import Path

from jsonschema import Draft4Validator

FOLDER = os.environ.get("AGONES_SPECS")


def _closed(schema):
    """The specifications allow unknown fields, which would let a misspelt one through."""
    if isinstance(schema, dict):
        schema = {key: _closed(value) for key, value in schema.items()}
        if schema.get("type") == "object" and "properties" in schema:
            schema.setdefault("additionalProperties", False)
    return schema


@cache
def _load(name):
    return _closed(json.loads(Path(FOLDER, name).read_text()))


def check_call(api, method, path, body, answer):
    """The stand-in's answer is checked too, or it could teach the product something untrue."""
    if FOLDER:
        spec = _load(f"{api}.swagger.json")
        operation = spec["paths"][path][method.lower()]
        wanted = [parameter["schema"] for parameter in operation.get("parameters", ()) if parameter["in"] == "body"]
        assert len(wanted) == (body is not None)
        for schema, value in (*zip(wanted, [body], strict=False), (operation["responses"]["200"]["schema"], answer)):
            if value is not None:
                Draft4Validator(schema | {"definitions": spec["definitions"]}).validate(value)


def check_manifest(manifest):
    if FOLDER:
        Draft4Validator(_load(f"{manifest['kind'].lower()}.schema.json")).validate({"spec": manifest["spec"]})
