"""The kinds of column that are timed, and seeded tables of them."""

import functools
import random
from typing import Any, NamedTuple

import numpy
import pyarrow

PERIOD = 50_021  # Rows repeat too seldom for a processor to learn their branches.
GROUPS = 100


class Kind(NamedTuple):
    a: Any
    a_digits: int
    b: Any
    b_digits: int

    @property
    def places(self) -> int:
        """Of a rounded product or quotient: the larger scale, which is all that Polars offers."""
        return int(max(self.a.scale, self.b.scale))


KINDS = {
    "money": Kind(pyarrow.decimal128(15, 2), 9, pyarrow.decimal128(9, 4), 7),
    "small": Kind(pyarrow.decimal128(38, 2), 9, pyarrow.decimal128(38, 4), 7),
    "wide": Kind(pyarrow.decimal128(38, 18), 26, pyarrow.decimal128(38, 18), 21),
    "decimal256": Kind(pyarrow.decimal256(50, 20), 45, pyarrow.decimal256(24, 10), 22),
}


def decimals(kind: Any, unscaled: list[int], validity: Any = None) -> Any:
    data = b"".join(n.to_bytes(kind.byte_width, "little", signed=True) for n in unscaled)
    return pyarrow.Array.from_buffers(kind, len(unscaled), [validity, pyarrow.py_buffer(data)])


def drawn(draw: random.Random, kind: Any, digits: int, has_nulls: bool) -> Any:
    """Values of either sign and of up to two digits fewer, none zero; a tenth may be null."""
    units = [10 ** (digits - fewer) for fewer in (1, 2, 3)]
    unscaled = [draw.randrange(unit, 10 * unit) * sign for unit, sign
                in zip(draw.choices(units, k=PERIOD), draw.choices((1, -1), k=PERIOD))]
    valid = pyarrow.array([draw.random() >= 0.1 for _ in unscaled])
    return decimals(kind, unscaled, valid.buffers()[1] if has_nulls else None)


@functools.cache
def period_of(kind: Kind, has_nulls: bool) -> dict[str, Any]:
    draw = random.Random(1)
    a = drawn(draw, kind.a, kind.a_digits, has_nulls)
    return {"a": a, "b": drawn(draw, kind.b, kind.b_digits, has_nulls),
            "c": drawn(draw, kind.a, kind.a_digits, has_nulls),
            "g": pyarrow.array(numpy.random.default_rng(1).integers(GROUPS, size=PERIOD), "int32"),
            "s": a.cast("string"), "x": a.cast("string").cast("float64")}


def repeated(column: Any, rows: int) -> Any:
    """As one chunk."""
    whole, rest = divmod(rows, len(column))
    return pyarrow.concat_arrays([column] * whole + [column[:rest]])


def table_of(kind: Kind, has_nulls: bool, rows: int) -> dict[str, Any]:
    """a, b, and c of the type of a; groups g; and a as strings s and as doubles x."""
    return {name: repeated(column, rows) for name, column in period_of(kind, has_nulls).items()}
