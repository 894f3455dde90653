"""docs/columns.md: its sessions, and what its table says that each engine does."""

import doctest
import re
import unittest
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any

import duckdb
import polars
import pyarrow as pa
from pyarrow import compute as pc

import decadic.columns as dc
from support import SOURCE

PAGE = (SOURCE / "docs/columns.md").read_text()
REFUSALS = (pa.ArrowException, polars.exceptions.PolarsError, duckdb.Error, dc.RowError)
NINES = "9" * 38


def of(precision: int, scale: int, *values: str) -> Any:
    return pa.array(map(Decimal, values), pa.decimal128(precision, scale))


def cast(precision: int, scale: int) -> list[Any]:
    return [lambda a: pc.cast(a, pa.decimal128(precision, scale)),
            lambda a: a.cast(polars.Decimal(precision, scale)), f"a::DECIMAL({precision}, {scale})"]


PRODUCT = [pc.multiply, polars.Series.__mul__, "a * b"]
QUOTIENT = [pc.divide, polars.Series.__truediv__, "a / b", lambda a, b: dc.divide(a, b, scale=4)]
# In the table's order: the columns, then the call of PyArrow, Polars, DuckDB and decadic.
CASES: list[tuple[list[Any], list[Any]]] = [
    ([of(38, 2, "1.10"), of(38, 2, "2.20")], [pc.add, polars.Series.__add__, "a + b", dc.add]),
    ([of(15, 2, "0.05"), of(15, 2, "0.05")], [*PRODUCT, dc.multiply]),
    ([of(38, 18, "10"), of(38, 18, "10")], [*PRODUCT, lambda a, b: dc.multiply(a, b, scale=18)]),
    ([of(15, 2, "2"), of(15, 2, "3")], QUOTIENT),
    ([of(15, 2, "1"), of(15, 2, "0")], QUOTIENT),
    ([of(38, 0, NINES, NINES)], [pc.sum, polars.Series.sum, "sum(a)", dc.sum]),
    ([of(15, 2, "0.10", "0.20", "0.40")],
     [pc.mean, polars.Series.mean, "avg(a)", lambda a: dc.mean(a, scale=4)]),
    ([of(38, 18, "4294967295.9")],
     [pc.round, polars.Series.round, "round(a)", lambda a: dc.round(a, 0)]),
    ([pa.array(["1.005"])], [*cast(15, 2), lambda a: dc.parse(a, 15, 2)]),
    ([of(15, 2, "0.35")], [lambda a: pc.cast(a, "float64"), lambda a: a.cast(polars.Float64),
                           "a::DOUBLE", dc.to_float64]),
]


def shown(call: Callable[[], Any]) -> str:
    try:
        value = call()
    except REFUSALS:
        return "error"
    if isinstance(value, pa.Array | polars.Series | dc.Column):
        value = pa.chunked_array(value if not isinstance(value, pa.Array) else [value])[0]
    if isinstance(value, pa.Scalar):
        value = value.as_py()
    if isinstance(value, float):
        return f"float {value}"
    text = f"{value:f}"
    return f"{value:.2E}" if len(text) > 36 else re.sub(r"\.0{18}$", ".00…", text)


def observed() -> Iterator[list[str]]:
    for columns, (in_arrow, in_polars, query, ours) in CASES:
        table = duckdb.from_arrow(pa.table(columns, names=list("ab"[:len(columns)])))
        yield [shown(lambda: in_arrow(*columns)),
               shown(lambda: in_polars(*map(polars.Series, columns))),
               shown(lambda: table.query("t", f"SELECT {query} FROM t").fetchall()[0][0]),
               shown(lambda: ours(*columns))]


class Docs(unittest.TestCase):
    def test_the_sessions_print_what_they_show(self) -> None:
        blocks = re.findall(r"^```pycon\n(.*?)^```", PAGE, re.M | re.S)
        session = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, "columns.md", None, 0)
        failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
        self.assertEqual(failed, 0)
        self.assertGreater(attempted, 0)

    def test_the_table_of_awkward_inputs(self) -> None:
        section = PAGE.split("## Awkward inputs")[1].split("\n## ")[0]
        _, _, *rows = (line.split("|") for line in section.splitlines() if line.startswith("|"))
        cells = [[cell.strip(" *") for cell in row[2:6]] for row in rows]
        self.assertEqual(cells, list(observed()))
        for engine in pa, polars, duckdb:
            self.assertIn(engine.__version__, section)


if __name__ == "__main__":
    unittest.main()
