"""The oracle beside Python's pure decimal module, on seeded cases in contexts of every shape."""

import _pydecimal as decimal
import os
import random

from support import CommandTest

CASES = int(os.environ.get("DECADIC_ORACLE_CASES", 20_000))
UNARY = {
    "abs": "abs", "plus": "plus", "minus": "minus", "squareroot": "sqrt", "exp": "exp", "ln": "ln",
    "log10": "log10", "reduce": "normalize", "tointegral": "to_integral_value",
    "tointegralx": "to_integral_exact", "logb": "logb", "nextminus": "next_minus",
    "nextplus": "next_plus", "invert": "logical_invert", "class": "number_class",
    "apply": "create_decimal",
}
BINARY = {
    "add": "add", "subtract": "subtract", "multiply": "multiply", "divide": "divide",
    "divideint": "divide_int", "remainder": "remainder", "remaindernear": "remainder_near",
    "power": "power", "quantize": "quantize", "scaleb": "scaleb", "compare": "compare",
    "comparesig": "compare_signal", "comparetotal": "compare_total",
    "comparetotmag": "compare_total_mag", "max": "max", "maxmag": "max_mag", "min": "min",
    "minmag": "min_mag", "nexttoward": "next_toward", "and": "logical_and", "or": "logical_or",
    "xor": "logical_xor", "shift": "shift", "rotate": "rotate",
}
TERNARY = {"fma": "fma", "powmod": "power"}
OPERATIONS = [
    (name, method, arity)
    for arity, table in enumerate([UNARY, BINARY, TERNARY], 1)
    for name, method in table.items()
] + [("power", "power", 2)] * 6
ROUNDINGS = ["half_even", "half_up", "half_down", "down", "up", "ceiling", "floor", "05up"]
CONDITIONS = {
    decimal.Clamped: "Clamped", decimal.DivisionByZero: "Division_by_zero",
    decimal.Inexact: "Inexact", decimal.InvalidOperation: "Invalid_operation",
    decimal.Overflow: "Overflow", decimal.Rounded: "Rounded", decimal.Subnormal: "Subnormal",
    decimal.Underflow: "Underflow", decimal.ConversionSyntax: "Conversion_syntax",
    decimal.DivisionImpossible: "Division_impossible",
    decimal.DivisionUndefined: "Division_undefined",
}


class RecordingContext(decimal.Context):
    """Keeps the kinds of invalid operation apart, which the module's flags do not."""

    raised = set()

    def _shallow_copy(self):
        settings = self.prec, self.rounding, self.Emin, self.Emax, self.capitals, self.clamp
        return RecordingContext(*settings, traps=[])

    def _raise_error(self, condition, *arguments):
        self.raised.add(CONDITIONS[condition])
        return super()._raise_error(condition, *arguments)


def operand(rng):
    sign = rng.choice(["", "", "-"])
    shape = rng.randrange(20)
    if shape == 0:
        return sign + rng.choice(["Infinity", "NaN", "sNaN", "NaN1203", "sNaN45"])
    if shape < 5:
        return sign + str(rng.randrange(13))
    if shape < 8:
        return sign + rng.choice(["0.5", "0.25", "1.5", "0.2", "2.0", "1.00", "0.75", "10", "0.10"])
    if shape < 10:
        digits = str(rng.choice([2, 3, 5, 10, 12]) ** rng.randrange(13))
    else:
        alphabet = rng.choice(["0123456789", "01", "09", "9", "05"])
        digits = "".join(rng.choices(alphabet, k=rng.randint(1, rng.choice([3, 12, 45]))))
    return f"{sign}{digits}E{rng.choice([0, rng.randint(-4, 4), rng.randint(-50, 50)])}"


def has_unit_base(base, exponent):
    base, exponent = decimal.Decimal(base), decimal.Decimal(exponent)
    return base.is_finite() and base.copy_abs() == 1 and not exponent.is_zero()


def row(rng, number):
    name, method, arity = rng.choice(OPERATIONS)
    operands = [operand(rng) for _ in range(arity)]
    rounding = rng.choice(ROUNDINGS)
    context = RecordingContext(
        prec=rng.choice([1, 2, 3, 5, 9, 16, 34, 130]), rounding="ROUND_" + rounding.upper(),
        Emin=-rng.choice([0, 3, 40, 999]), Emax=rng.choice([0, 3, 40, 999]),
        clamp=rng.randrange(2), traps=[],
    )
    context.raised.clear()
    values = operands if name == "apply" else map(decimal.Decimal, operands)
    result = getattr(context, method)(*values)
    if name == "divideint" and "Inf" not in operands[1]:
        result = result._fix(context)  # Unlike libmpdec, the module leaves this out.
    if name == "power" and arity == 2 and has_unit_base(*operands):
        result = result._fix(context)  # Likewise.
    return (
        f"precision: {context.prec}\nrounding: {rounding}\nclamp: {context.clamp}\n"
        f"minExponent: {context.Emin}\nmaxExponent: {context.Emax}\n"
        f"r{number} {name} {' '.join(operands)} -> {result} {' '.join(context.raised)}\n"
    )


class OracleTest(CommandTest):
    def test_agrees_with_python(self):
        rng = random.Random(1)
        (self.folder / "python.decTest").write_text("".join(row(rng, n) for n in range(CASES)))
        summary = self.json("conform", "python.decTest", "--subject", "oracle")
        self.assertEqual(summary["passed"], CASES)
