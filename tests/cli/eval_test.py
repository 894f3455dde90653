"""decadic eval."""

from check_test import FLAWED
from support import CommandTest


class EvalTest(CommandTest):
    def test_the_engine_stands_beside_the_oracle(self):
        self.assertEqual(
            self.decadic("eval", "sqrt(2) * 1.10 - 1/3", "--precision", 9).stdout,
            "oracle   1.22230159  Inexact Rounded\n"
            "decadic  1.22230159  Inexact Rounded\n",
        )

    def test_the_context_is_set(self):
        def result(*arguments):
            return self.json("eval", *arguments)["results"][1]["result"]

        self.assertEqual(result("-2/3", "--precision", 3, "--rounding", "CEILING"), "-0.666")
        self.assertEqual(result("10^10", "--emax", 9), "Infinity")
        self.assertEqual(result("-sqrt(4)", "--subject", "decadic"), "-2")
        self.assertEqual(result("-(1 + 2)", "--precision", 3), "-3")

    def test_a_wrong_digit_is_marked_and_its_step_named(self):
        arguments = ("eval", "1 + 12.45 * 2", "--precision", 3, "--subjects", FLAWED)
        oracle, subject, mark, step, cause = self.decadic(*arguments, status=1).stdout.splitlines()
        self.assertIn(" 25.9 ", oracle)
        self.assertEqual(mark.index("^"), subject.index(" 25.8") + 4)
        self.assertEqual(step, "  multiply 12.45 2 -> 24.8  Inexact")
        self.assertEqual(cause, "    wrong value; expected 24.9  Rounded")
        row = self.json(*arguments, status=1)["results"][1]
        self.assertEqual((row["first_difference"], row["wrong_step"]["kind"]), (3, "wrong value"))

    def test_a_missing_operation_is_no_fault(self):
        done = self.decadic("eval", "ln(2)", "--subjects", FLAWED)
        self.assertIn("no answer: ln needs what it does not claim: operation", done.stdout)

    def test_a_context_that_the_library_has_is_named(self):
        narrow = FLAWED + " 'divide.roundings=-all half_up' max_precision=9"
        text = self.decadic("eval", "1/3", "--subjects", narrow).stdout
        self.assertIn("; try --precision 9 --rounding half_up\n", text)

    def test_a_syntax_error_points_at_its_column(self):
        self.assertEqual(
            self.decadic("eval", "2 * (3 + )", status=2).stderr,
            "decadic: column 10: expected a number, a function or '('\n"
            "  2 * (3 + )\n"
            "           ^\n",
        )

    def test_the_deadline_holds_for_the_oracle(self):
        done = self.decadic("eval", "ln(3)", "--precision", 9_999_999, "--timeout", 0.3, status=2)
        self.assertIn("the oracle has no answer: no reply within 0.3 s", done.stderr)

    def test_what_is_too_large_is_refused(self):
        self.assertIn("nested over 1000", self.decadic("eval", "(" * 50_000, status=2).stderr)
        endless = self.decadic("eval", "1/3", "--precision", 999_999_999, status=2)
        self.assertIn("the oracle has no answer", endless.stderr)
