"""Polars' Decimal, through the methods of a Series."""

import functools
import importlib
import os
from collections.abc import Callable
from typing import Any

from arrow_columns import Type, common_type, narrowest_type
from column_adapter import ColumnAdapter, Pass
from sql_adapter import Question, Unsupported

os.environ["POLARS_MAX_THREADS"] = "1"  # It is read once, on import.
polars: Any = importlib.import_module("polars")

WIDEST = 38
MODES = {"half_even": "half_to_even", "half_up": "half_away_from_zero"}
# Takes the question, the first column's type and the columns.
Function = Callable[..., Any]


def on_the_way(step: Callable[[], Any]) -> Any:
    """A step that may overflow though the result would not."""
    try:
        return step()
    except polars.exceptions.PolarsError as error:
        raise Unsupported("no Decimal holds a step on the way to the result") from error


def keeping_scale(function: Callable[[Any], Any], a: Any) -> Any:
    """A rounded value keeps its scale, so in a type with no spare digit a carry is an overflow."""
    return on_the_way(lambda: function(a)) if a.dtype.precision == WIDEST else function(a)


def rounded(question: Question, _: Type, a: Any) -> Any:
    if question.places < 0:
        raise Unsupported("it has no negative count of places")
    if question.rounding == "down":
        return a.truncate(question.places)
    return keeping_scale(lambda a: a.round(question.places, MODES[question.rounding]), a)


def scale_of_result(a: Any, b: Any) -> int:
    """A product or a quotient is rounded half-even to the larger of the scales."""
    return int(max(a.dtype.scale, b.dtype.scale))


def at_scale(scale: int, a: Any) -> Any:
    if scale > WIDEST:
        raise Unsupported("no Decimal has the scale of the result")
    return on_the_way(lambda: a.cast(polars.Decimal(WIDEST, scale)))


def product(a: Any, b: Any, scale: int) -> Any:
    return (a if scale == scale_of_result(a, b) else at_scale(scale, a)) * b


def product_to_places(question: Question, kind: Type, a: Any, b: Any) -> Any:
    if question.places >= scale_of_result(a, b):
        return product(a, b, question.places)
    return rounded(question, kind, on_the_way(lambda: product(a, b, a.dtype.scale + b.dtype.scale)))


def quotient_to_places(question: Question, _: Type, a: Any, b: Any) -> Any:
    surplus = scale_of_result(a, b) - question.places
    if surplus <= 0:
        return (a if surplus == 0 else at_scale(question.places, a)) / b
    # To round the quotient again would be to round it twice, so the point is moved.
    shift = at_scale(0, polars.Series([f"1E{surplus}"]))
    shifted = a / on_the_way(lambda: b * shift)
    return on_the_way(lambda: shifted * shift)


def remainder(_: Question, kind: Type, a: Any, b: Any) -> Any:
    """Its `%` has the sign of the divisor, as Python's has for integers."""
    size = a.abs() % b.abs()
    return size.zip_with(a == a.abs(), -size)


TO_PLACES: dict[str, Function] = dict.fromkeys([*MODES, "down"], rounded)
FUNCTIONS: dict[str, Function | dict[str, Function]] = {
    "apply": lambda _, kind, texts: texts.cast(polars.Decimal(kind.precision, kind.scale)),
    "tosci": lambda _, kind, a: a.cast(polars.String),
    "abs": lambda _, kind, a: a.abs(), "minus": lambda _, kind, a: -a,
    "add": lambda _, kind, a, b: a + b, "subtract": lambda _, kind, a, b: a - b,
    "multiply": lambda _, kind, a, b: product(a, b, a.dtype.scale + b.dtype.scale),
    "remainder": remainder, "less": lambda _, kind, a, b: a < b,
    "max": lambda _, kind, a, b: polars.select(polars.max_horizontal(a, b)).to_series(),
    "min": lambda _, kind, a, b: polars.select(polars.min_horizontal(a, b)).to_series(),
    "tointegral": {**TO_PLACES, "ceiling": lambda _, kind, a: keeping_scale(polars.Series.ceil, a),
                   "floor": lambda _, kind, a: keeping_scale(polars.Series.floor, a)},
    "roundplaces": TO_PLACES,
    "multiplyplaces": {"half_even": product_to_places},
    "divideplaces": {"half_even": quotient_to_places},
}


class Polars(ColumnAdapter[Function]):
    def prepare(self, question: Question, types: list[Type], columns: list[Any]) -> Pass:
        if any(kind.bits > 128 for kind in types):
            raise Unsupported("it has no decimal256")
        series = [polars.Series(name, column) for name, column in zip("ab", columns)]
        return functools.partial(self.expression_for(question), question, types[0], *series)

    def to_arrow(self, result: Any) -> Any:
        return result.to_arrow()

    def evaluate(self, question: Question, numbers: list[str]) -> str:
        types = list(map(narrowest_type, numbers))
        if question.operation in ("max", "min"):
            common_type(types, WIDEST)
        return self.evaluate_as(types, question, numbers)


def main() -> None:
    Polars(["name=polars", f"version={polars.__version__}", f"coefficient={WIDEST} digits",
            f"scales=0 {WIDEST}"], FUNCTIONS).serve()


if __name__ == "__main__":
    main()
