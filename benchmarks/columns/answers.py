"""The right answers, from the standard decimal module."""

import decimal
import itertools
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from tables import GROUPS, Kind

RATE = Decimal("0.0825")

# The columns that each function reads.
FUNCTIONS = {
    "add": "ab", "add_one_scale": "ac", "subtract": "ab", "multiply": "ab",
    "multiply_rounded": "ab", "multiply_rate": "a", "divide": "ab", "remainder": "ab",
    "negate": "a", "abs": "a", "round": "a", "cast": "a",
    "less": "ab", "less_one_scale": "ac", "less_constant": "a", "equal": "ac",
    "sum": "a", "min": "a", "max": "a", "mean": "a", "dot": "ab",
    "cumulative_sum": "a", "sum_by": "ag",
    "to_string": "a", "parse": "s", "to_float64": "a", "from_float64": "x",
}


def running_totals(values: list[Any]) -> list[Any]:
    totals = itertools.accumulate(a or 0 for a in values)
    return [None if a is None else total for a, total in zip(values, totals)]


def answer(function: str, kind: Kind, table: dict[str, Any], rounding: str) -> list[Any]:
    """The rows of the result; a total is one row."""
    def to(places: int, x: Decimal) -> Decimal:
        return x.quantize(Decimal(1).scaleb(-places), rounding)

    by_row: dict[str, Callable[..., Any]] = {
        "add": lambda a, b: a + b, "add_one_scale": lambda a, c: a + c,
        "subtract": lambda a, b: a - b, "multiply": lambda a, b: a * b,
        "multiply_rounded": lambda a, b: to(kind.places, a * b),
        "multiply_rate": lambda a: to(kind.places, a * RATE),
        "divide": lambda a, b: to(kind.places, a / b), "remainder": lambda a, b: a % b,
        "negate": lambda a: -a, "abs": abs, "round": lambda a: to(1, a), "cast": lambda a: a,
        "less": lambda a, b: a < b, "less_one_scale": lambda a, c: a < c,
        "less_constant": lambda a: a < 100, "equal": lambda a, c: a == c,
        "to_string": lambda a: f"{a:f}", "parse": Decimal, "to_float64": float,
        "from_float64": lambda x: to(kind.a.scale, Decimal(repr(x))),
    }
    rows = list(zip(*(table[name].to_pylist() for name in FUNCTIONS[function])))
    present = [row for row in rows if None not in row]
    values = [row[0] for row in present]
    whole: dict[str, Callable[[], list[Any]]] = {
        "sum": lambda: [sum(values)], "min": lambda: [min(values)], "max": lambda: [max(values)],
        "mean": lambda: [to(kind.a.scale, sum(values) / len(values))],
        "dot": lambda: [sum(a * b for a, b in present)],
        "cumulative_sum": lambda: running_totals([a for a, in rows]),
        "sum_by": lambda: [sum(a for a, g in present if g == group) for group in range(GROUPS)],
    }
    with decimal.localcontext(prec=200):
        if function in whole:
            return whole[function]()
        return [None if None in row else by_row[function](*row) for row in rows]
