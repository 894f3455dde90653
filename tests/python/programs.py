"""Other projects' code on the package, after install(). scripts/test-python installs them."""

import sys
import unittest
from pathlib import Path

import decadic

decadic.install()
sys.path.append(str(Path(__file__).parents[2] / "adapters/sql"))

import decimal  # noqa: E402

import babel.numbers  # noqa: E402
import psycopg  # noqa: E402
import pyarrow  # noqa: E402
import pyarrow.compute  # noqa: E402
import pydantic  # noqa: E402
from postgres_server import private_server  # noqa: E402

TEXTS = ["19.90", "-0.01", "0.00", "123456789012345678901234567890123456.78"]


class Programs(unittest.TestCase):
    def setUp(self) -> None:
        self.values = [decimal.Decimal(text) for text in TEXTS]

    def assert_ours(self, values: list[object], texts: list[str]) -> None:
        self.assertEqual([(type(x), str(x)) for x in values], [(decadic.Decimal, t) for t in texts])

    def test_psycopg(self) -> None:
        texts = [*TEXTS, "NaN", "-Infinity", "7" * 500 + ".25"]
        with private_server() as server, psycopg.connect(
                host=server["PGHOST"], port=server["PGPORT"], user=server["PGUSER"],
                dbname=server["PGDATABASE"]) as connection:
            for placeholder, binary in ("%t", False), ("%b", True):
                query = f"SELECT {', '.join([placeholder + '::numeric'] * len(texts))}"
                cursor = connection.execute(query, list(map(decimal.Decimal, texts)), binary=binary)
                self.assert_ours(list(cursor.fetchone()), texts)

    def test_pyarrow(self) -> None:
        column = pyarrow.array(self.values)
        self.assertEqual(column.type, pyarrow.decimal128(38, 2))
        self.assert_ours(column.to_pylist(), TEXTS)
        self.assert_ours(column.cast(pyarrow.decimal256(60, 2)).to_pylist(), TEXTS)
        self.assert_ours([pyarrow.compute.sum(column[:3]).as_py()], ["19.89"])

    def test_pydantic(self) -> None:
        class Line(pydantic.BaseModel):
            price: decimal.Decimal = pydantic.Field(gt=0, max_digits=6, decimal_places=2)

        line = Line.model_validate_json('{"price": "19.90"}')
        self.assert_ours([line.price], ["19.90"])
        self.assertEqual(line.model_dump_json(), '{"price":"19.90"}')
        for price in "1.005", "-1", "NaN", "many":
            self.assertRaises(pydantic.ValidationError, Line, price=price)

    def test_babel(self) -> None:
        amount = babel.numbers.parse_decimal("1.234,565", locale="de")
        self.assert_ours([amount], ["1234.565"])
        self.assertEqual(babel.numbers.format_currency(amount, "USD", locale="en_US"), "$1,234.56")


if __name__ == "__main__":
    unittest.main()
