"""Seeded Python source that reaches every method, operator, constructor and format."""

import decimal
import inspect
import random
import sys
from collections.abc import Callable

MODES = [name for name in dir(decimal) if name.startswith("ROUND_")]
SIGNALS = [signal.__name__ for signal in decimal.DefaultContext.flags]
SPECIALS = ["NaN", "-NaN", "sNaN", "-sNaN7", "NaN123", "NaN" + "9" * 45, "Inf", "-Infinity"]
ODD_OBJECTS = [
    "None", "'1'", "b'1'", "1.5", "2j", "[]", "(0, (1,), 0)", "object", "Fraction(1, 2)", "True",
    "'ROUND_UP'", "getcontext()",
]
FLOATS = ["0.0", "-0.0", "0.1", "-2.5", "1e300", "5e-324", "1e22", "math.inf", "-math.inf",
          "math.nan", "-math.nan"]
OPERATORS = ["+", "-", "*", "/", "//", "%"]
RELATIONS = ["<", "<=", "==", "!=", ">", ">="]
# Their cost grows with the exponent, in both modules.
EXPANDING = ["int({})", "round({})", "math.floor({})", "math.ceil({})", "math.trunc({})",
             "{}.as_integer_ratio()"]
UNARY = ["-{}", "+{}", "abs({})", "bool({})", "float({})", "complex({})", "str({})", "repr({})",
         "{}.real", "{}.imag", "copy.copy({})", "copy.deepcopy({})", "{}.__reduce__()[1]",
         "pickle.loads(pickle.dumps({}.as_tuple()))", "{}.__reduce_ex__(2)[1]",
         "{}.__reduce_ex__(2**31)", "{}.__reduce_ex__(2.0)"]


def public_methods(owner: type, *left_out: str) -> list[str]:
    return [name for name in dir(owner) if not name.startswith("_") and name not in left_out
            and inspect.isroutine(getattr(owner, name))]


