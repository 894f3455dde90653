"""Taking the standard module's place."""

import sys

from ._core import Decimal, settle_home


def install() -> None:
    """Make `import decimal` give this package from now on, anywhere in the process.

    Raise RuntimeError if the standard module has been imported already.
    """
    names = ("decimal", "_decimal")
    if any(getattr(sys.modules.get(name), "Decimal", Decimal) is not Decimal for name in names):
        raise RuntimeError(
            "the standard decimal module is imported already, so two Decimal classes would be in "
            "use: call decadic.install() before other imports, or run python -m decadic PROGRAM")
    for name in names:
        sys.modules[name] = sys.modules["decadic"]
    settle_home()


class WatchedNames(list[str]):
    """An __all__ that notices when decimal.py takes the package's names as those of _decimal.

    `import *` indexes it until that fails, by when the importer has them all.
    """

    def __getitem__(self, index: int) -> str:  # type: ignore[override]
        if index == len(self):
            settle_home()
        return super().__getitem__(index)
