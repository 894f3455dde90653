"""DuckDB's DECIMAL. Its division and its functions give a DOUBLE, so they are left out."""

import contextlib
import decimal
from collections.abc import Iterator
from typing import Any

from arrow_columns import Type, common_type, narrowest_type
from column_adapter import ColumnAdapter, Pass
from sql_adapter import STANDARD, TO_PLACES, Expressions, Question, Unsupported

import duckdb
import pyarrow

WIDEST = 38
ROUNDINGS = {**TO_PLACES, "half_even": "round_even({0}, {places})"}
EXPRESSIONS: Expressions = {
    **STANDARD, "tosci": "{0}::VARCHAR", "roundplaces": ROUNDINGS,
    "multiplyplaces": {mode: text.replace("{0}", "{0} * {1}") for mode, text in ROUNDINGS.items()},
}
CLAIMS = [
    "name=duckdb", f"version={duckdb.__version__}", f"coefficient={WIDEST} digits",
    f"scales=0 {WIDEST}",
    "caveat=Each pass is a query, whose fixed cost outweighs a sum on up to 100,000 rows.",
]
SETTINGS: dict[str, Any] = {"threads": 1, "enable_external_access": False}
OVERFLOWS = (duckdb.OutOfRangeException, duckdb.ConversionException)


def plain(text: str) -> str:
    return format(decimal.Decimal(text), "f")


def cast(value: str, kind: Type) -> str:
    return f"CAST({value} AS DECIMAL({kind.precision}, {kind.scale}))"


@contextlib.contextmanager
def exact_product_may_overflow(question: Question) -> Iterator[None]:
    """It rounds a product only once that is stored, so one that overflows first is not asked."""
    try:
        yield
    except OVERFLOWS as error:
        if question.operation != "multiplyplaces":
            raise
        raise Unsupported("no DECIMAL holds the exact product") from error


class DuckDB(ColumnAdapter[str]):
    def __init__(self) -> None:
        super().__init__(CLAIMS, EXPRESSIONS)
        self.sql = duckdb.connect(config=SETTINGS)

    def query(self, question: Question, numbers: list[str], types: list[Type]) -> str:
        # Only a conversion gets the text as it came, which has been found to be a number.
        texts = numbers if question.operation == "apply" else map(plain, numbers)
        result = self.expression_for(question).format(
            *(cast(f"'{text}'", kind) for text, kind in zip(texts, types)), places=question.places)
        answer = self.sql.execute(f"SELECT ({result})::VARCHAR, typeof({result})")
        [(text, kind)] = answer.fetchall()
        if kind == "DOUBLE":
            raise Unsupported("the result is a DOUBLE")
        return str(text)

    def evaluate(self, question: Question, numbers: list[str]) -> str:
        types = list(map(narrowest_type, numbers))
        if not question.operation.startswith("multiply"):
            common_type(types, WIDEST)
        elif sum(kind.scale for kind in types) > WIDEST:
            raise Unsupported("no DECIMAL has the scale of the product")
        try:
            return self.query(question, numbers, types)
        except OVERFLOWS:  # Its message advises wider types.
            widest = [kind._replace(precision=WIDEST) for kind in types]
            with exact_product_may_overflow(question):
                return self.query(question, numbers, widest)

    def prepare(self, question: Question, types: list[Type], columns: list[Any]) -> Pass:
        """It reads a table of its own, and keeps the result in its own format."""
        if any(kind.bits > 128 for kind in types):
            raise Unsupported("it has no decimal256")
        names = ["a", "b"][:len(columns)]
        self.sql.execute("DROP TABLE IF EXISTS operands")
        self.sql.from_arrow(pyarrow.table(columns, names=names)).create("operands")
        operands = [cast("a", types[0])] if question.operation == "apply" else names
        result = self.expression_for(question).format(*operands, places=question.places)
        query = self.sql.sql(f"SELECT {result} FROM operands")
        if str(query.types[0]) == "DOUBLE":
            raise Unsupported("the result is a DOUBLE")

        def one_pass() -> Any:
            with exact_product_may_overflow(question):
                return query.materialize()

        return one_pass

    def to_arrow(self, result: Any) -> Any:
        return result.to_arrow_table().column(0).combine_chunks()

    def release(self) -> None:
        # Only closing gives a table's memory back, and connecting takes longer than a small table.
        if self.rows >= 1_000_000:
            self.sql.close()
            self.sql = duckdb.connect(config=SETTINGS)
        super().release()


if __name__ == "__main__":
    DuckDB().serve()