class Statements:
    """Each of `kinds` makes one expression."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.between = self.random.randint
        self.kinds: list[Callable[[], str]] = [
            self.operator, self.relation, self.unary, self.method, self.method, self.context_method,
            self.context_method, self.constructor, self.formatted, self.modular_power, self.setting,
        ]
        self.methods = public_methods(decimal.Decimal, "as_integer_ratio")
        self.context_methods = public_methods(decimal.Context, "power")

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def maybe(self, probability: float, *choices: str) -> str:
        return self.pick(choices) if self.chance(probability) else ""

    def context(self) -> str:
        precision = self.pick([1, 2, 9, 19, 28, 28, 28, 38, 39, self.between(1, 120)])
        bound = self.pick([999999, 999999, decimal.MAX_EMAX, self.between(0, 150)])
        traps = [name for name in SIGNALS if self.chance(0.15)]
        # Before 3.14 the standard create_decimal(0) forgot to clamp to an exponent below 0.
        clamp = self.chance(0.2) and (bound >= precision - 1 or sys.version_info >= (3, 14))
        return (f"Context({precision}, {self.pick(MODES)}, {-bound}, {bound}, "
                f"{int(self.chance(0.8))}, {int(clamp)}, [], [{', '.join(traps)}])")

    def digits(self) -> str:
        length = self.pick([1, 1, 2, 3, 6, 18, 19, 20, 28, 38, 39, self.between(1, 130)])
        alphabet = self.pick(["0123456789"] * 4 + ["01", "9", "0", "05", "0009"])
        return "".join(self.random.choices(alphabet, k=length))

    def numeral(self, tame: bool = False) -> str:
        if self.chance(0.06):
            return self.pick(SPECIALS)
        exponent = self.pick([0, 0, 0, -2, self.between(-9, 3), self.between(-160, 160)])
        if not tame and self.chance(0.05):
            exponent += self.pick([999900, -999999, decimal.MAX_EMAX - 300, decimal.MIN_EMIN,
                                   decimal.MIN_ETINY + 160])
        return f"{self.maybe(0.3, '-')}{self.digits()}E{exponent}"

    def number(self, tame: bool = False) -> str:
        return f"{'Subclass' if self.chance(0.03) else 'Decimal'}('{self.numeral(tame)}')"

    def integer(self) -> str:
        edge = 2 ** self.pick([30, 31, 63, 64, 127, 128]) + self.between(-1, 1)
        size = self.pick([self.between(0, 3), self.between(0, 40), edge, int(self.digits())])
        return f"({self.maybe(0.4, '-')}{size})"

    def operand(self) -> str:
        if self.chance(0.03):
            return self.pick(ODD_OBJECTS)
        return self.integer() if self.chance(0.25) else self.number()

    def binary_float(self) -> str:
        return self.maybe(0.5, *FLOATS) or repr(self.random.uniform(-9, 9) ** self.between(-20, 20))

    def either_way(self, form: str, other: str) -> str:
        pair = [self.number(), f"({other})"]
        self.random.shuffle(pair)
        return form.format(*pair)

    def operator(self) -> str:
        form = self.pick(["divmod({}, {})", *("{} " + sign + " {}" for sign in OPERATORS)])
        return self.either_way(form, self.operand())

    def relation(self) -> str:
        if self.chance(0.2):
            twin = self.pick(["x + 0", "x.normalize()", "float(x)", "int(x)", "complex(x)",
                              "Fraction(*x.as_integer_ratio())"])
            return f"(x := {self.number(tame=True)}) {self.pick(RELATIONS)} {twin}"
        fraction = f"Fraction({self.integer()}, {int(self.digits()) + 1})"
        other = self.pick([self.operand(), self.operand(), self.binary_float(), fraction, "1 + 0j"])
        return self.either_way("{} " + self.pick(RELATIONS) + " {}", other)

    def unary(self) -> str:
        return self.pick([
            self.pick(EXPANDING).format(self.number(tame=True)),
            self.pick(UNARY).format(self.number()),
            f"round({self.number()}, {self.pick([self.integer(), self.operand(), '2'])})",
            f"(x := {self.number()}).is_qnan() or (hash(x), hash(x))",
        ])

    def argument(self, name: str) -> str:
        if self.chance(0.02):
            return self.pick(ODD_OBJECTS)
        makers: dict[str, Callable[[], str]] = {
            "context": lambda: self.pick(["None", "other"]), "f": self.binary_float,
            "rounding": lambda: self.pick(["None", *MODES]), "num": self.source,
        }
        return makers.get(name, self.operand)()

    def call(self, receiver: str, owner: type, name: str) -> str:
        arguments = []
        named = False
        for parameter in inspect.signature(getattr(owner, name)).parameters.values():
            optional = parameter.default is not parameter.empty
            if parameter.name == "self":
                continue
            if self.chance(0.5 if optional else 0.01):
                named = True
                continue
            named |= self.chance(0.01 if parameter.kind == parameter.POSITIONAL_ONLY else 0.2)
            arguments.append(f"{parameter.name}=" * named + self.argument(parameter.name))
        if self.chance(0.01):
            arguments.append("unknown=1" if named else self.pick(["None", "unknown=1"]))
        return f"{receiver}.{name}({', '.join(arguments)})"

    def method(self) -> str:
        return self.call(self.number(), decimal.Decimal, self.pick(self.methods))

    def context_method(self) -> str:
        return self.call("other", decimal.Context, self.pick(self.context_methods))

    def odd_text(self) -> str:
        text = list(self.pick([self.numeral(), "1.50", ".5e1", "12.", "infinity", "nan", "",
                               f"{self.digits()}e{self.pick('+-')}{self.digits()}"]))
        for _ in range(self.pick([0, 1, 1, 2, 3])):
            place = self.pick([0, len(text), self.between(0, len(text))])
            text.insert(place, self.pick(
                " \t\n\x1c\0_.,+-eE07x\xa0\u2003\u0663\uff17\xb2\U0001d7d8\udc80"))
        return ascii("".join(text))

    def parts(self) -> str:
        digits = [*map(int, self.digits())][:self.pick([0, 1, 200, 200, 200])]
        exponent = self.pick(["'F'", "'n'", "'N'", self.integer(), self.integer()])
        parts = [self.pick("01"), repr(self.pick([tuple, list])(digits)), exponent]
        if self.chance(0.3):
            parts[self.between(0, 2)] = self.pick([*ODD_OBJECTS, "2", "(10,)", "(-1,)", "('1',)"])
        return self.pick(["({},)", "[{}]"]).format(", ".join(parts[:self.pick([2] + [3] * 20)]))

    def source(self) -> str:
        return self.pick([self.odd_text, self.odd_text, self.parts, self.binary_float,
                          self.operand])()

    def constructor(self) -> str:
        return self.pick(["Decimal({})", "Decimal({}, other)", "Decimal(value={})", "Subclass({})",
                          "Decimal(context={})", "other.create_decimal({})"]).format(self.source())

    def formatted(self) -> str:
        spec = "".join([
            self.maybe(0.4, *"<>^=", *(fill + self.pick("<>^=") for fill in "*0{}€\0<")),
            self.maybe(0.3, *"+- "), self.maybe(0.2, "z"), self.maybe(0.05, "#"),
            self.maybe(0.2, "0"), self.maybe(0.6, str(self.between(0, 50))),
            self.maybe(0.3, *",,,,_"),
            self.maybe(0.6, f".{self.between(0, 45)}", ".2", "."), self.maybe(0.05, *",_"),
            self.maybe(0.85, *"eEfFfgGn%%"), self.maybe(0.02, *"dLx\0"),
        ])
        if "z" in spec and sys.version_info < (3, 12, 2):
            spec = spec.replace("F", "f")  # The standard module then ignored z with F.
        if self.chance(0.1):
            marks = {"decimal_point": self.pick(",\u066b"),
                     "thousands_sep": self.pick(["", ".", "\u202f"]),
                     "grouping": self.pick(["", "\3\0", "\3\2\0", "\1\4\x7f"])}
            spec = f"{self.maybe(0.5, '0')}{self.between(1, 50)}{self.pick('nf')}"
            return f"{self.number(tame=True)}.__format__({spec!r}, {marks!r})"
        return f"format({self.number(tame=True)}, {spec!r})"

    def modular_power(self) -> str:
        form = self.pick(["pow(Decimal({}), {}, {})", "other.power({}, {}, modulo={})"])
        return form.format(*(self.pick([self.integer(), self.integer(), self.number(tame=True),
                                        str(self.between(0, 99))]) for _ in range(3)))

    def power(self) -> str:
        exponent = self.pick([self.operand(), f"({self.between(-9, 40)})", "Decimal('0.5')"])
        form = self.pick(["getcontext().clear_traps() or {} ** {}",
                          "other.clear_traps() or other.power({}, {})"])
        return form.format(self.number(), exponent)

    def setting(self) -> str:
        name = self.pick("prec rounding Emin Emax capitals clamp flags traps".split())
        value = self.pick([self.integer(), self.pick(ODD_OBJECTS), self.pick(MODES), "other.traps",
                           "dict(other.traps)", f"[{self.pick(SIGNALS)}]", "{}", "[int]"])
        return self.pick([
            f"Context({name}={value})", f"setattr(other, '{name}', {value})",
            f"delattr(other, '{name}')", f"localcontext(other, {name}={value}).__enter__()",
            "other.traps == getcontext().traps", "other.flags != dict(other.traps)",
            "pickle.loads(pickle.dumps(other))", "copy.deepcopy(other)",
            f"other.flags.__setitem__({self.pick([*SIGNALS, 'int'])}, {value})",
            f"setcontext({self.pick(['BasicContext', 'ExtendedContext', 'other', value])})",
            "other.traps", "list(other.traps.items())",
        ])
