"""Leaks, the reuse of results' memory, threads and forks."""

import contextlib
import ctypes
import os
import subprocess
import sys
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pyarrow as pa

import decadic.columns as dc
from producer import exported_address
from support import column

MIB = 2 ** 20


class HeapCounts(ctypes.Structure):
    _fields_ = [("counts", ctypes.c_size_t * 10)]


def heap_bytes() -> int:
    """What malloc has handed out, in its arenas and mapped apart."""
    counts = ctypes.CFUNCTYPE(HeapCounts)(("mallinfo2", ctypes.CDLL(None)))().counts
    return int(counts[4] + counts[7])


def ones(rows: int) -> Any:
    return pa.repeat(pa.scalar(1, "int8"), rows)


class Memory(unittest.TestCase):
    def test_no_path_leaks(self) -> None:
        def every_path() -> None:
            a = column("1.25 - 0")
            chunks = pa.chunked_array([a, a])
            result = dc.add(chunks, "1.5")
            result.__arrow_c_array__(), result.__arrow_c_stream__(), result.__arrow_c_schema__()
            pa.array(result), pa.chunked_array(result), dc.sum(result)
            repr(dc.parse(dc.to_string(result), 9, 2)), repr(dc.to_float64(result))
            for other in a, chunks, 1.5, "?", 10 ** 80, None, pa.chunked_array([[1.5]]):
                with contextlib.suppress(ValueError, TypeError):
                    dc.divide(chunks, other, scale=2)

        def usage_after(passes: int) -> tuple[int, int, int]:
            for _ in range(passes):
                every_path()
            return heap_bytes(), sys.getallocatedblocks(), pa.total_allocated_bytes()

        before, after = usage_after(200), usage_after(2000)
        self.assertLess(after[0] - before[0], 2000 * 8)
        self.assertLess(after[1] - before[1], 500)
        self.assertEqual(after[2], before[2])

    def test_memory_is_reused_once_no_export_holds_it(self) -> None:
        a = ones(100_000)
        held = pa.array(dc.cast(a, 20, 0))
        place = exported_address(held)
        self.assertNotEqual(exported_address(dc.cast(a, 20, 0)), place)
        del held
        self.assertEqual(exported_address(dc.cast(a[1000:], 20, 0)), place)

    def test_what_is_kept_is_bounded_and_can_be_freed(self) -> None:
        dc.release_cached_memory()
        before = heap_bytes()
        # Text reserves room for the longest values, and touches little of it.
        zeros = dc.multiply(ones(50_000), 0, scale=-900)
        results = [dc.to_string(zeros) for _ in range(20)]
        self.assertGreater(heap_bytes() - before, 600 * MIB)
        del results, zeros
        self.assertIn((heap_bytes() - before) // MIB, range(400, 513))
        dc.release_cached_memory()
        self.assertLess(heap_bytes() - before, MIB)

    def test_the_lock_is_released(self) -> None:
        """With so long an interval, no thread runs unless another gives way."""
        a = dc.cast(ones(200_000), 20, 0)
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        gate, ran = threading.Event(), []
        thread = threading.Thread(target=lambda: ran.append(gate.wait()))
        thread.start()
        gate.set()
        for _ in range(10_000):
            if not ran:
                dc.divide(a, a, scale=2)
        self.assertTrue(ran)
        thread.join()

    def test_threads_free_each_others_results_while_one_forks(self) -> None:
        a = ones(5000)
        results = [(0, dc.multiply(a, 0, precision=20))] * 4

        def work(factor: int) -> bool:
            results.append((factor, dc.multiply(a, factor, precision=20)))
            if factor % 100 == 0:
                child = os.fork()
                if child == 0:
                    os._exit(dc.sum(dc.cast(a, 20, 0)) != len(a))
                self.assertEqual(os.waitpid(child, 0)[1], 0)
                dc.release_cached_memory()
            earlier, result = results.pop(0)
            return dc.sum(result) == earlier * len(a)

        with ThreadPoolExecutor(4) as pool:
            self.assertTrue(all(pool.map(work, range(2000))))

    def test_the_process_may_exit_while_daemon_threads_compute(self) -> None:
        script = """if True:
            import threading, time, pyarrow, decadic.columns as dc
            def work(a):
                while True:
                    dc.add(a, a)
            for a in [pyarrow.array(range(1000)), dc.abs(pyarrow.array(range(1000)))] * 2:
                threading.Thread(target=work, args=[a], daemon=True).start()
            time.sleep(0.02)"""
        subprocess.run([sys.executable, "-B", "-c", script], check=True)


if __name__ == "__main__":
    unittest.main()
