"""PyArrow's compute functions, on decimal128 and decimal256 arrays."""

import contextlib
import functools
from collections.abc import Callable
from typing import Any

from arrow_columns import Type, common_type, narrowest_type
from column_adapter import ColumnAdapter, Pass
from sql_adapter import Question, Unsupported

import pyarrow
from pyarrow import compute

WIDEST = 76
MODES = {"half_even": "half_to_even", "half_up": "half_towards_infinity",
         "half_down": "half_towards_zero", "down": "towards_zero", "up": "towards_infinity",
         "ceiling": "up", "floor": "down"}
# Takes the question, the first column's type and the columns.
Function = Callable[..., Any]


def rounded(question: Question, column: Any) -> Any:
    return compute.round(column, question.places, MODES[question.rounding])


def quotient(question: Question, _: Type, a: Any, b: Any) -> Any:
    """`divide` truncates. That settles `down` at its scale, and `half_up` at a smaller one."""
    cut = compute.divide_checked(a, b)
    if question.places == cut.type.scale and question.rounding == "down":
        return cut
    if question.places >= cut.type.scale:
        raise Unsupported("its quotient has too few places")
    return rounded(question, cut)


def plain(function: Function) -> Function:
    return lambda question, kind, *columns: function(*columns)


TO_PLACES: dict[str, Function] = dict.fromkeys(MODES, lambda q, _, a: rounded(q, a))
FUNCTIONS: dict[str, Function | dict[str, Function]] = {
    "apply": lambda _, kind, texts: texts.cast(kind.in_arrow()),
    "tosci": lambda _, kind, a: a.cast(pyarrow.string()),
    "abs": plain(compute.abs_checked), "minus": plain(compute.negate_checked),
    "add": plain(compute.add_checked), "subtract": plain(compute.subtract_checked),
    "multiply": plain(compute.multiply_checked), "remainder": plain(compute.remainder_checked),
    "less": plain(compute.less),
    "max": plain(compute.max_element_wise), "min": plain(compute.min_element_wise),
    "tointegral": TO_PLACES, "roundplaces": TO_PLACES,
    "multiplyplaces": dict.fromkeys(
        MODES, lambda q, _, a, b: rounded(q, compute.multiply_checked(a, b))),
    "divideplaces": dict.fromkeys(["down", "half_up"], quotient),
}


class PyArrow(ColumnAdapter[Function]):
    def prepare(self, question: Question, types: list[Type], columns: list[Any]) -> Pass:
        function = functools.partial(self.expression_for(question), question, types[0], *columns)

        def one_pass() -> Any:
            try:
                return function()
            except pyarrow.ArrowInvalid as error:
                # Its manual gives each result a type, and a result that needs another is refused.
                if "precision" in str(error) and question.operation != "apply":
                    raise Unsupported("no type has the precision of the result") from error
                raise

        return one_pass

    def to_arrow(self, result: Any) -> Any:
        return result

    def evaluate(self, question: Question, numbers: list[str]) -> str:
        types = list(map(narrowest_type, numbers))
        if question.operation in ("max", "min"):
            types = [common_type(types, WIDEST)] * 2
        wide = [kind._replace(bits=256) for kind in types]
        for attempt in types, wide:
            with contextlib.suppress(Unsupported):
                return self.evaluate_as(attempt, question, numbers)
        widest = [kind._replace(precision=WIDEST) for kind in wide]
        return self.evaluate_as(widest, question, numbers)


def main() -> None:
    pyarrow.set_cpu_count(1)
    PyArrow(["name=pyarrow", f"version={pyarrow.__version__}",
             f"build={pyarrow.runtime_info().simd_level}",
             f"coefficient={WIDEST} digits", f"scales=0 {WIDEST}",
             # The type of their result has a spare digit.
             f"add,subtract,multiply.coefficient={WIDEST - 1} digits",
             f"add,subtract,multiply.scales=0 {WIDEST - 1}"], FUNCTIONS).serve()


if __name__ == "__main__":
    main()
