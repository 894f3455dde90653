"""The signals. One that a context traps is raised with a list of all those trapped."""


class DecimalException(ArithmeticError):
    """The base of every signal."""


class Clamped(DecimalException):
    """An exponent was changed to fit the context."""


class Rounded(DecimalException):
    """Digits were dropped, even if all were zeros."""


class Inexact(DecimalException):
    """Digits other than zeros were dropped."""


class Subnormal(DecimalException):
    """A result was below 10 ** Emin in size before rounding."""


class Underflow(Inexact, Rounded, Subnormal):
    """A result was both subnormal and inexact."""


class Overflow(Inexact, Rounded):
    """A result's adjusted exponent was above Emax."""


class DivisionByZero(DecimalException, ZeroDivisionError):
    """A finite number other than zero was divided by zero."""


class FloatOperation(DecimalException, TypeError):
    """A float was converted to a Decimal, or compared with one."""


class InvalidOperation(DecimalException):
    """An operation has no meaningful result; untrapped, it gives a NaN."""


class ConversionSyntax(InvalidOperation):
    """A text is not a number."""


class DivisionImpossible(InvalidOperation):
    """An integer quotient has more digits than the precision."""


class DivisionUndefined(InvalidOperation, ZeroDivisionError):
    """Zero was divided by zero."""


class InvalidContext(InvalidOperation):
    """A context has settings that an operation cannot use."""
