"""Times the arithmetic and the grouped sums of TPC-H's query 1 beside DuckDB, on one thread.

The values have the ranges of its table `lineitem`. Neither side filters by date, and both are given
each row's group as an integer.
"""

import argparse
import functools
import random
from collections.abc import Callable
from typing import Any

import pyarrow

import decadic.columns as dc
from clock import best_seconds, memory_calls
from engines import duckdb_holding, prepared
from tables import PERIOD, decimals, repeated

SHARES = [25, 1, 49, 25]  # Of the four pairs of a return flag and a line status.
QUERY = """SELECT sum(quantity), sum(price), sum(price * (1 - discount)),
                  sum(price * (1 - discount) * (1 + tax)), sum(discount)
           FROM t GROUP BY g ORDER BY g"""


def line_items(kind: Any, rows: int) -> dict[str, Any]:
    draw = random.Random(1)
    counts = draw.choices(range(1, 51), k=PERIOD)
    cents = {"quantity": [100 * count for count in counts],
             "price": [count * draw.randrange(90_000, 210_000) for count in counts],
             "discount": draw.choices(range(11), k=PERIOD), "tax": draw.choices(range(9), k=PERIOD)}
    period = {name: decimals(kind, values) for name, values in cents.items()}
    period["g"] = pyarrow.array(draw.choices(range(len(SHARES)), SHARES, k=PERIOD), "int8")
    return {name: repeated(column, rows) for name, column in period.items()}


def grouped_sums(items: dict[str, Any]) -> list[dc.Column]:
    """DuckDB too keeps the products in 18 digits, and checks that they fit."""
    net = dc.multiply(items["price"], dc.subtract(1, items["discount"]), precision=18)
    charge = dc.multiply(net, dc.add(1, items["tax"]), precision=18)
    return [dc.sum_by(column, items["g"], len(SHARES))
            for column in (items["quantity"], items["price"], net, charge, items["discount"])]


def by_batches(items: dict[str, Any], size: int) -> list[tuple[Any, ...]]:
    """The query's rows. A batch's products stay in the processor's cache."""
    parts = [grouped_sums({name: column[first:first + size] for name, column in items.items()})
             for first in range(0, len(items["g"]), size)]
    groups = pyarrow.array(list(range(len(SHARES))) * len(parts))
    totals = [dc.sum_by(pyarrow.chunked_array(map(pyarrow.array, sums)), groups, len(SHARES))
              for sums in zip(*parts)]
    return list(zip(*(pyarrow.array(total).to_pylist() for total in totals)))


def moving_bytes(items: dict[str, Any]) -> Callable[[], Any]:
    """Only reads and writes what the nine calls of `grouped_sums` do. Columns stand in for their
    results, which have the same size."""
    quantity, price, discount, tax, g = items.values()
    passes = [([discount], price), ([price, discount], price),
              ([tax], price), ([price, tax], price),
              *(([column, g], None) for column in (quantity, price, discount, tax, quantity))]
    calls = [memory_calls(*each)["moving"] for each in passes]
    return lambda: [call() for call in calls]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=6_000_000)
    parser.add_argument("--batch", type=int, default=65_536)
    options = parser.parse_args()
    tables = {str(kind): line_items(kind, options.rows)
              for kind in (pyarrow.decimal128(15, 2), pyarrow.decimal64(15, 2))}
    calls = {"duckdb": prepared(duckdb_holding(tables["decimal128(15, 2)"]), "q1", QUERY)}
    for name, items in tables.items():
        calls[f"{name}, whole"] = functools.partial(by_batches, items, options.rows)
        calls[f"{name}, in batches"] = functools.partial(by_batches, items, options.batch)
    if len({tuple(call()) for call in calls.values()}) != 1:
        raise AssertionError("the sums differ")
    for name, items in tables.items():
        calls[f"{name}, moving the bytes"] = moving_bytes(items)
        calls[f"{name}, reading the table"] = memory_calls(list(items.values()), None)["moving"]
    seconds = best_seconds(calls)
    for name, taken in seconds.items():
        print(f"{name:<38}{1e9 * taken / options.rows:7.2f} ns a row"
              f"{seconds['duckdb'] / taken:7.2f}")


if __name__ == "__main__":
    main()
