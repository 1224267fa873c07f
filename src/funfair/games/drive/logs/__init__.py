"""The record of a drive: made from a replay, kept on this machine, and exported for a spreadsheet."""

from funfair.games.drive.logs.drive_log import DriveLog, from_replay
from funfair.games.drive.logs.sheets import load_csv, measures_csv, trace_csv
from funfair.games.drive.logs.storage import drives_folder, load_log, save_log

__all__ = [
    "DriveLog",
    "drives_folder",
    "from_replay",
    "load_csv",
    "load_log",
    "measures_csv",
    "save_log",
    "trace_csv",
]
