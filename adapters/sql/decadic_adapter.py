"""decadic's column functions, through its Python package, on PyArrow's arrays."""

import functools
import platform
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from arrow_columns import Type, narrowest_type
from column_adapter import ColumnAdapter, Pass
from sql_adapter import Question

sys.path.insert(0, str(Path(__file__).parents[1] / "python"))
import decadic  # noqa: E402
from decadic import columns as dc  # noqa: E402

WIDEST = 76
MODES = "half_even half_up half_down down up ceiling floor 05up".split()
# Gives the function that a pass calls with the columns.
Choice = Callable[[Question, Type], Callable[..., Any]]


def exactly(function: Callable[..., Any]) -> Choice:
    return lambda question, kind: function


def rounding(function: Callable[..., Any], keyword: str) -> dict[str, Choice]:
    return dict.fromkeys(MODES, lambda question, kind: functools.partial(
        function, rounding=f"ROUND_{question.rounding.upper()}", **{keyword: question.places}))


CHOICES: dict[str, Choice | dict[str, Choice]] = {
    "apply": lambda _, to: functools.partial(dc.parse, precision=to.precision, scale=to.scale),
    "tosci": exactly(dc.to_string), "abs": exactly(dc.abs), "minus": exactly(dc.negate),
    "add": exactly(dc.add), "subtract": exactly(dc.subtract), "multiply": exactly(dc.multiply),
    "remainder": exactly(dc.remainder), "less": exactly(dc.less),
    "tointegral": rounding(dc.round, "places"), "roundplaces": rounding(dc.round, "places"),
    "multiplyplaces": rounding(dc.multiply, "scale"), "divideplaces": rounding(dc.divide, "scale"),
}


def in_fewest_bits(kind: Type) -> Type:
    return kind._replace(bits=32 if kind.precision <= 9 else 64 if kind.precision <= 18
                         else kind.bits)


class Decadic(ColumnAdapter[Choice]):
    def prepare(self, question: Question, types: list[Type], columns: list[Any]) -> Pass:
        return functools.partial(self.expression_for(question)(question, types[0]), *columns)

    def evaluate(self, question: Question, numbers: list[str]) -> str:
        types = [in_fewest_bits(narrowest_type(text)) for text in numbers]
        try:
            return self.evaluate_as(types, question, numbers)
        except dc.RowOverflow:  # A result has over 38 digits only if an input is decimal256.
            return self.evaluate_as([kind._replace(bits=256) for kind in types], question, numbers)

    def release(self) -> None:
        dc.release_cached_memory()
        super().release()


def main() -> None:
    Decadic(["name=decadic-columns", f"version={decadic.ENGINE_VERSION}",
             f"build={platform.python_implementation()} {platform.python_version()}",
             f"coefficient={WIDEST} digits", f"scales=0 {WIDEST}"], CHOICES).serve()


if __name__ == "__main__":
    main()
