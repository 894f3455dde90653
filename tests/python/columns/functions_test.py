"""Arguments, results and errors. tests/engine/columns sets the arithmetic beside the oracle."""

import decimal
import inspect
import operator
import pickle
import random
import subprocess
import sys
import unittest
from typing import Any

import pyarrow as pa

import decadic
import decadic.columns as dc
from support import checked, column, words

A = column("1.25 - -7.50 100.00")
B = column("0.5 2 -3 0.0001", pa.decimal128(9, 4))
MODES = [name for name in dir(decimal) if name.startswith("ROUND_")]
RELATIONS = {dc.less: operator.lt, dc.less_equal: operator.le, dc.greater: operator.gt,
             dc.greater_equal: operator.ge, dc.equal: operator.eq, dc.not_equal: operator.ne}


class Results(unittest.TestCase):
    def test_each_function(self) -> None:
        for result, expected in [
            (dc.add(A, B), "1.7500 - -10.5000 100.0001"),
            (dc.subtract(A, B), "0.7500 - -4.5000 99.9999"),
            (dc.multiply(A, B), "0.625000 - 22.500000 0.010000"),
            (dc.divide(A, B, scale=1), "2.5 - 2.5 1000000.0"),
            (dc.remainder(A, B), "0.2500 - -1.5000 0.0000"),
            (dc.negate(A), "-1.25 - 7.50 -100.00"), (dc.abs(A), "1.25 - 7.50 100.00"),
            (dc.round(A, 1), "1.2 - -7.5 100.0"), (dc.round(A, -1), "0 - -10 100"),
            (dc.cast(A, 6, 3), "1.250 - -7.500 100.000"),
            (dc.cumulative_sum(A), "1.25 - -6.25 93.75"),
            (dc.sum_by(A, pa.array([2, 1, 2, 0]), 3), "100.00 - -6.25"),
            (dc.to_string(B), "0.5000 2.0000 -3.0000 0.0001"),
            (dc.to_float64(A), "1.25 - -7.5 100.0"),
            (dc.from_float64(pa.array([0.1, None]), 30, 20), "0.10000000000000000000 -"),
            (dc.parse(pa.array(["1e2", None, " -.5 "]), 5, 2), "100.00 - -0.50"),
        ]:
            self.assertEqual(words(result), expected)

    def test_totals(self) -> None:
        totals = dc.sum(A), dc.min(A), dc.max(A), dc.dot(A, B), dc.mean(A, scale=1)
        self.assertEqual(list(map(str, totals)), ["93.75", "-7.50", "100.00", "23.135000", "31.2"])
        self.assertEqual(set(map(type, totals)), {decadic.Decimal})
        for none in column(""), column("- -"), pa.chunked_array([], A.type):
            self.assertEqual({dc.sum(none), dc.min(none), dc.max(none), dc.dot(none, none),
                              dc.mean(none, scale=2)}, {None})

    def test_comparisons(self) -> None:
        for function, relation in RELATIONS.items():
            self.assertEqual(checked(function(column("1 2 3 -"), "2.000")).to_pylist(),
                             [relation(n, 2) for n in (1, 2, 3)] + [None])

    def test_each_function_passes_on_each_mode(self) -> None:
        x = column("0.5 1.5 -2.5 2.6 -0.1 5.1")
        for mode in MODES:
            expected = [value.quantize(1, mode) for value in x.to_pylist()]
            for result in [
                *(function(x, unit, scale=0, rounding=mode) for function, unit in [
                    (dc.add, 0), (dc.subtract, 0), (dc.multiply, 1), (dc.divide, 1),
                    (dc.remainder, 9)]),
                dc.round(x, 0, rounding=mode), dc.cast(x, 5, 0, rounding=mode),
                dc.parse(dc.to_string(x), 5, 0, rounding=mode),
                dc.from_float64(dc.to_float64(x), 5, 0, rounding=mode),
            ]:
                self.assertEqual(checked(result).to_pylist(), expected)
            self.assertEqual([dc.mean(x[i:i + 1], scale=0, rounding=mode) for i in range(len(x))],
                             expected)

    def test_the_context_plays_no_part(self) -> None:
        with decadic.localcontext(prec=1, rounding=decadic.ROUND_UP) as context:
            context.clear_flags()
            self.assertEqual(str(dc.sum(dc.multiply(A, "1.001", scale=2))), "93.84")
            self.assertFalse(any(context.flags.values()))

    def test_constants(self) -> None:
        for two in 2, "2", " 2 ", decimal.Decimal(2), decadic.Decimal(2):
            self.assertEqual(words(dc.subtract(two, A)), "0.75 - 9.50 -98.00")
            self.assertEqual(words(dc.divide(A, two, scale=3)), "0.625 - -3.750 50.000")

    def test_types(self) -> None:
        wide = column("1", pa.decimal128(38, 2))
        small = column("1", pa.decimal32(4, 2))
        for result, expected in [
            (dc.add(wide, wide), wide.type), (dc.add(small, small), pa.decimal32(5, 2)),
            (dc.add(small, small, precision=12), pa.decimal64(12, 2)),
            (dc.add(wide, wide, precision=39), pa.decimal256(39, 2)),
            (dc.cast(pa.array([500]), 3, -2), pa.decimal128(3, -2)),
            (dc.to_string(small), pa.string()), (dc.less(small, 1), pa.bool_()),
        ]:
            self.assertEqual((checked(result).type, pa.field(result).type), (expected, expected))

    def test_amounts(self) -> None:
        self.assertEqual(words(dc.parse(pa.array(["($1,200.50)"]), 9, 2, point=".")), "-1200.50")
        self.assertEqual(
            words(dc.parse(pa.array(["1.200,50 kr"]), 9, 2, point=",", group=".", currency="kr")),
            "1200.50")

    def test_printing(self) -> None:
        for result, expected in [
            (dc.abs(A), "<decimal128(15, 2), 4 rows: [1.25, null, 7.50, 100.00]>"),
            (dc.less(A[:3], 0), "<bool, 3 rows: [false, null, true]>"),
            (dc.to_string(A[:2]), "<string, 2 rows: ['1.25', null]>"),
            (dc.to_float64(A[3:]), "<float64, 1 row: [100.0]>"),
            (dc.abs(A[:0]), "<decimal128(15, 2), 0 rows: []>"),
            (dc.cast(pa.array(range(11)), 2, 0),
             "<decimal128(2, 0), 11 rows: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, ...]>"),
        ]:
            self.assertEqual(repr(result), expected)
            self.assertEqual(len(result), len(checked(result)))

    def test_functions_have_signatures_and_pickle(self) -> None:
        self.assertEqual(str(inspect.signature(dc.round)), "(a, places, *, rounding=None)")
        self.assertIs(pickle.loads(pickle.dumps(dc.add)), dc.add)

    def test_it_imports_neither_pyarrow_nor_decimal(self) -> None:
        script = "import sys, decadic.columns; assert not {'pyarrow', 'decimal'} & set(sys.modules)"
        subprocess.run([sys.executable, "-B", "-c", script], check=True)


