"""Run a program, unchanged, with decadic in place of the standard decimal module."""

import argparse
import importlib.util
import os
import pkgutil
import sys
from importlib.abc import InspectLoader
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import cast

from . import install

Program = tuple[ModuleType, CodeType]


def from_spec(spec: ModuleSpec | None, name: str) -> Program:
    code = spec and spec.loader and cast(InspectLoader, spec.loader).get_code(spec.name)
    if not spec or not code:
        raise ModuleNotFoundError(f"there is no code to run in {name!r}")
    return importlib.util.module_from_spec(spec), code


def load_module(name: str) -> Program:
    spec = importlib.util.find_spec(name)
    if spec and spec.submodule_search_locations is not None:
        spec = importlib.util.find_spec(f"{name}.__main__")
    module, code = from_spec(spec, name)
    sys.argv[0] = code.co_filename
    return module, code


def load_script(name: str) -> Program:
    """From a source file, or from a folder or zip file with a __main__.py."""
    path = os.path.abspath(name)
    if not sys.flags.safe_path:
        del sys.path[0]  # The working folder, which -m put there.
    if finder := pkgutil.get_importer(path):
        sys.path.insert(0, path)
        return from_spec(finder.find_spec("__main__"), name)
    if not sys.flags.safe_path:
        sys.path.insert(0, os.path.dirname(os.path.realpath(path)))
    module = ModuleType("__main__")
    module.__file__, module.__loader__ = path, SourceFileLoader("__main__", path)
    return module, compile(Path(name).read_bytes(), path, "exec")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m decadic", usage="%(prog)s (SCRIPT | -m MODULE) [ARGUMENT ...]",
        description=__doc__)
    parser.add_argument("-m", dest="is_module", action="store_true", help="run a module by name")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="the program and its arguments")
    options = parser.parse_args()
    if not options.command:
        parser.error("name a script, or a module after -m")

    install()
    sys.argv = options.command
    try:
        module, code = (load_module if options.is_module else load_script)(sys.argv[0])
    except (ModuleNotFoundError, OSError) as error:
        parser.error(str(error))
    # It stays __main__ for good, as threads and exit handlers need; runpy would put this one back.
    module.__name__ = "__main__"
    sys.modules["__main__"] = module
    exec(code, vars(module))


if __name__ == "__main__":
    main()
