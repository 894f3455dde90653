"""Each engine's way to do each function, on one thread and on its own kind of column."""

import functools
import importlib
import os
from collections.abc import Callable
from decimal import ROUND_HALF_EVEN
from typing import Any

import duckdb
import pyarrow
from pyarrow import compute as pc

import decadic
import decadic.columns as dc
from answers import RATE
from tables import GROUPS, Kind

os.environ["POLARS_MAX_THREADS"] = "1"  # It is read once, on import.
polars: Any = importlib.import_module("polars")
pyarrow.set_cpu_count(1)

Call = Callable[[], Any]
REFUSALS = (KeyError, pyarrow.ArrowException, polars.exceptions.PolarsError, duckdb.Error)


class Engine:
    name: str
    calls: dict[str, Call]

    def __init__(self, kind: Kind, table: dict[str, Any]) -> None:
        """Loads the table, which is not timed. This and the calls may raise any of REFUSALS."""

    def timed(self, function: str) -> Call:
        return self.calls[function]

    def rows(self, function: str) -> list[Any]:
        raise NotImplementedError


class Decadic(Engine):
    name = "decadic"

    def __init__(self, kind: Kind, table: dict[str, Any]) -> None:
        a, b, c, g, s, x = map(table.get, "abcgsx")
        places, precision, scale = kind.places, kind.a.precision, kind.a.scale
        wider, rate = wider_type(kind), decadic.Decimal(RATE)
        # No decimal128 holds an exact product of wide values.
        digits = 76 if kind.a_digits + kind.b_digits > 38 else None
        call: Any = functools.partial
        self.calls = {
            "add": call(dc.add, a, b), "add_one_scale": call(dc.add, a, c),
            "subtract": call(dc.subtract, a, b),
            "multiply": call(dc.multiply, a, b, precision=digits),
            "multiply_rounded": call(dc.multiply, a, b, scale=places),
            "multiply_rate": call(dc.multiply, a, rate, scale=places),
            "divide": call(dc.divide, a, b, scale=places), "remainder": call(dc.remainder, a, b),
            "negate": call(dc.negate, a), "abs": call(dc.abs, a), "round": call(dc.round, a, 1),
            "cast": call(dc.cast, a, wider.precision, wider.scale),
            "less": call(dc.less, a, b), "less_one_scale": call(dc.less, a, c),
            "less_constant": call(dc.less, a, 100), "equal": call(dc.equal, a, c),
            "sum": call(dc.sum, a), "min": call(dc.min, a), "max": call(dc.max, a),
            "mean": call(dc.mean, a, scale=scale), "dot": call(dc.dot, a, b),
            "cumulative_sum": call(dc.cumulative_sum, a), "sum_by": call(dc.sum_by, a, g, GROUPS),
            "to_string": call(dc.to_string, a), "parse": call(dc.parse, s, precision, scale),
            "to_float64": call(dc.to_float64, a),
            "from_float64": call(dc.from_float64, x, precision, scale, rounding=ROUND_HALF_EVEN),
        }

    def rows(self, function: str) -> list[Any]:
        result = self.calls[function]()
        is_column = isinstance(result, dc.Column)
        return list(pyarrow.array(result).to_pylist()) if is_column else [result]


def wider_type(kind: Kind) -> Any:
    """What `cast` gives: two more places."""
    if kind.a.bit_width == 256:
        return pyarrow.decimal256(kind.a.precision + 2, kind.a.scale + 2)
    return pyarrow.decimal128(min(kind.a.precision + 2, 38), kind.a.scale + 2)


class PyArrow(Engine):
    name = "pyarrow"

    def __init__(self, kind: Kind, table: dict[str, Any]) -> None:
        a, b, c, g, s, x = map(table.get, "abcgsx")
        places, wider = kind.places, wider_type(kind)
        rate, hundred = pyarrow.scalar(RATE), pyarrow.scalar(100, kind.a)
        grouped = pyarrow.table({"a": a, "g": g})
        self.calls = {
            "add": lambda: pc.add(a, b), "add_one_scale": lambda: pc.add(a, c),
            "subtract": lambda: pc.subtract(a, b), "multiply": lambda: pc.multiply(a, b),
            "multiply_rounded": lambda: pc.round(pc.multiply(a, b), places),
            "multiply_rate": lambda: pc.round(pc.multiply(a, rate), places),
            "divide": lambda: pc.round(pc.divide(a, b), places),
            "remainder": lambda: pc.remainder(a, b),
            "negate": lambda: pc.negate(a), "abs": lambda: pc.abs(a),
            "round": lambda: pc.round(a, 1), "cast": lambda: pc.cast(a, wider),
            "less": lambda: pc.less(a, b), "less_one_scale": lambda: pc.less(a, c),
            "less_constant": lambda: pc.less(a, hundred), "equal": lambda: pc.equal(a, c),
            "sum": lambda: pc.sum(a), "min": lambda: pc.min(a), "max": lambda: pc.max(a),
            "mean": lambda: pc.mean(a), "dot": lambda: pc.sum(pc.multiply(a, b)),
            "cumulative_sum": lambda: pc.cumulative_sum(a, skip_nulls=True),
            "sum_by": lambda: grouped.group_by("g", use_threads=False).aggregate([("a", "sum")]),
            "to_string": lambda: pc.cast(a, pyarrow.string()), "parse": lambda: pc.cast(s, kind.a),
            "to_float64": lambda: pc.cast(a, pyarrow.float64()),
            "from_float64": lambda: pc.cast(x, kind.a),
        }

    def rows(self, function: str) -> list[Any]:
        result = self.calls[function]()
        if isinstance(result, pyarrow.Table):
            result = result.sort_by("g")["a_sum"]
        return [result.as_py()] if isinstance(result, pyarrow.Scalar) else list(result.to_pylist())


