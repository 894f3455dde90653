"""What the standard module lacks, judged by exact fractions and int's own bytes."""

import decimal
import math
import random
import unittest
from fractions import Fraction

import decadic
from decadic import ROUND_FLOOR, ROUND_HALF_UP, Context, Decimal, Inexact, InvalidOperation


def exact(x: Decimal) -> Fraction:
    return Fraction(*x.as_integer_ratio())


class Places(unittest.TestCase):
    def test_the_exact_result_is_rounded_once(self) -> None:
        draw = random.Random(1)
        wide = Context(prec=200)
        for _ in range(2000):
            a, b = (Decimal(f"{draw.randrange(-10 ** 40, 10 ** 40) >> draw.randrange(130) or 1}"
                            f"E-{draw.randrange(30)}") for _ in "ab")
            places = draw.randrange(-3, 20)
            unit = Fraction(10) ** -places
            for result, value in [
                (decadic.round_to_places(a, places, ROUND_FLOOR, wide), exact(a)),
                (decadic.multiply_to_places(a, b, places, ROUND_FLOOR, wide), exact(a) * exact(b)),
                (decadic.divide_to_places(a, b, places, ROUND_FLOOR, wide), exact(a) / exact(b)),
            ]:
                self.assertEqual(result, math.floor(value / unit) * unit)
                self.assertEqual(result.as_tuple().exponent, -places)

    def test_a_named_mode_is_deliberate(self) -> None:
        with decadic.localcontext(traps=[Inexact], flags=[]) as context:
            self.assertEqual(str(decadic.divide_to_places(1, 8, 2, ROUND_HALF_UP)), "0.13")
            self.assertTrue(context.flags[Inexact])
            self.assertRaises(Inexact, decadic.divide_to_places, 1, 8, 2)

    def test_bad_arguments_are_refused(self) -> None:
        self.assertRaises(TypeError, decadic.round_to_places, Decimal(1), 0.05)
        self.assertRaises(TypeError, decadic.round_to_places, 1.5, 2)
        self.assertRaises(OverflowError, decadic.round_to_places, 1, 2 ** 32 + 2)
        self.assertRaises(InvalidOperation, decadic.round_to_places, 1, 28)
        self.assertRaises(ZeroDivisionError, decadic.divide_to_places, 1, 0, 2)


class Bytes(unittest.TestCase):
    def test_encodings(self) -> None:
        x = Decimal("-7.50")
        self.assertEqual(decadic.to_bytes(x, "dpd64", "big").hex(), "a2300000000003d0")
        bid = (1 << 127 | (6176 - 2) << 113 | 750).to_bytes(16, "little")
        self.assertEqual(decadic.to_bytes(x, "bid128", "little"), bid)
        self.assertEqual(str(decadic.from_bytes(memoryview(bid), "bid128", "little")), "-7.50")
        self.assertRaises(decadic.Overflow, decadic.to_bytes, 10 ** 97, "bid32", "big")
        self.assertRaisesRegex(ValueError, "not 16", decadic.from_bytes, bid, "bid64", "big")
        self.assertRaises(ValueError, decadic.to_bytes, x, "bid16", "big")
        self.assertRaises(ValueError, decadic.to_bytes, x, "bid32", "native")

    def test_scaled_integers(self) -> None:
        data = (-10 ** 60).to_bytes(32, "little", signed=True)
        x = decadic.from_scaled_bytes(data, 58, "little")
        self.assertEqual((x, x.as_tuple().exponent), (-100, -58))
        self.assertEqual(decadic.to_scaled_bytes(-100, 58, "little", 32), data)
        self.assertEqual(decadic.to_scaled_bytes(Decimal("1.28"), 2, "big"), b"\0\x80")
        for text, size in ("1.28", 1), ("1.285", None), ("NaN", 8), ("1", -1):
            self.assertRaises(ValueError, decadic.to_scaled_bytes, Decimal(text), 2, "big", size)


class LongIntegers(unittest.TestCase):
    def test_they_convert_exactly(self) -> None:
        draw = random.Random(2)
        for bits in 200, 3000, 40_000, 150_000:
            integer = -draw.getrandbits(bits)
            x = Decimal(integer)
            self.assertEqual(str(x), str(decimal.Decimal(integer)))
            self.assertEqual((int(x), hash(x)), (integer, hash(integer)))


if __name__ == "__main__":
    unittest.main()
