"""Link Night's entry point: arguments in, exit status out."""

import io
import logging
import os
import signal
import sys
import threading
from collections.abc import Sequence

from game.arguments import parse
from game.errors import UserError

USER_ERROR = 2


def main(words: Sequence[str] | None = None) -> int:
    _prepare_process()
    try:
        launch = parse(sys.argv[1:] if words is None else words)
        # Not before now, so that `--help` and a mistyped option do not wait for pygame.
        from game import runners

        runners.run(launch)
    except UserError as error:
        print(f"link-night: {error}", file=sys.stderr)
        return USER_ERROR
    except KeyboardInterrupt:
        pass
    return 0


def _prepare_process() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    logging.basicConfig(format="link-night: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, signal.default_int_handler)
