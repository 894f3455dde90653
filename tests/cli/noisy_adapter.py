"""Python's decimal with three faults: it spoils every NaN, it hangs on an operand that ends in 13,
and it loses a borrow in one rare sum."""

import decimal
import sys
import time

OPERATIONS = ("add", "subtract", "multiply", "divide", "abs", "compare", "max", "remainder")
context = decimal.Context(traps=[])


def evaluate(operation: str, texts: list[str]) -> decimal.Decimal:
    operands = [decimal.Decimal(text) for text in texts]
    if any(operand.is_nan() for operand in operands):
        return decimal.Decimal(0)
    if texts[0].endswith("13"):
        time.sleep(600)
    result: decimal.Decimal = getattr(context, operation)(*operands)
    if operation == "add" and context.rounding == decimal.ROUND_DOWN:
        large, small = operands
        is_power_of_ten = large.is_finite() and sum(large.as_tuple().digits) == 1
        borrows = large.is_signed() != small.is_signed() and context.flags[decimal.Inexact]
        if is_power_of_ten and borrows and large.adjusted() - small.adjusted() == context.prec + 1:
            return context.plus(large)
    return result


def answer(verb: str, fields: list[str]) -> list[str]:
    if verb == "hello":
        return ["protocol=1", "name=noisy", "version=1", "operations=" + " ".join(OPERATIONS),
                "roundings=all", "features=nans infinities signed_zero quotient_limit"]
    if verb == "context":
        context.prec, context.rounding = int(fields[0]), "ROUND_" + fields[1].upper()
        context.Emin, context.Emax = decimal.MIN_EMIN, decimal.MAX_EMAX
        return []
    context.clear_flags()
    return [str(evaluate(fields[0], fields[1:]))]


for line in sys.stdin:
    tag, verb, *fields = line.rstrip("\n").split("\t")
    print(tag, "ok", *answer(verb, fields), sep="\t", flush=True)
