"""DuckDB's DECIMAL. Its division and its functions give a DOUBLE, so they are left out."""

import decimal
import sys

from sql_adapter import STANDARD, TO_PLACES, Expressions, Unsupported, serve

WIDEST = 38
EXPRESSIONS: Expressions = {
    **STANDARD, "roundplaces": {**TO_PLACES, "half_even": "round_even({0}, {places})"}}
CLAIMS = ["name=duckdb", "length=exact", f"coefficient={WIDEST} digits", f"scales=0 {WIDEST}"]


def shape_of(text: str) -> tuple[int, int]:
    """The digits before and after the point, from which a literal gets its type."""
    _, digits, exponent = decimal.Decimal(text).as_tuple()
    return max(len(digits) + int(exponent), 0), max(-int(exponent), 0)


def plain(text: str) -> str:
    return format(decimal.Decimal(text), "f")


def main() -> None:
    import duckdb

    sql = duckdb.connect(config={"threads": 1, "enable_external_access": False})

    def query(expression: str, numbers: list[str], places: int, least_width: int) -> str:
        # Only a conversion gets the text as it came, which `shape_of` has found to be a number.
        texts = numbers if expression == STANDARD["apply"] else map(plain, numbers)
        result = expression.format(*(
            f"CAST('{text}' AS DECIMAL({max(whole + scale, least_width)}, {scale}))"
            for text, (whole, scale) in zip(texts, map(shape_of, numbers))), places=places)
        [(text, kind)] = sql.execute(f"SELECT ({result})::VARCHAR, typeof({result})").fetchall()
        if kind == "DOUBLE":
            raise Unsupported("the result is a DOUBLE")
        return str(text)

    def evaluate(expression: str, numbers: list[str], places: int) -> str:
        wholes, scales = zip(*map(shape_of, numbers))
        if "*" in expression and sum(scales) > WIDEST:
            raise Unsupported("no DECIMAL has the scale of the product")
        if "*" not in expression and max(wholes) + max(scales) > WIDEST:
            raise Unsupported("no DECIMAL holds both operands")
        try:
            return query(expression, numbers, places, 1)
        except (duckdb.OutOfRangeException, duckdb.ConversionException):
            return query(expression, numbers, places, WIDEST)  # As its message advises.

    serve([*CLAIMS, f"version={duckdb.__version__}"], EXPRESSIONS, evaluate)


if __name__ == "__main__":
    try:
        main()
    except ImportError as error:
        sys.exit(f"{error}: install it with pip")
