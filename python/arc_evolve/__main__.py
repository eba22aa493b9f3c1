"""The `arc-evolve` command, which is the same code as the binary that cargo builds."""

import signal
import sys

from arc_evolve import _native


def main() -> None:
    # Python's handler would only take note of Ctrl-C until the command had ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.main(["arc-evolve", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
