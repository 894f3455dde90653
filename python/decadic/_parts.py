"""What Decimal.as_tuple returns."""

import collections

DecimalTuple = collections.namedtuple("DecimalTuple", "sign digits exponent")


def _reduce(parts: DecimalTuple) -> tuple[type, tuple[object, ...]]:
    from ._core import settle_home  # Here, since that module imports this one.

    settle_home()
    return type(parts), tuple(parts)


setattr(DecimalTuple, "__reduce__", _reduce)
