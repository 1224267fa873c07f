"""Logs as one JSON object a line, for a collector to read."""

import json
import logging
from datetime import UTC, datetime


class _JsonLines(logging.Formatter):
    """A call adds fields with `extra={"facts": {...}}`. No invite, code or key is ever among them."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "process": record.process,
            "message": record.getMessage(),
            **getattr(record, "facts", {}),
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return json.dumps(line)


def log_as_json() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logging.basicConfig(handlers=[handler], force=True)
    ours = logging.getLogger("funfair")
    ours.handlers.clear()
    ours.setLevel(logging.INFO)
    logging.getLogger("quic").propagate = False  # it warns of every ordinary goodbye
