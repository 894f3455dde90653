"""Times decadic.columns beside PyArrow, Polars and DuckDB, in nanoseconds a row.

An engine is timed on a function only if it gets a sample of the same rows right, with ties broken
to even or away from zero. A cell is short unless decadic is twice as fast as the fastest, or within
1.25 times what it takes to read the inputs and write the result. Under 1,000 rows, where the call
is the cost, it is short if it is slower than PyArrow. A peer that takes twice as long as another on
a million rows or more is not timed on longer columns.
"""

import argparse
import contextlib
import decimal
import functools
import re
import statistics
from collections.abc import Iterator
from typing import Any, NamedTuple

import pyarrow

import decadic.columns as dc
from answers import FUNCTIONS, answer
from clock import best_seconds, memory_calls
from engines import PEERS, REFUSALS, Decadic, Engine
from tables import KINDS, Kind, table_of

SAMPLE_ROWS = 3_000
FEW_ROWS = 1_000
MANY_ROWS = 1_000_000


class Cell(NamedTuple):
    rows: int
    ours: float
    memory: float | None  # Too little to measure in a few rows.
    peers: dict[str, float]

    @property
    def ratio(self) -> float | None:
        return min(self.peers.values()) / self.ours if self.peers else None

    @property
    def is_short(self) -> bool:
        if self.memory is None:
            return self.ours > self.peers.get("pyarrow", self.ours)
        return self.ratio is not None and self.ratio < 2 and self.ours > 1.25 * self.memory


def loaded(classes: list[type[Engine]], kind: Kind, table: dict[str, Any]) -> Iterator[Engine]:
    for engine in classes:
        with contextlib.suppress(*REFUSALS):
            yield engine(kind, table)


def right_engines(classes: list[type[Engine]], kind: Kind, has_nulls: bool,
                  functions: list[str]) -> dict[str, list[type[Engine]]]:
    table = table_of(kind, has_nulls, SAMPLE_ROWS)
    engines = list(loaded(classes, kind, table))
    right: dict[str, list[type[Engine]]] = {function: [] for function in functions}
    for function in functions:
        expected = functools.cache(functools.partial(answer, function, kind, table))
        modes = decimal.ROUND_HALF_EVEN, decimal.ROUND_HALF_UP
        for engine in engines:
            with contextlib.suppress(*REFUSALS):
                rows = engine.rows(function)
                if any(rows == expected(mode) for mode in modes):
                    right[function].append(type(engine))
        if Decadic not in right[function]:
            raise AssertionError(f"decadic is wrong on {function} of {kind}")
    return right


def cells_of(right: dict[str, list[type[Engine]]], kind: Kind, has_nulls: bool,
             rows: int) -> Iterator[tuple[str, Cell]]:
    """Drops from `right` the peers that prove slow."""
    table = table_of(kind, has_nulls, rows)
    engines = {engine: engine(kind, table) for engine in set().union(*right.values())}
    for function, classes in right.items():
        calls = {engine.name: engines[engine].timed(function) for engine in classes}
        result = calls["decadic"]()
        written = pyarrow.array(result) if isinstance(result, dc.Column) else None
        calls |= memory_calls([table[name] for name in FUNCTIONS[function]], written)
        del result, written
        seconds = best_seconds(calls)
        memory = seconds.pop("moving") - seconds.pop("calling")
        ours = seconds.pop("decadic")
        if rows >= MANY_ROWS:
            slow = {name for name, taken in seconds.items() if taken > 2 * min(seconds.values())}
            classes[:] = [engine for engine in classes if engine.name not in slow]
        yield function, Cell(rows, ours, memory if rows >= FEW_ROWS else None, seconds)


def shown(cell: Cell, peers: list[type[Engine]]) -> str:
    times = [cell.ours, cell.memory, *(cell.peers.get(peer.name) for peer in peers)]
    fields = ["-" if seconds is None else f"{1e9 * seconds / cell.rows:.2f}" for seconds in times]
    fields.append(f"{cell.ratio:.1f}" if cell.ratio else "-")
    return "".join(f"{field:>11}" for field in fields) + ("  short" if cell.is_short else "")


def print_summary(title: str, cells: list[Cell]) -> None:
    ratios = [cell.ratio for cell in cells if cell.ratio]
    if ratios:
        print(f"{title}: {len(ratios)} cells with a peer, geometric mean "
              f"{statistics.geometric_mean(ratios):.2f}, least {min(ratios):.2f}, "
              f"{sum(cell.is_short for cell in cells)} short")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[100, 10_000, 10**6, 10**7])
    parser.add_argument("--nulls", type=int, nargs="+", choices=[0, 1], default=[0, 1],
                        help="0 for none, 1 for a tenth of the rows")
    for option in "--kinds", "--functions", "--peers":
        parser.add_argument(option, default="", help="a regular expression")
    options = parser.parse_args()
    functions = [name for name in FUNCTIONS if re.search(options.functions, name)]
    peers = [peer for peer in PEERS if re.search(options.peers, peer.name)]
    headings = ["decadic", "memory", *(peer.name for peer in peers), "ratio"]
    print(f"{'kind':<11}{'rows':>9}{'':24}" + "".join(f"{name:>11}" for name in headings))
    cells: dict[str, list[Cell]] = {}
    for name in filter(re.compile(options.kinds).search, KINDS):
        for has_nulls in map(bool, options.nulls):
            right = right_engines([Decadic, *peers], KINDS[name], has_nulls, functions)
            for rows in sorted(options.rows):
                for function, cell in cells_of(right, KINDS[name], has_nulls, rows):
                    cells.setdefault(f"{name}, {rows} rows", []).append(cell)
                    print(f"{name:<11}{rows:>9} {'nulls' * has_nulls:<6}{function:<17}"
                          + shown(cell, peers), flush=True)
    for title, some in cells.items():
        print_summary(title, some)
    print_summary(f"From {FEW_ROWS} rows",
                  [cell for some in cells.values() for cell in some if cell.rows >= FEW_ROWS])


if __name__ == "__main__":
    main()
