"""Columns to and from short lists."""

import runpy
from decimal import Decimal
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import pyarrow

SOURCE = Path(__file__).parents[3]
MONEY = pyarrow.decimal128(15, 2)


def column(text: str, kind: Any = MONEY) -> Any:
    """Of the numbers between blanks, where a dash is a null."""
    return pyarrow.array([None if word == "-" else Decimal(word) for word in text.split()], kind)


def checked(result: Any) -> Any:
    array = pyarrow.array(result)
    array.validate(full=True)
    return array


def words(result: Any) -> str:
    return " ".join("-" if row is None else str(row) for row in checked(result).to_pylist())


def billing_example() -> Any:
    return SimpleNamespace(**runpy.run_path(str(SOURCE / "examples/billing.py")))
