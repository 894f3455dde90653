"""Taking the standard module's place, and living beside it."""

import decimal
import os
import pickle
import subprocess
import sys
import tempfile
import textwrap
import unittest
from pathlib import Path

import decadic


class Install(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def python(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run([sys.executable, *arguments], capture_output=True, text=True,
                              cwd=self.folder)

    def output(self, source: str) -> str:
        run = self.python("-c", textwrap.dedent(source))
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout.strip()

    def test_the_standard_library_then_uses_the_package(self) -> None:
        self.assertEqual(self.output("""
            import decadic
            decadic.install()
            decadic.install()
            import decimal, fractions, json, sqlite3, statistics
            assert decimal is decadic
            prices = json.loads("[19.90, 0.10, 1e2]", parse_float=decimal.Decimal)
            sqlite3.register_adapter(decimal.Decimal, str)
            sqlite3.register_converter("money", lambda text: decimal.Decimal(text.decode()))
            database = sqlite3.connect(":memory:", detect_types=sqlite3.PARSE_COLNAMES)
            [(back,)] = database.execute('SELECT ? AS "price [money]"', prices[:1])
            print(repr(back), statistics.mean(prices), fractions.Fraction(back))
            """), "Decimal('19.90') 40 199/10")

    def test_the_first_number_fixes_the_context(self) -> None:
        self.assertEqual(self.output("""
            from decadic import *
            x = Decimal(1)
            DefaultContext.prec = 5
            print(getcontext().prec)
            """), "28")

    def test_it_refuses_once_the_standard_module_is_in_use(self) -> None:
        with self.assertRaisesRegex(RuntimeError, "imported already"):
            decadic.install()
        self.assertIs(sys.modules["decimal"], decimal)

    def test_pickles_load_without_the_package(self) -> None:
        for adoption in "decadic.install()", "sys.modules['_decimal'] = decadic":
            pickled = bytes.fromhex(self.output(f"""
                import decadic, pickle, sys
                {adoption}
                from decimal import *
                assert Decimal.__module__ == Inexact.__module__ == "decimal"
                x = Decimal("1.50")
                print(pickle.dumps([x, x.as_tuple(), Context(5), Inexact("why")]).hex())
                """))
            self.assertNotIn(b"decadic", pickled)
            x, parts, context, signal = pickle.loads(pickled)
            self.assertEqual((type(x), str(x), parts), (decimal.Decimal, "1.50", x.as_tuple()))
            self.assertEqual((context.prec, type(signal)), (5, decimal.Inexact))

    def test_a_script_or_module_runs_unchanged(self) -> None:
        (self.folder / "app").mkdir()
        (self.folder / "app/beside.py").write_text("import decimal\n")
        (self.folder / "app/script.py").write_text(
            "import beside, sys\nprint(__name__, beside.decimal.__name__, sys.argv)\nsys.exit(3)\n")
        run = self.python("-m", "decadic", "app/script.py", "-m", "--", "--help")
        self.assertEqual((run.returncode, run.stdout.strip()),
                         (3, "__main__ decadic ['app/script.py', '-m', '--', '--help']"))
        (self.folder / "tool.py").write_text(
            "import decimal, sys\nprint(decimal.__name__, sys.argv[1:])\n")
        run = self.python("-m", "decadic", "-m", "tool", "-h")
        self.assertEqual(run.stdout, "decadic ['-h']\n")

    def test_a_program_sees_what_python_shows_it_until_the_end(self) -> None:
        (self.folder / "app").mkdir()
        (self.folder / "app/__main__.py").write_text(textwrap.dedent("""
            import atexit, pickle, sys
            class Row: ...
            atexit.register(lambda: print(pickle.dumps(Row()), __package__, sys.argv, sys.path[0]))
            """))
        for program in ["app/__main__.py"], ["app"], ["-m", "app"]:
            plain, ours = self.python(*program), self.python("-m", "decadic", *program)
            self.assertIn("Row", plain.stdout)
            self.assertEqual((ours.stdout, ours.stderr), (plain.stdout, ""))

    def test_a_missing_program_is_named(self) -> None:
        for arguments, message in [([], "name a script"), (["absent.py"], "absent.py"),
                                   (["-m", "absent"], "absent"), (["."], "no code")]:
            run = self.python("-m", "decadic", *arguments)
            self.assertEqual(run.returncode, 2)
            self.assertIn(message, run.stderr)

    def test_n_follows_the_locale(self) -> None:
        subprocess.run(["localedef", "-i", "fr_FR", "-f", "UTF-8", self.folder / "fr"], check=True)
        self.assertEqual(self.output(f"""
            import decadic, locale, os
            os.environ["LOCPATH"] = {os.fspath(self.folder)!r}
            locale.setlocale(locale.LC_ALL, "fr")
            print(ascii(format(decadic.Decimal("1234567.5"), "*>12n")))
            """), r"'*1\u202f234\u202f567,5'")


class BesideTheStandardModule(unittest.TestCase):
    def test_its_numbers_are_accepted(self) -> None:
        theirs, ours = decimal.Decimal("1.50"), decadic.Decimal("1.5")
        for result in theirs + ours, ours + theirs, decadic.Decimal(theirs) * 2:
            self.assertEqual((type(result), str(result)), (decadic.Decimal, "3.00"))
        self.assertTrue(theirs == ours and ours == theirs and theirs < ours + 1)
        self.assertEqual({theirs: "found"}[ours], "found")
        self.assertEqual(str(ours.quantize(theirs)), "1.50")
        for text in "-sNaN12", "-0E-1999999999999999997", "9" * 90:
            self.assertEqual(str(decadic.Decimal(decimal.Decimal(text))), text)

    def test_pickles_name_the_package(self) -> None:
        x = decadic.Decimal("1.50")
        for value in x, x.as_tuple(), decadic.Context(), decadic.Inexact():
            self.assertIs(type(pickle.loads(pickle.dumps(value))), type(value))

    def test_a_subclass_chooses_its_pickle(self) -> None:
        class Reduced(decadic.Decimal):
            def __reduce__(self):
                return int, ("7",)

        class Mixin:
            def __reduce_ex__(self, protocol):
                return int, ("8",)

        class Mixed(decadic.Decimal, Mixin):
            pass

        for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
            pickled = pickle.dumps([Reduced(1), Mixed(2), decadic.Decimal("3.0")], protocol)
            self.assertEqual(repr(pickle.loads(pickled)), "[7, 8, Decimal('3.0')]")


if __name__ == "__main__":
    unittest.main()
