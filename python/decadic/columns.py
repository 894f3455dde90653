"""Exact arithmetic on columns of decimals, from PyArrow, Polars, DuckDB, pandas or any Arrow.

A column is anything with __arrow_c_array__ or __arrow_c_stream__. Where a function has two
operands, either may be one Decimal, int or str. Each result is exact, or rounded once where the
call asks, half to even unless it names a mode. A row that does not fit raises RowError, or with
errors="null" is null.
"""

import sys

from ._core import fill_columns


class RowError(ValueError, ArithmeticError):
    """A row has no result. `row` is the first such, counted from 0."""

    row: int


class RowOverflow(RowError, OverflowError):
    """A row's result has more digits than the precision."""


class RowDivisionByZero(RowError, ZeroDivisionError):
    """A row's divisor is zero."""


fill_columns(sys.modules[__name__])
del fill_columns, sys
