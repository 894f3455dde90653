"""The package beside the standard module. SEED and CASES in the environment widen the search."""

import copy
import decimal
import fractions
import math
import os
import pickle
import unittest
from types import CodeType, ModuleType
from typing import Any

import decadic
from statements import Statements

SEED = int(os.environ.get("SEED", 1))
CASES = int(os.environ.get("CASES", 20_000))


class Side:
    """One module's names, in which statements run."""

    def __init__(self, module: ModuleType) -> None:
        self.module = module
        self.names: dict[str, Any] = {name: getattr(module, name) for name in decadic.__all__}
        self.names |= {"Subclass": type("Subclass", (module.Decimal,), {}), "copy": copy,
                       "Fraction": fractions.Fraction, "math": math, "pickle": pickle}

    def outcome(self, contexts: CodeType, statement: CodeType) -> tuple[str, str]:
        """The result or the error, and both contexts afterwards."""
        current, self.names["other"] = eval(contexts, self.names)
        self.module.setcontext(current)
        try:
            value = eval(statement, self.names)
            result = f"{type(value).__name__} {value!r}"
        except self.module.DecimalException as signal:
            result = repr(signal)
        except Exception as error:
            result = type(error).__name__
        after = repr((self.module.getcontext(), self.names["other"]))
        return result.replace("decadic.", "decimal."), after


def compiled(source: str) -> CodeType:
    return compile(source, "<statement>", "eval")


class Differential(unittest.TestCase):
    def setUp(self) -> None:
        self.statements = Statements(SEED)
        self.ours, self.standard = Side(decadic), Side(decimal)
        for module in decadic, decimal:
            self.addCleanup(module.setcontext, module.DefaultContext)

    def differences(self, sources: list[str], fixed: str = "") -> list[tuple[str, str, Any, Any]]:
        found = []
        for index, source in enumerate(sources):
            if index % 10 == 0:
                contexts = fixed or f"{self.statements.context()}, {self.statements.context()}"
                settings = compiled(contexts)
            code = compiled(source)
            ours, standard = (side.outcome(settings, code) for side in (self.ours, self.standard))
            if ours != standard:
                found.append((source, contexts, ours, standard))
        return found

    def assert_none(self, differences: list[tuple[str, str, Any, Any]]) -> None:
        shortest = sorted(differences, key=lambda difference: len(difference[0]))[:10]
        self.assertEqual(len(differences), 0, "".join(
            f"\n\n{source}\n  under {contexts}\n  ours     {ours}\n  standard {standard}"
            for source, contexts, ours, standard in shortest))

    def test_everything_but_power_agrees(self) -> None:
        kinds = self.statements.random.choices(self.statements.kinds, k=CASES)
        self.assert_none(self.differences([kind() for kind in kinds]))

    def test_the_shortcuts_for_everyday_numbers_agree(self) -> None:
        """Most apply only while no context is narrower than the default."""
        texts = ["0", "-0.00", "12.50", "12.51", "-12.50", "0.0000012", "1.2E-7", "-1E-7", "7E+2",
                 "1E-999999", "1E-63", "3E-64", f"{2 ** 63 - 1}", f"-{2 ** 63}", f"{2 ** 64 - 1}",
                 "9" * 28, "9" * 29, "9" * 38, "9" * 39, "1E+999999", "NaN", "-Inf"]
        numbers = [f"Decimal('{text}')" for text in texts]
        forms = ["-{}", "+{}", "abs({})", "hash({} * 1) if {}.is_finite() else 0", "str({})",
                 "{}.to_eng_string()", "{}.adjusted() > 99 or int({})", "hash({}.as_tuple())",
                 "Decimal(tuple({}.as_tuple()))",
                 "[format({}, spec) for spec in ('.2e', '.2e', '', 'é>9')]",
                 "[{} == Fraction(25, 2) for _ in 'ab']"]
        sources = [form.replace("{}", x) for form in forms for x in numbers]
        sources += [f"{x} {operator} {y}" for operator in ("+", "<", ">=", "==")
                    for x in numbers for y in numbers]
        for settings in "", "rounding=ROUND_FLOOR, capitals=0", "prec=40", "prec=3, Emin=-9":
            self.assert_none(self.differences(sources, f"Context({settings}), None"))

    def test_power_differs_only_in_its_last_digit(self) -> None:
        def is_neighbour(ours: tuple[str, str], standard: tuple[str, str]) -> bool:
            # The standard module also rounds a far underflow to zero in every mode, as Clamped.
            flags = {outcome[1].replace("Clamped, ", "") for outcome in (ours, standard)}
            if len(flags) != 1 or not ours[0][:8] == standard[0][:8] == "Decimal ":
                return False
            a, b = (eval(outcome[0][8:], vars(decimal)) for outcome in (ours, standard))
            widest = decimal.Context(decimal.MAX_PREC, None, decimal.MIN_EMIN, decimal.MAX_EMAX)
            return bool(widest.subtract(a, b).as_tuple().digits == (1,)
                        or ours[0] == standard[0] and "Underflow" in ours[1])

        found = self.differences([self.statements.power() for _ in range(CASES // 10)])
        self.assert_none([each for each in found if not is_neighbour(*each[2:])])

    def test_the_names_are_the_same(self) -> None:
        def public(owner: object) -> set[str]:
            return {name for name in dir(owner) if not name.startswith("_")}

        self.assertEqual(set(decadic.__all__), public(decimal))
        self.assertEqual(public(decadic.Decimal), public(decimal.Decimal))
        self.assertEqual(public(decadic.Context()) - {"flags", "traps"}, public(decimal.Context))
        for name in decadic.__all__:
            ours, standard = getattr(decadic, name), getattr(decimal, name)
            if isinstance(standard, type):
                self.assertEqual(*([base.__name__ for base in each.__mro__]
                                   for each in (ours, standard)))
            elif not callable(standard):
                self.assertEqual(repr(ours), repr(standard))


if __name__ == "__main__":
    unittest.main()
