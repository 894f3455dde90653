"""Decimal arithmetic with the names and behaviour of the standard module, and more speed.

Import it in place of decimal, or call install() before anything imports that.
"""

import copyreg
import numbers
import sys

from ._core import (
    MAX_EMAX, MAX_PREC, MIN_EMIN, MIN_ETINY, ROUND_05UP, ROUND_CEILING, ROUND_DOWN, ROUND_FLOOR,
    ROUND_HALF_DOWN, ROUND_HALF_EVEN, ROUND_HALF_UP, ROUND_UP, BasicContext, Context, Decimal,
    DefaultContext, ExtendedContext, getcontext, localcontext, setcontext,
)
from ._core import (  # noqa: F401
    ENGINE_VERSION as ENGINE_VERSION,
    allocate as allocate,
    divide_to_places as divide_to_places,
    from_bytes as from_bytes,
    from_scaled_bytes as from_scaled_bytes,
    multiply_to_places as multiply_to_places,
    parse_amount as parse_amount,
    round_to_multiple as round_to_multiple,
    round_to_places as round_to_places,
    to_bytes as to_bytes,
    to_scaled_bytes as to_scaled_bytes,
)
from ._core import settle_home as _settle_home
from ._install import WatchedNames as _WatchedNames
from ._install import install as install  # noqa: F401
from ._parts import DecimalTuple
from ._signals import (
    Clamped, ConversionSyntax, DecimalException, DivisionByZero, DivisionImpossible,
    DivisionUndefined, FloatOperation, Inexact, InvalidContext, InvalidOperation, Overflow, Rounded,
    Subnormal, Underflow,
)

# The standard names alone, since decimal.py takes these from whatever stands in for _decimal.
__all__ = [
    "BasicContext", "Clamped", "Context", "ConversionSyntax", "Decimal", "DecimalException",
    "DecimalTuple", "DefaultContext", "DivisionByZero", "DivisionImpossible", "DivisionUndefined",
    "ExtendedContext", "FloatOperation", "HAVE_CONTEXTVAR", "HAVE_THREADS", "Inexact",
    "InvalidContext", "InvalidOperation", "MAX_EMAX", "MAX_PREC", "MIN_EMIN", "MIN_ETINY",
    "Overflow", "ROUND_05UP", "ROUND_CEILING", "ROUND_DOWN", "ROUND_FLOOR", "ROUND_HALF_DOWN",
    "ROUND_HALF_EVEN", "ROUND_HALF_UP", "ROUND_UP", "Rounded", "Subnormal", "Underflow",
    "getcontext", "localcontext", "setcontext",
]

if sys.version_info >= (3, 14):
    from ._core import IEEE_CONTEXT_MAX_BITS, IEEEContext

    __all__ += ["IEEEContext", "IEEE_CONTEXT_MAX_BITS"]

globals()["__all__"] = _WatchedNames(__all__)

HAVE_CONTEXTVAR = True
HAVE_THREADS = True

# As in the standard module: the specification's version, and that of the library whose behaviour
# is matched. ENGINE_VERSION is the package's own.
__version__ = "1.70"
__libmpdec_version__ = "2.5.1"

numbers.Number.register(Decimal)
copyreg.pickle(Decimal, Decimal.__reduce__)  # Spares pickle a search for it in each number.
_settle_home()
del copyreg, numbers, sys
