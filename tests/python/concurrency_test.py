import asyncio
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor

from decadic import Decimal, DefaultContext, Inexact, getcontext, localcontext

PRECISIONS = [5, 28, 38, 60, 500]


def third(precision: int) -> str:
    return "0." + "3" * precision


class Contexts(unittest.TestCase):
    def test_each_thread_has_its_own(self) -> None:
        together = threading.Barrier(len(PRECISIONS))

        def work(precision: int) -> set[str]:
            self.assertEqual((getcontext().prec, getcontext().flags[Inexact]), (28, False))
            getcontext().prec = precision
            seen = set()
            for _ in range(100):
                together.wait(timeout=60)
                seen.add(str(Decimal(1) / 3))
            return seen

        with localcontext(prec=3, flags=[]) as mine, ThreadPoolExecutor(len(PRECISIONS)) as pool:
            self.assertEqual(list(pool.map(work, PRECISIONS)), [{third(p)} for p in PRECISIONS])
            self.assertFalse(mine.flags[Inexact])

    def test_each_task_has_its_own(self) -> None:
        async def work(precision: int) -> set[str]:
            seen = set()
            with localcontext(prec=precision):
                for _ in range(100):
                    await asyncio.sleep(0)
                    seen.add(str(Decimal(1) / 3))
            return seen

        async def all_work() -> list[set[str]]:
            return await asyncio.gather(*map(work, PRECISIONS))

        self.assertEqual(asyncio.run(all_work()), [{third(p)} for p in PRECISIONS])

    def test_a_short_product_heeds_any_narrow_context(self) -> None:
        amount = Decimal("1234.56")
        for name, value, product in [("prec", 3, "3.70E+3"), ("Emax", 2, "Infinity")]:
            with localcontext(traps=[]) as context:
                self.assertEqual(str(amount * 3), "3703.68")
                setattr(context, name, value)
                self.assertEqual(str(amount * 3), product)
        self.addCleanup(setattr, DefaultContext, "prec", DefaultContext.prec)
        DefaultContext.prec = 4
        with ThreadPoolExecutor(1) as pool:
            self.assertEqual(str(pool.submit(lambda: amount * 3).result()), "3704")
        self.assertEqual(str(amount * 3), "3703.68")

    def test_a_long_value_outlives_its_thread(self) -> None:
        with ThreadPoolExecutor(1) as pool:
            value = pool.submit(Decimal, "7" * 200).result()
        self.assertEqual(int(value), int("7" * 200))


if __name__ == "__main__":
    unittest.main()
