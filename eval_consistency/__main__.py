"""Starting and ending the process."""

import gc
import io
import sys

from eval_consistency.support.errors import CRASHED, INTERRUPTED


def main() -> None:
    # The process is short and makes few cycles: collecting them would take a tenth of its time.
    gc.disable()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An ASCII or GBK console cannot show every reply.
            stream.reconfigure(errors="backslashreplace")
    try:
        from eval_consistency.commands._program import program

        program(prog_name="persona-eval")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception:
        # Python's own status for a crash is 1, which would read as "the persona failed".
        sys.excepthook(*sys.exc_info())
        sys.exit(CRASHED)
    finally:
        gc.freeze()  # Python collects once more on its way out.


if __name__ == "__main__":
    main()