def scattered(draw: random.Random, array: Any) -> Any:
    """The same rows in chunks, some empty, each a slice whose values are not aligned."""
    cuts = sorted(draw.choices(range(len(array) + 1), k=5) * 2)
    validity, *others = array.buffers()
    shifted = [pa.py_buffer(b"?" + buffer.to_pybytes())[1:] for buffer in others]
    moved = pa.Array.from_buffers(array.type, len(array), [validity, *shifted])
    return pa.chunked_array(moved[i:j] for i, j in zip([0, *cuts], [*cuts, len(array)]))


class Layouts(unittest.TestCase):
    def setUp(self) -> None:
        self.draw = random.Random(1)
        self.numbers = [self.draw.choice([None, *range(120)]) for _ in range(2500)]

    def test_every_storage(self) -> None:
        decimals = [kind(7, scale) for scale in (0, 3)
                    for kind in (pa.decimal32, pa.decimal64, pa.decimal128, pa.decimal256)]
        integers = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
        other = scattered(self.draw, pa.array(self.numbers[::-1], pa.decimal128(38, 1)))
        expected = [None if None in pair else pair[0] - pair[1]
                    for pair in zip(self.numbers, self.numbers[::-1])]
        for kind in decimals + integers:
            with self.subTest(kind):
                a = scattered(self.draw, pa.array(self.numbers, kind))
                self.assertEqual(checked(dc.subtract(a, other)).to_pylist(), expected)

    def test_the_ends_of_the_integers(self) -> None:
        for bits in 8, 16, 32, 64:
            for kind, end in ("int", -2 ** (bits - 1)), ("uint", 2 ** bits - 1):
                self.assertEqual(dc.sum(pa.array([end, end], f"{kind}{bits}")), 2 * end)

    def test_a_negative_scale(self) -> None:
        self.assertEqual(words(dc.add(column("12E+2", pa.decimal128(3, -2)), "0.5")), "1200.5")

    def test_text_and_doubles(self) -> None:
        texts = [n if n is None else "0" * (n % 30) + str(n) for n in self.numbers]
        for kind in pa.string(), pa.large_string(), pa.string_view():
            result = dc.parse(scattered(self.draw, pa.array(texts, kind)), 5, 1)
            self.assertEqual(checked(result).to_pylist(), self.numbers)
            self.assertEqual(len(dc.parse(pa.array([], kind), 5, 1)), 0)
            blank = pa.array(["", None], kind)
            self.assertEqual(words(dc.parse(blank, 5, 1, errors="null")), "- -")
        result = dc.from_float64(scattered(self.draw, pa.array(self.numbers, "float64")), 5, 1)
        self.assertEqual(checked(result).to_pylist(), self.numbers)

    def test_a_table_of_one_column(self) -> None:
        inner = pa.StructArray.from_arrays([A[1:]], ["a"])
        for table in pa.table({"a": A})[2:], pa.record_batch({"a": A})[2:], inner[1:]:
            self.assertEqual(words(dc.abs(table)), "7.50 100.00")

    def test_a_value_beyond_its_precision(self) -> None:
        liar = column("1 " + "9" * 38, pa.decimal128(38, 0)).view(pa.decimal128(3, 0))
        self.assertEqual(dc.sum(liar), 10 ** 38)
        self.assertEqual(words(dc.multiply(liar, liar, errors="null")), "1 -")
        self.assertRaises(dc.RowOverflow, dc.negate, liar)


