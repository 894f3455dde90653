"""Binds the shared library as another language would, and compares it with Python's decimal."""
import _pydecimal as decimal
import ctypes
import itertools
import os
import random
import re
import shutil
import tempfile
import unittest

LIBRARY = ctypes.CDLL(os.environ["DECADIC_SHARED_LIBRARY"])
LIBRARY.decadic_number_class.restype = ctypes.c_char_p
MODES = ["HALF_EVEN", "HALF_UP", "HALF_DOWN", "DOWN", "UP", "CEILING", "FLOOR", "05UP"]
NUMBERS = ["1101", "3", "-2.50", "2.5", "-0", "1" * 45, "1E-100", "-Infinity", "NaN5", "sNaN"]

# Our names, by the number of operands; after a colon, Python's if it differs.
OPERATIONS = {
    1: """abs plus minus sqrt exp ln log10 to_integral_exact to_integral reduce:normalize logb
          next_minus next_plus invert:logical_invert canonical copy:copy_decimal copy_abs
          copy_negate""",
    2: """add subtract multiply divide divide_integer:divide_int remainder remainder_near power
          quantize scaleb compare compare_signal compare_total
          compare_total_magnitude:compare_total_mag max max_magnitude:max_mag min
          min_magnitude:min_mag next_toward logical_and logical_or logical_xor shift rotate
          copy_sign""",
    3: "fma power_mod:power",
}
CONDITIONS = ["Rounded", "Inexact", "Clamped", "Subnormal", "Underflow", "Overflow",
              "DivisionByZero", "InvalidOperation"]


class Settings(ctypes.Structure):
    _fields_ = [("precision", ctypes.c_int64), ("rounding", ctypes.c_int),
                ("emin", ctypes.c_int64), ("emax", ctypes.c_int64), ("clamp", ctypes.c_bool),
                ("extended", ctypes.c_bool), ("traps", ctypes.c_uint32),
                ("legacy_limits", ctypes.c_bool)]


def function(name):
    return getattr(LIBRARY, "decadic_" + name)


class BindingTest(unittest.TestCase):
    def setUp(self):
        self.context = ctypes.c_void_p()
        settings = Settings(precision=9, emin=-99, emax=99, extended=True)
        self.call("context_new", ctypes.byref(self.context), ctypes.byref(settings))
        self.addCleanup(function("context_free"), self.context)
        self.python = decimal.Context(prec=9, Emin=-99, Emax=99, traps=[])

    def call(self, name, *arguments):
        self.assertEqual(function(name)(*arguments), 0, name)

    def number(self, text):
        x = (ctypes.c_uint64 * 4)()
        self.call("from_string", x, text.encode())
        self.addCleanup(function("clear"), x)
        return x

    def text(self, x, name="to_string", *options):
        buffer = ctypes.create_string_buffer(300)
        self.call(name, buffer, ctypes.c_size_t(len(buffer)), None, x, *options)
        return buffer.value.decode()

    def compare(self, ours, theirs, operands):
        result = self.number("0")
        function("clear_flags")(self.context)
        self.python.clear_flags()
        self.call(ours, result, *map(self.number, operands), self.context)
        expected = getattr(self.python, theirs)(*map(decimal.Decimal, operands))
        flags = sum(self.python.flags[getattr(decimal, name)] << bit
                    for bit, name in enumerate(CONDITIONS))
        self.assertEqual((self.text(result), function("flags")(self.context) & 0xFF),
                         (str(expected), flags), (ours, operands))

    def test_a_process_loads_many_copies(self):
        with tempfile.TemporaryDirectory() as folder:
            for index in range(40):
                path = shutil.copy(os.environ["DECADIC_SHARED_LIBRARY"], f"{folder}/{index}.so")
                copy, value = ctypes.CDLL(path), (ctypes.c_uint64 * 4)()
                self.assertEqual(copy.decadic_from_string(value, b"7" * 60), 0)
                copy.decadic_clear(value)

    def test_operations(self):
        for arity, names in OPERATIONS.items():
            numbers = NUMBERS if arity < 3 else NUMBERS[:4]
            for name in names.split():
                for operands in itertools.product(numbers, repeat=arity):
                    self.compare(name.split(":")[0], name.split(":")[-1], operands)

    def test_operations_that_python_lacks(self):
        x = self.number("1.500")
        self.call("trim", x, x, self.context)
        self.assertEqual(self.text(x), "1.5")
        self.call("rescale", x, x, self.number("-2"), self.context)
        self.assertEqual(self.text(x), "1.50")

    def test_questions(self):
        kinds = "finite infinite nan qnan snan signed zero canonical normal subnormal"
        for text in NUMBERS:
            x, theirs = self.number(text), decimal.Decimal(text)
            for name in ("is_" + kind for kind in kinds.split()):
                function(name).restype = ctypes.c_bool
                self.assertEqual(function(name)(x, self.context),
                                 getattr(self.python, name)(theirs), (name, text))
            self.assertEqual(function("number_class")(x, self.context).decode(),
                             self.python.number_class(theirs))
            self.assertEqual(self.text(x, "to_engineering_string"), theirs.to_eng_string())

    def test_formats(self):
        draw = random.Random(1)
        for _ in range(5000):
            digits = "".join(draw.choices("0599", k=draw.choice([1, 2, 3, 7, 20, 45])))
            text = f"{draw.choice('+-')}{digits}E{draw.randint(-25, 8)}"
            align, zero = draw.choice([("", ""), ("", "0"), ("<", ""), ("*^", ""), ("_=", "")])
            spec = "".join([align, draw.choice(["", "+", " "]), draw.choice(["", "z"]), zero,
                            str(draw.randint(1, 30)), draw.choice(["", ","]),
                            draw.choice(["", ".0", ".2", ".9"]), draw.choice("eEfFgG%")])
            mode = draw.randrange(len(MODES))
            value = decimal.Decimal(text)
            if value == 0 and (places := re.search(r"\.(\d)[eE]", spec)):
                # Python adds the places to a zero's exponent, where the engine writes 0.
                value = decimal.Decimal(f"{text[0]}0E-{places[1]}")
            with decimal.localcontext(rounding="ROUND_" + MODES[mode]):
                expected = format(value, spec)
            self.assertEqual(self.text(self.number(text), "format", spec.encode(), mode),
                             expected, (text, spec))


if __name__ == "__main__":
    unittest.main()
