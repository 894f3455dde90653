"""The module by which pickles and tracebacks name the classes that are written in Python."""

from . import _signals
from ._parts import DecimalTuple


def move_classes(home: str) -> None:
    for value in (DecimalTuple, *vars(_signals).values()):
        if isinstance(value, type):
            value.__module__ = home
