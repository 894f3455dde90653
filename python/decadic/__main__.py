"""Run a program, unchanged, with decadic in place of the standard decimal module."""

import argparse
import os
import runpy
import sys

from . import install


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m decadic", usage="%(prog)s (SCRIPT | -m MODULE) [ARGUMENT ...]",
        description=__doc__)
    parser.add_argument("-m", dest="is_module", action="store_true", help="run a module by name")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="the program and its arguments")
    options = parser.parse_args()
    if not options.command:
        parser.error("name a script, or a module after -m")
    program = options.command[0]
    if not options.is_module and not os.path.exists(program):
        parser.error(f"cannot find the script {program!r}")

    install()
    sys.argv = options.command
    if options.is_module:
        runpy.run_module(program, run_name="__main__", alter_sys=True)
        return
    if not sys.flags.safe_path:
        # Python puts a script's folder first, where -m has put the working one.
        path = os.path.realpath(program)
        sys.path[0] = path if os.path.isdir(path) else os.path.dirname(path)
    runpy.run_path(program, run_name="__main__")


if __name__ == "__main__":
    main()
