"""What is timed: source that runs unchanged on either module's names."""

SETUP = """
import csv, io, json, math, pickle, random
from fractions import Fraction

draw = random.Random(1)
a, b, c = Decimal("1234.56"), Decimal("78.9"), Decimal("0.0825")
p, q = a / b, b / c / 7
cent = Decimal("0.01")
texts = [f"{draw.randrange(10 ** draw.randrange(2, 9)) / 100:.2f}" for _ in range(1000)]
amounts = [Decimal(text) for text in texts]
table = {amount: None for amount in amounts}
third, context = Fraction(1, 3), getcontext()
lines = [(amount, draw.randrange(1, 20), Decimal(draw.randrange(30)) / 100) for amount in amounts]
sheet = "".join(f"{draw.randrange(20)},{text}\\n" for text in texts)
document = f"[{','.join(texts)}]"

def refused(text):
    try:
        return Decimal(text)
    except InvalidOperation:
        return None

def in_local_context():
    with localcontext(prec=10):
        return a / b

def billing():
    total = Decimal(0)
    for price, quantity, discount in lines:
        net = (price * quantity * (1 - discount)).quantize(cent, rounding=ROUND_HALF_UP)
        total += net + (net * c).quantize(cent, rounding=ROUND_HALF_UP)
    return total

def loan():
    balance, rate = Decimal(250000), Decimal("0.0475") / 12
    payment = (balance * rate / (1 - (1 + rate) ** -360)).quantize(cent)
    schedule = []
    for _ in range(360):
        interest = (balance * rate).quantize(cent)
        balance -= payment - interest
        schedule.append((interest, balance))
    return schedule

def csv_total():
    return sum(Decimal(amount) for _, amount in csv.reader(io.StringIO(sheet)))
"""

# a, b and c are amounts, and p and q have 28 digits.
STATEMENTS = [
    "a + b", "a - b", "a * b", "a < b", "sum(amounts)", "p + q", "p - q", "p * q", "p < q",
    "a / b", "p / q", "a // b", "a % b", "divmod(a, b)", "a * 3", "1 - c", "a == b", "a > 0",
    "a < 0.5", "a < third", "-a", "abs(a)", "a ** 2", "(1 + c) ** 30", "p.sqrt()", "a.fma(b, c)",
    "a.quantize(cent)", "p.quantize(cent, rounding=ROUND_HALF_UP)", "round(p, 2)", "round(p)",
    "p.to_integral_value()", "a.normalize()", "a.scaleb(2)", "a.max(b)", "context.add(a, b)",
    "Decimal('1234.56')", "Decimal('15.64714828897338403041825095')", "Decimal(1234)",
    "Decimal(0.1)", "Decimal((0, (1, 2, 3), -2))", "context.create_decimal('1234.56')",
    "refused('n/a')", "str(a)", "str(p)", "repr(a)", "f'{a:,.2f}'", "f'{p:.6f}'", "int(a)",
    "float(a)", "float(p)", "math.floor(a)", "hash(a + b)", "a + b in table", "a.as_tuple()",
    "a.as_integer_ratio()", "sorted(amounts)", "max(amounts)", "in_local_context()",
    "json.loads(document, parse_float=Decimal)", "pickle.dumps(amounts)",
]
# Beside these the module does next to nothing, and the interpreter's own work is what is timed.
TRIVIAL = ["bool(a)", "a.is_nan()", "hash(a)", "getcontext()"]
PROGRAMS = ["billing()", "loan()", "csv_total()"]
# Also timed on operands whose operators do nothing, and after IDLE_SETUP.
BOUNDED = ["a + b", "a * b", "a < b", "p + q", "p * q", "p < q", "csv_total()",
           "refused('n/a')"]
IDLE_SETUP = """
Decimal = len

def refused(text):
    try:
        raise InvalidOperation([ConversionSyntax])
    except InvalidOperation:
        return None
"""

LONG_SETUP = """
import random

draw = random.Random(2)
setcontext(Context(prec={digits}, Emax=MAX_EMAX))
text, other = ("7." + "".join(draw.choices("0123456789", k={digits} - 1)) for _ in "xy")
x, y = Decimal(text), Decimal(other)
whole = x.scaleb({digits} - 1)
integer = int(whole)
"""
LONG_DIGITS = [100, 3000, 100_000]
LONG_STATEMENTS = ["x + y", "x * y", "x / y", "Decimal(text)", "str(x)", "int(whole)",
                   "Decimal(integer)"]

AMOUNT_SETUP = """
from decadic import allocate, from_scaled_bytes, parse_amount, round_to_multiple, to_scaled_bytes

setcontext(Context(prec=2 * {digits}))
x = Decimal(("7314159265" * {digits})[:{digits}]).scaleb(-2)
text, step, weights = f"{{x:,}}", Decimal("0.05"), [Decimal(3), Decimal(2), Decimal(2)]
data = to_scaled_bytes(x, 2, "big")
"""
# The standard module has none of these.
AMOUNT_DIGITS = [7, 18, 36, 100, 10_000]
AMOUNT_STATEMENTS = ["round_to_multiple(x, step, ROUND_HALF_UP)", "allocate(x, weights, 2)",
                     "parse_amount(text)", "to_scaled_bytes(x, 2, 'big')",
                     "from_scaled_bytes(data, 2, 'big')"]
