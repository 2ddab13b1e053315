"""Starting and ending the process."""

import gc
import io
import sys


def main() -> None:
    # The process is short and makes few cycles: collecting them would take a tenth of its time.
    gc.disable()
    from eval_consistency.commands._program import program

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An ASCII or GBK console cannot show every reply.
            stream.reconfigure(errors="backslashreplace")
    try:
        program(prog_name="persona-eval")
    finally:
        gc.freeze()  # Python collects once more on its way out.


if __name__ == "__main__":
    main()