class WidePyArrow(PyArrow):
    """On decimal256, where it has the digits for what it refuses as decimal128."""

    name = "pyarrow256"

    def __init__(self, kind: Kind, table: dict[str, Any]) -> None:
        if kind.a.bit_width == 256 or kind.a.precision < 38:
            raise KeyError("it needs no more digits")
        wide = {name: table[name].cast(pyarrow.decimal256(37, table[name].type.scale))
                for name in "abc"}
        super().__init__(kind._replace(a=wide["a"].type, b=wide["b"].type), table | wide)


class Polars(Engine):
    name = "polars"

    def __init__(self, kind: Kind, table: dict[str, Any]) -> None:
        if kind.a.bit_width == 256:
            raise KeyError("it has no decimal256")
        frame = polars.DataFrame(table)
        a, b, c, s, x = map(frame.get_column, "abcsx")
        wider = polars.Decimal(wider_type(kind).precision, wider_type(kind).scale)
        exact = polars.Decimal(38, kind.a.scale + kind.b.scale)
        rate = polars.Series([RATE])
        self.calls = {
            "add": lambda: a + b, "add_one_scale": lambda: a + c, "subtract": lambda: a - b,
            "multiply": lambda: a.cast(exact) * b, "multiply_rounded": lambda: a * b,
            "multiply_rate": lambda: a * rate, "divide": lambda: a / b,
            # Its own remainder has the sign of the divisor.
            "remainder": lambda: a.abs() % b.abs() * a.sign(),
            "negate": lambda: -a, "abs": a.abs, "round": lambda: a.round(1),
            "cast": lambda: a.cast(wider), "less": lambda: a < b, "less_one_scale": lambda: a < c,
            "less_constant": lambda: a < 100, "equal": lambda: a == c,
            "sum": a.sum, "min": a.min, "max": a.max, "mean": a.mean,
            "dot": lambda: (a.cast(exact) * b).sum(), "cumulative_sum": a.cum_sum,
            "sum_by": lambda: frame.group_by("g").agg(polars.col("a").sum()),
            "to_string": lambda: a.cast(polars.String), "parse": lambda: s.cast(a.dtype),
            "to_float64": lambda: a.cast(polars.Float64), "from_float64": lambda: x.cast(a.dtype),
        }

    def rows(self, function: str) -> list[Any]:
        result = self.calls[function]()
        if isinstance(result, polars.DataFrame):
            result = result.sort("g")["a"]
        return list(result) if isinstance(result, polars.Series) else [result]


def duckdb_holding(table: dict[str, Any]) -> Any:
    """A connection with the columns in a table of its own, named t."""
    sql = duckdb.connect(config={"threads": 1})
    sql.from_arrow(pyarrow.table(table)).create("t")
    return sql


def prepared(sql: Any, name: str, query: str) -> Call:
    sql.execute(f"PREPARE {name} AS {query}")
    return lambda: sql.execute(f"EXECUTE {name}").fetchall()


class DuckDB(Engine):
    name = "duckdb"

    def __init__(self, kind: Kind, table: dict[str, Any]) -> None:
        if kind.a.bit_width == 256:
            raise KeyError("it has no decimal256")
        self.sql = duckdb_holding(table)
        places, wider = kind.places, wider_type(kind)
        same = f"DECIMAL({kind.a.precision}, {kind.a.scale})"
        self.by_row = {
            "add": "a + b", "add_one_scale": "a + c", "subtract": "a - b", "multiply": "a * b",
            "multiply_rounded": f"round(a * b, {places})",
            "multiply_rate": f"round(a * {RATE}, {places})", "divide": f"round(a / b, {places})",
            "remainder": "a % b", "negate": "-a", "abs": "abs(a)", "round": "round(a, 1)",
            "cast": f"a::DECIMAL({wider.precision}, {wider.scale})",
            "less": "a < b", "less_one_scale": "a < c", "less_constant": "a < 100",
            "equal": "a = c",
            "cumulative_sum": "if(a IS NULL, NULL, sum(a) OVER (ROWS UNBOUNDED PRECEDING))",
            "to_string": "a::VARCHAR", "parse": f"s::{same}", "to_float64": "a::DOUBLE",
            "from_float64": f"x::{same}",
        }
        self.totals = {
            "sum": "SELECT sum(a) FROM t", "mean": f"SELECT round(avg(a), {kind.a.scale}) FROM t",
            "min": "SELECT min(a) FROM t", "max": "SELECT max(a) FROM t",
            "dot": "SELECT sum(a * b) FROM t",
            "sum_by": "SELECT sum(a) FROM t GROUP BY g ORDER BY g",
        }

    def query(self, function: str) -> str:
        return self.totals.get(function) or f"SELECT {self.by_row[function]} AS r FROM t"

    def timed(self, function: str) -> Call:
        """It computes every row, but is spared storing them. Under `count` it would not compute."""
        query = self.query(function)
        if function in self.by_row:
            query = f"SELECT any_value(r) FROM ({query})"
        return prepared(self.sql, f"time_{function}", query)

    def rows(self, function: str) -> list[Any]:
        return [row[0] for row in self.sql.execute(self.query(function)).fetchall()]


PEERS: list[type[Engine]] = [PyArrow, WidePyArrow, Polars, DuckDB]
