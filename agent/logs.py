"""The server's log on standard error: plain lines on a terminal, and one JSON object a line elsewhere."""

import json
import logging
import sys
import traceback
from datetime import UTC, datetime


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        entry = {"time": time, "level": record.levelname.lower(), "logger": record.name}
        entry["message"] = record.getMessage()
        if record.exc_info and (error := record.exc_info[1]):
            # Not the error's own message, which may quote a person or a secret.
            entry["error"] = f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"
        if sys.stderr.isatty():
            return f"{time[11:19]} {entry['level']}: {entry['message']} {entry.get('error', '')}".rstrip()
        return json.dumps(entry, ensure_ascii=False)


def start_logging() -> None:
    """Libraries are heard only from warnings up: httpx, for one, logs addresses that hold tokens."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("parlour").setLevel(logging.INFO)
