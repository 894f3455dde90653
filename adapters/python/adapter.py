"""Python's decimal module, called through operators as its users call it.

With the argument `decadic`, that package takes the module's place.
"""

import functools
import importlib
import platform
import re
import sys
import time
from collections.abc import Callable
from typing import Any

IS_DECADIC = sys.argv[1:] == ["decadic"]
decimal: Any = importlib.import_module("decadic" if IS_DECADIC else "decimal")
Decimal = decimal.Decimal

EXPRESSIONS = {
    "apply": "parse(a)", "tosci": "str(a)", "toeng": "a.to_eng_string()",
    "abs": "abs(a)", "plus": "+a", "minus": "-a",
    "add": "a + b", "subtract": "a - b", "multiply": "a * b", "fma": "a.fma(b, c)",
    "divide": "a / b", "divideint": "a // b", "remainder": "a % b",
    "remaindernear": "a.remainder_near(b)", "squareroot": "a.sqrt()", "exp": "a.exp()",
    "ln": "a.ln()", "log10": "a.log10()", "power": "a ** b", "powmod": "pow(a, b, c)",
    "quantize": "a.quantize(b)", "reduce": "a.normalize()",
    "tointegral": "a.to_integral_value()", "tointegralx": "a.to_integral_exact()",
    "scaleb": "a.scaleb(b)", "logb": "a.logb()", "samequantum": "a.same_quantum(b)",
    "compare": "a.compare(b)", "comparesig": "a.compare_signal(b)", "less": "a < b",
    "comparetotal": "a.compare_total(b)", "comparetotmag": "a.compare_total_mag(b)",
    "max": "a.max(b)", "maxmag": "a.max_mag(b)", "min": "a.min(b)", "minmag": "a.min_mag(b)",
    "nextminus": "a.next_minus()", "nextplus": "a.next_plus()", "nexttoward": "a.next_toward(b)",
    "and": "a.logical_and(b)", "or": "a.logical_or(b)", "xor": "a.logical_xor(b)",
    "invert": "a.logical_invert()", "shift": "a.shift(b)", "rotate": "a.rotate(b)",
    "canonical": "a.canonical()", "copy": "a", "copyabs": "a.copy_abs()",
    "copynegate": "a.copy_negate()", "copysign": "a.copy_sign(b)", "class": "a.number_class()",
} | {
    f"is{kind}": f"a.is_{kind}()"
    for kind in "canonical finite infinite nan normal qnan signed snan subnormal zero".split()
}
CONDITIONS = {
    decimal.Clamped: "Clamped", decimal.DivisionByZero: "Division_by_zero",
    decimal.Inexact: "Inexact", decimal.InvalidOperation: "Invalid_operation",
    decimal.Overflow: "Overflow", decimal.Rounded: "Rounded", decimal.Subnormal: "Subnormal",
    decimal.Underflow: "Underflow",
}
if IS_DECADIC:
    IDENTITY = [
        "name=decadic-python", f"version={decimal.ENGINE_VERSION}",
        f"build={platform.python_implementation()} {platform.python_version()}",
    ]
else:
    IDENTITY = [
        "name=python", f"version={platform.python_version()}",
        f"build={platform.python_implementation()}, libmpdec {decimal.__libmpdec_version__}",
    ]
CLAIMS = [
    "protocol=1", *IDENTITY, "scopes=all",
    "caveat=Its times include the interpreter's, which is most of a short operation.",
    f"operations={' '.join(EXPRESSIONS)}", "roundings=all",
    f"conditions={' '.join(CONDITIONS.values())}",
    "features=all -encodings -subset -legacy_limits",
    f"max_precision={decimal.MAX_PREC}", f"max_exponent={decimal.MAX_EMAX}",
    "less.conditions=-all", *([] if IS_DECADIC else ["power.features=-correct_rounding"]),
]

context = decimal.getcontext()
context.clear_traps()


@functools.cache
def compile_pass(operation: str, arity: int, from_text: bool) -> Callable[[list[Any]], list[Any]]:
    """One pass as a list comprehension with the operator in place, so that it times no call."""
    names = "abc"[:arity]
    expression = EXPRESSIONS[operation]
    if from_text and operation != "apply":
        reader = "parse" if operation in ("tosci", "toeng") else "Decimal"
        expression = re.sub(r"\b[abc]\b", rf"{reader}(\g<0>)", expression)
    source = f"lambda cases: [{expression} for {', '.join(names)} in cases]"
    one_pass: Callable[[list[Any]], list[Any]] = eval(
        source, {"Decimal": Decimal, "parse": context.create_decimal})
    return one_pass


class Dataset:
    def __init__(self, operation: str, from_text: bool, arity: int, texts: list[str]) -> None:
        context.clear_flags()
        operands: list[Any] = texts
        if operation in ("tosci", "toeng") and not from_text:
            operands = list(map(context.create_decimal, texts))
        elif operation != "apply" and not from_text:
            operands = list(map(Decimal, texts))
        self.cases = operands if arity == 1 else list(zip(*[iter(operands)] * arity))
        self.one_pass = compile_pass(operation, arity, from_text)
        self.results: list[Any] = []

    def run(self, passes: int) -> int:
        start = time.perf_counter_ns()
        for _ in range(passes):
            self.results = self.one_pass(self.cases)
        return time.perf_counter_ns() - start


class Adapter:
    """Each public method answers the request of its name with the fields after `ok`."""

    def hello(self) -> list[str]:
        return CLAIMS

    def context(self, precision: str, rounding: str, emin: str, emax: str, clamp: str,
                *_: str) -> list[str]:
        context.prec, context.Emin, context.Emax = int(precision), int(emin), int(emax)
        context.rounding, context.clamp = f"ROUND_{rounding.upper()}", int(clamp)
        return []

    def eval(self, operation: str, *operands: str) -> list[str]:
        case = Dataset(operation, False, len(operands), list(operands))
        case.run(1)
        raised = [name for signal, name in CONDITIONS.items() if context.flags[signal]]
        return [str(case.results[0]), " ".join(raised)]

    def load(self, operation: str, scope: str, arity: str, *operands: str) -> list[str]:
        self.dataset = Dataset(operation, scope == "full_path", int(arity), list(operands))
        return []

    def run(self, passes: str) -> list[str]:
        return [str(self.dataset.run(int(passes)))]

    def dump(self) -> list[str]:
        return list(map(str, self.dataset.results))


def main() -> None:
    adapter = Adapter()
    for line in sys.stdin.buffer:
        tag, verb, *fields = line.decode(errors="replace").rstrip("\n").split("\t")
        try:
            reply = ["ok", *getattr(adapter, verb)(*fields)]
        except MemoryError:
            reply = ["error", "memory"]
        except Exception as error:
            reply = ["error", "threw", ascii(error)]
        sys.stdout.write("\t".join([tag, *reply]) + "\n")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
