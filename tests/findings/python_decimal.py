from decimal import ROUND_CEILING, Context, Decimal, Underflow

print(Context(prec=7, rounding=ROUND_CEILING).power(Decimal("1.000001"), Decimal("1E-101")))
context = Context(prec=1, Emin=0)
print(context.exp(Decimal("-0.00001")), "Underflow" if context.flags[Underflow] else "no Underflow",
      sep=", ")