class Errors(unittest.TestCase):
    def test_a_row_raises_or_is_null(self) -> None:
        x = column("1 0 12.34")
        for function, arguments, options, kind, row, message, rows in [
            (dc.divide, (1, x), {"scale": 1}, ZeroDivisionError, 1, "1 / 0.00", "1.0 - 0.1"),
            (dc.add, (x, x), {"precision": 3}, OverflowError, 2, "precision", "2.00 0.00 -"),
            (dc.cast, (x, 5, 1), {}, ValueError, 2, "12.34.*rounding", "1.0 0.0 -"),
            (dc.parse, (pa.array(["1", "1,5"]), 5, 1), {}, ValueError, 1, "1,5", "1.0 -"),
            (dc.parse, (pa.array([b"\xff"]).view("string"), 5, 1), {}, ValueError, 0, "", "-"),
            (dc.from_float64, (pa.array([float("nan")]), 5, 1), {}, ValueError, 0, "", "-"),
        ]:
            with self.assertRaisesRegex(kind, f"row {row}: .*{message}") as caught:
                function(*arguments, **options)
            copy = pickle.loads(pickle.dumps(caught.exception))
            self.assertIsInstance(copy, dc.RowError)
            self.assertEqual(copy.row, row)
            self.assertEqual(words(function(*arguments, **options, errors="null")), rows)

    def test_wrong_types(self) -> None:
        for other, message in [
            (1.5, "float is not exact"), ([1], "not list"), (None, "not NoneType"),
            (pa.array([1.5]), "from_float64"), (pa.array(["1"]), "parse"),
            (pa.array([True]), "bool"), (pa.array([None]), "only nulls"),
            (pa.array([1], "date32"), "dates"), (pa.array([[1]]), "nested"),
            (pa.array([7]).dictionary_encode(), "dictionary"),
            (pa.array([1], pa.bool8()), "arrow.bool8"), (pa.table({"a": A, "b": A}), "2 columns"),
            (pa.array([{"a": 1}, None]), "structs with nulls"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(TypeError, message):
                dc.add(A, other)

    def test_wrong_calls(self) -> None:
        groups = pa.array([0, 0, 1, -1])
        for call, kind, message in [
            (lambda: bool(dc.less(A, 0)), TypeError, "neither true nor false"),
            (lambda: dc.round(A), TypeError, "argument places"),
            (lambda: dc.round(pa.array([10 ** 38 - 1], pa.decimal128(38)), -1), dc.RowOverflow,
             "first cast the column"),
            (lambda: dc.parse(pa.array(["N/A"]), 5, 2), dc.RowError, "no digits"),
            (lambda: dc.add(1, 2), TypeError, "must be a column"),
            (lambda: dc.sum(1), TypeError, "expected a column"),
            (lambda: dc.add(A, A, 20), TypeError, "positional"),
            (lambda: dc.add(A, A, places=2), TypeError, "places"),
            (lambda: dc.add(A, A, scale=2.0), TypeError, "float"),
            (lambda: dc.add(A, A, rounding="up"), TypeError, "ROUND_"),
            (lambda: dc.divide(A, A), TypeError, "scale"),
            (lambda: dc.mean(A), TypeError, "scale"),
            (lambda: dc.parse(A, 5, 2), TypeError, "strings"),
            (lambda: dc.parse(pa.array(["1"]), 5, 2, point=1), TypeError, "str"),
            (lambda: dc.from_float64(pa.array([1], "float32"), 5, 2), TypeError, "float32"),
            (dc.Column, TypeError, "cannot create"),
            (lambda: dc.add(A, A, errors="ignore"), ValueError, "'raise' or 'null'"),
            (lambda: dc.add(A, A[1:]), ValueError, "4 and 3 rows"),
            (lambda: dc.add(A, "1,5"), ValueError, "not a number"),
            (lambda: dc.add(A, "NaN"), ValueError, "finite"),
            (lambda: dc.add(A, 10 ** 76), ValueError, "76 digits"),
            (lambda: dc.add(A, "1E+999999999"), ValueError, "76 digits"),
            (lambda: dc.cast(A, 77, 0), ValueError, "precision"),
            (lambda: dc.parse(pa.array(["1"]), -1, 0), ValueError, "precision"),
            (lambda: dc.add(A, A, scale=2 ** 31 - 1), ValueError, "scale"),
            (lambda: dc.round(A, -2 ** 31), ValueError, "places|scale"),
            (lambda: dc.sum_by(A, groups, 1), ValueError, "row 2"),
            (lambda: dc.sum_by(A, groups, 2), ValueError, "row 3"),
            (lambda: dc.sum_by(A, pa.array([None, 0, 0, 0]), 1), ValueError, "row 0"),
            (lambda: dc.sum_by(A, groups[1:], 2), ValueError, "length"),
            (lambda: dc.sum_by(A, groups, -1), ValueError, "negative"),
            (lambda: dc.sum_by(A, groups, 2 ** 62), MemoryError, ""),
        ]:
            with self.subTest(message), self.assertRaisesRegex(kind, message):
                call()


if __name__ == "__main__":
    unittest.main()
