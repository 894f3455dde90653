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


class Amounts(unittest.TestCase):
    def test_multiples(self) -> None:
        step = Decimal("0.05")
        for cents in range(-300, 300):
            x = Decimal(cents) / 100
            self.assertEqual(decadic.round_to_multiple(x, step),
                             round(exact(x) / exact(step)) * exact(step))
        self.assertEqual(str(decadic.round_to_multiple(Decimal("1.09"), step, ROUND_FLOOR)), "1.05")
        self.assertRaises(InvalidOperation, decadic.round_to_multiple, 1, 0)

    def test_parts_add_up_and_are_within_a_unit_of_their_shares(self) -> None:
        draw = random.Random(3)
        for _ in range(300):
            total = Decimal(draw.randrange(-10 ** 9, 10 ** 9)).scaleb(-2)
            weights = [draw.randrange(1, 1000) for _ in range(draw.randrange(1, 9))]
            parts = decadic.allocate(total, iter(weights), 2)
            self.assertEqual(sum(parts), total)
            for part, weight in zip(parts, weights, strict=True):
                self.assertLess(abs(exact(part) - exact(total) * weight / sum(weights)) * 100, 1)
        for weights in [], [0], [1, -1], [1, Decimal("1E+99999")]:
            self.assertRaises(ValueError, decadic.allocate, 1, weights, 2)
        self.assertRaises(TypeError, decadic.allocate, 1, [0.5], 2)

    def test_amounts_are_read_in_their_style(self) -> None:
        self.assertEqual(str(decadic.parse_amount(" ($1,234.50)")), "-1234.50")
        self.assertEqual(decadic.parse_amount("\u22121.234,5\xa0kr", ",", ".", "kr"), -1234.5)
        for text in "12.50", "NaN", "":
            with self.assertRaisesRegex(ValueError, f"^{text!r} is not an amount: ."):
                decadic.parse_amount(text, point=",", group=".")
        self.assertRaises(TypeError, decadic.parse_amount, b"1")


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
