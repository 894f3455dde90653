"""Columns go to and from the engines, and their values are not copied."""

import ctypes
import unittest
from decimal import Decimal
from typing import Any

import duckdb
import pandas
import polars
import pyarrow as pa

import decadic.columns as dc
from producer import Hooked, exported_address
from support import column, words

PRICES = column("1.25 - -7.50")


def address(array: Any) -> int:
    return int(array.buffers()[1].address)


class Exchange(unittest.TestCase):
    def test_results_are_shared_and_outlive_their_object(self) -> None:
        result = dc.negate(PRICES)
        arrays = [
            pa.array(result), pa.chunked_array(result).chunk(0), polars.Series(result).to_arrow(),
            pa.table({"a": result})["a"].chunk(0),
            pa.array(pandas.Series(pandas.arrays.ArrowExtensionArray(pa.array(result)))),
        ]
        self.assertEqual(set(map(address, arrays)), {exported_address(result)})
        self.assertEqual(address(arrays[0]) % 64, 0)
        del result
        dc.abs(PRICES)
        self.assertEqual(set(map(words, arrays)), {"-1.25 - 7.50"})

    def test_operands_are_read_in_place(self) -> None:
        """The second operand changes the first's memory, once that has been imported."""
        for holder in [
            lambda a: a, lambda a: pa.chunked_array([a[:1], a[1:]]), polars.Series,
            lambda a: pandas.Series(pandas.arrays.ArrowExtensionArray(a)),
        ]:
            prices = column("1.25 - -7.50")
            ones = Hooked(pa.array([1, 1, 1]), lambda: ctypes.memset(address(prices), 3, 1))
            self.assertEqual(words(dc.multiply(holder(prices), ones)), "0.03 - -7.50")

    def test_duckdb_scans_a_result_in_place(self) -> None:
        result = dc.negate(PRICES)
        relation = duckdb.from_arrow(pa.table({"a": result}))
        ctypes.memset(exported_address(result) + 32, 3, 1)
        self.assertEqual(relation.sum("a").fetchall(), [(Decimal("3.90"),)])

    def test_two_queries_on_one_connection(self) -> None:
        sql = duckdb.connect()
        items = sql.sql("SELECT range n, (range * 0.01)::DECIMAL(12, 2) a FROM range(1200000)")
        self.assertEqual(dc.dot(items.select("a"), items.select("n")),
                         items.aggregate("sum(a::DECIMAL(30, 2) * n)").fetchall()[0][0])
        with self.assertRaisesRegex(TypeError, "2 columns"):
            dc.sum(items)

    def test_in_a_duckdb_function(self) -> None:
        sql = duckdb.connect()
        sql.create_function("third", lambda a: pa.array(dc.divide(a, 3, scale=20, precision=38)),
                            ["DECIMAL(15, 2)"], "DECIMAL(38, 20)", type="arrow")
        self.assertEqual(dc.sum(sql.sql("SELECT third(range::DECIMAL(15, 2)) FROM range(2)")),
                         Decimal("0.33333333333333333333"))

    def test_in_a_polars_expression(self) -> None:
        thirds = polars.col("a").map_batches(
            lambda a: polars.Series(dc.divide(a, 3, scale=4, precision=38)), polars.Decimal(38, 4))
        self.assertEqual(words(polars.DataFrame({"a": PRICES}).select(thirds)["a"].to_arrow()),
                         "0.4167 - -2.5000")

    def test_every_kind_of_result_reaches_each_engine(self) -> None:
        narrow = column("1.25 -", pa.decimal32(4, 2)), column("1.25 -", pa.decimal64(12, 2))
        for result in [dc.less(PRICES, 0), dc.to_string(PRICES), dc.to_float64(PRICES),
                       dc.abs(PRICES[:0]), *map(dc.abs, narrow)]:
            with self.subTest(result):
                rows = pa.array(result).to_pylist()
                self.assertEqual(polars.Series(result).to_list(), rows)
                self.assertEqual(duckdb.from_arrow(pa.table({"a": result})).fetchall(),
                                 [(row,) for row in rows])

    def test_their_own_columns(self) -> None:
        texts = ["1.25", None, "-00000000000000007.50"]
        for strings in polars.Series(texts), pandas.Series(texts):
            self.assertEqual(words(dc.parse(strings, 15, 2)), "1.25 - -7.50")
        for kind in polars.Series, pandas.Series:
            self.assertEqual(words(dc.multiply(kind(PRICES.to_pylist()), kind([1, 2, 3]))),
                             "1.25 - -22.50")

    def test_codes_are_not_numbers(self) -> None:
        for codes in (polars.Series(["7"], dtype=polars.Categorical),
                      pandas.Series([7], dtype="category"),
                      pandas.Series(pandas.period_range("2020-01", periods=1, freq="M"))):
            self.assertRaises(TypeError, dc.sum, codes)

    def test_a_requested_type(self) -> None:
        wide = pa.decimal128(20, 3)
        self.assertEqual(pa.chunked_array(dc.abs(PRICES), wide).type, wide)
        self.assertEqual(words(pa.array(dc.abs(PRICES), wide)), "1.250 - 7.500")
        with self.assertRaisesRegex(ValueError, "row 0: 1.25"):
            pa.array(dc.abs(PRICES), pa.decimal64(9, 1))


if __name__ == "__main__":
    unittest.main()
