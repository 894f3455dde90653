"""Sizes, leaks and exhaustion. OPERATIONS in the environment lengthens the search for leaks."""

import array
import ctypes
import gc
import os
import sys
import tracemalloc
import unittest
from collections.abc import Sequence

import decadic
from decadic import MAX_EMAX, MAX_PREC, MIN_EMIN, Context, Decimal, Inexact, localcontext
from differential_test import Side, compiled
from statements import Statements

OPERATIONS = int(os.environ.get("OPERATIONS", 300_000))
EXTRAS = [
    "decadic.from_bytes(decadic.to_bytes({}, 'dpd64', 'big'), 'dpd64', 'little')",
    "decadic.from_scaled_bytes(decadic.to_scaled_bytes({}, 9, 'big', 32), 2, 'big')",
    "decadic.divide_to_places({}, 7, 2, ROUND_UP)",
    "decadic.round_to_multiple({}, Decimal('0.05'))",
    "decadic.allocate(100, [1, {}], 2)",
    "decadic.parse_amount(str({}))",
]


class Heap(ctypes.Structure):
    """glibc's mallinfo2."""

    _fields_ = [(name, ctypes.c_size_t) for name in
                "arena ordblks smblks hblks mapped usmblks fsmblks used fordblks keepcost".split()]


def heap_bytes() -> int:
    report = ctypes.CDLL(None).mallinfo2
    report.restype = Heap
    heap = report()
    return int(heap.used + heap.mapped)


class Memory(unittest.TestCase):
    def test_a_value_of_38_digits_takes_64_bytes_at_most(self) -> None:
        texts = [str(10 ** 38 - count) for count in range(1, 10_001)]
        tracemalloc.start()
        self.addCleanup(tracemalloc.stop)
        before = heap_bytes()
        values = list(map(Decimal, texts))
        taken = tracemalloc.get_traced_memory()[0] - sys.getsizeof(values)
        tracemalloc.stop()
        self.assertLessEqual(max(taken / len(values), sys.getsizeof(values[0])), 64)
        self.assertLess(heap_bytes() - before, 2 * sys.getsizeof(values) + 300_000)

    def test_nothing_leaks(self) -> None:
        statements = Statements(2)
        kinds = statements.random.choices([*statements.kinds, statements.power], k=5000)
        sources = [kind() for kind in kinds]
        sources += [extra.format(statements.operand()) for extra in EXTRAS * 50]
        sources[::20] = [f"setcontext({statements.context()}), (other := {statements.context()})"
                         for _ in sources[::20]]
        cases = list(map(compiled, sources))
        names = Side(decadic).names | {"decadic": decadic}
        shared = [None, True, False, NotImplemented, *names.values(), *range(-5, 257)]
        self.addCleanup(decadic.setcontext, decadic.DefaultContext)

        def held_after(rounds: int) -> tuple[int, int, Sequence[int]]:
            for _ in range(rounds):
                for case in cases:
                    try:
                        eval(case, names)
                    except Exception:
                        pass
            gc.collect()
            getattr(sys, "_clear_internal_caches", sys._clear_type_cache)()
            counts = array.array("q", map(sys.getrefcount, shared))
            return sys.getallocatedblocks(), heap_bytes(), counts

        blocks, heap, references = held_after(3)
        later_blocks, later_heap, later_references = held_after(OPERATIONS // len(cases))
        # The interpreter's caches and the first reading itself account for some.
        self.assertLess(later_blocks - blocks, 50)
        self.assertLess(later_heap - heap, 100_000)
        for value, count, later in zip(shared, references, later_references):
            self.assertLess(abs(later - count), 300 if isinstance(value, int) else 10, value)

    def test_what_cannot_fit_raises_memory_error(self) -> None:
        huge = Decimal("1E+999999999999999")
        with localcontext(prec=MAX_PREC, Emax=MAX_EMAX, Emin=MIN_EMIN):
            for source in ["Decimal(1) / 3", "Decimal(2).sqrt()", "Decimal(2).ln()", "huge + 1",
                           "int(huge)", "(1 / huge).as_integer_ratio()", "format(huge, ',f')",
                           "format(Decimal(1), '0999999999999999,')", "Decimal(1).next_plus()"]:
                with self.subTest(source), self.assertRaises(MemoryError):
                    eval(source, {"Decimal": Decimal, "huge": huge})
            self.assertEqual(str(Decimal(1) / 4 + Decimal(2) ** 100), f"{2 ** 100}.25")

    def test_flags_outlive_their_context(self) -> None:
        flags = Context(flags=[Inexact]).flags
        Context(flags=[])
        self.assertTrue(flags[Inexact])


if __name__ == "__main__":
    unittest.main()
