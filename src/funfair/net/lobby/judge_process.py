"""The process that judges runs. A stranger's numbers reach compiled code here, where a crash or a hang costs little."""

import logging
import signal

from funfair.base.errors import UserError
from funfair.base.text import printable
from funfair.net.lobby.children import Parent
from funfair.net.lobby.judging import judge
from funfair.net.lobby.logs import log_as_json
from funfair.net.lobby.runs import read_run
from funfair.net.lobby.shapes import Verdict


def _ruling(data: bytes) -> Verdict | str:
    try:
        return judge(read_run(data))
    except UserError as error:
        return printable(str(error), 300)
    except Exception:
        logging.getLogger("funfair.judge").exception("A run made the rules fail.")
        return "The run could not be simulated."


if __name__ == "__main__":
    log_as_json()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # on Windows, Ctrl+C reaches the lobby's children too
    lobby = Parent()
    while (sent := lobby.hear(bytes)) is not None:
        lobby.tell([_ruling(sent)])
