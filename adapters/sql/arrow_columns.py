"""Arrow columns from the protocol's text, and back. No engine's own conversion takes part."""

import decimal
import re
from typing import Any, NamedTuple

from sql_adapter import Unsupported  # First, as it finds the packages.

import pyarrow

NULL = "null"
EXACT = decimal.Context(prec=decimal.MAX_PREC, traps=[decimal.Inexact, decimal.InvalidOperation])


class Type(NamedTuple):
    bits: int
    precision: int
    scale: int

    @property
    def whole_digits(self) -> int:
        return self.precision - self.scale

    def in_arrow(self) -> Any:
        return getattr(pyarrow, f"decimal{self.bits}")(self.precision, self.scale)


def type_named(name: str) -> Type:
    """Reads `decimal128(15,2)`."""
    return Type(*map(int, re.findall(r"\d+", name)))


def narrowest_type(text: str) -> Type:
    """Of at least 128 bits."""
    _, digits, exponent = decimal.Decimal(text).as_tuple()
    scale = max(-int(exponent), 0)
    whole_digits = max(len(digits) + int(exponent), 0) if any(digits) else 0
    precision = max(whole_digits + scale, 1)
    return Type(128 if precision <= 38 else 256, precision, scale)


def common_type(types: list[Type], widest: int) -> Type:
    scale = max(kind.scale for kind in types)
    precision = max(kind.whole_digits for kind in types) + scale
    if precision > widest:
        raise Unsupported("no decimal type holds both operands")
    return Type(128 if precision <= 38 else 256, precision, scale)


def column_of(kind: Any, texts: list[str], buffers: list[bytes]) -> Any:
    # `pyarrow.array` would import pandas, which takes longer than all the rest of a start.
    present = "".join("0" if text == NULL else "1" for text in reversed(texts))
    validity = int(present, 2).to_bytes((len(texts) + 7) // 8, "little")
    return pyarrow.Array.from_buffers(kind, len(texts), [
        pyarrow.py_buffer(validity) if NULL in texts else None, *map(pyarrow.py_buffer, buffers)])


def numbers_in(kind: Type, texts: list[str]) -> Any:
    integers = (0 if text == NULL else int(decimal.Decimal(text).scaleb(kind.scale, EXACT))
                for text in texts)
    values = b"".join(value.to_bytes(kind.bits // 8, "little", signed=True) for value in integers)
    return column_of(kind.in_arrow(), texts, [values])


def strings_in(texts: list[str]) -> Any:
    strings = [b"" if text == NULL else text.encode() for text in texts]
    offsets, end = [bytes(4)], 0
    for string in strings:
        end += len(string)
        offsets.append(end.to_bytes(4, "little"))
    return column_of(pyarrow.string(), texts, [b"".join(offsets), b"".join(strings)])


def repeated(column: Any, rows: int) -> Any:
    """In one piece of memory."""
    times, rest = divmod(rows, len(column))
    return pyarrow.concat_arrays([column] * times + [column[:rest]])


def texts_of(column: Any) -> list[str]:
    if not pyarrow.types.is_decimal(column.type):
        return [NULL if value is None else str(value) for value in column.to_pylist()]
    width, exponent = column.type.byte_width, -column.type.scale
    values = column.buffers()[1].slice(column.offset * width, len(column) * width).to_pybytes()
    return [
        f"{int.from_bytes(values[at:at + width], 'little', signed=True)}E{exponent}"
        if is_valid else NULL
        for at, is_valid in zip(range(0, len(values), width), column.is_valid().to_pylist())]


def distinct_results(column: Any, cases: int) -> list[str]:
    """For each case, what its rows hold: one result, or several with blanks between them."""
    if column[cases:].equals(column[:len(column) - cases]):
        return texts_of(column[:cases])
    results = [dict[str, None]() for _ in range(cases)]
    for start in range(0, len(column), cases):
        part = column[start:start + cases]
        if start == 0 or not part.equals(column[:len(part)]):
            for seen, text in zip(results, texts_of(part)):
                seen[text] = None
    return [" ".join(seen) for seen in results]
