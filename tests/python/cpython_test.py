"""Runs CPython's own tests with the package as _decimal, and fails unless all pass.

Arguments name the suites. The interpreter needs its `test` package.
"""

import importlib.abc
import importlib.machinery
import sys
import unittest
from collections.abc import Iterator
from types import ModuleType

import decadic

SUITES = ["test_decimal", "test_fractions", "test_statistics", "test_numeric_tower", "test_json"]


class StandIn(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """The suites import _decimal afresh, so an entry in sys.modules would not last."""

    def find_spec(self, name: str, *_: object) -> importlib.machinery.ModuleSpec | None:
        return importlib.machinery.ModuleSpec(name, self) if name == "_decimal" else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules["_decimal"] = decadic


def flattened(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        yield from flattened(test) if isinstance(test, unittest.TestSuite) else [test]


def main() -> int:
    sys.meta_path.insert(0, StandIn())
    names = [f"test.{name}" for name in sys.argv[1:] or SUITES]
    tests = flattened(unittest.defaultTestLoader.loadTestsFromNames(names))
    # Those named Py test _pydecimal.
    chosen = [test for test in tests if not test.id().startswith("test.test_decimal.Py")]
    if sys.modules["decimal"].Decimal is not decadic.Decimal:
        sys.exit("the package did not take the place of _decimal")
    if suite := sys.modules.get("test.test_decimal"):
        setattr(suite, "ARITH", True)  # Every row of the .decTest files, not a sample.
    return int(not unittest.TextTestRunner().run(unittest.TestSuite(chosen)).wasSuccessful())


if __name__ == "__main__":
    sys.exit(main())
