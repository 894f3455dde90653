"""Timing calls side by side, and the memory that they must move."""

import time
import timeit
from collections.abc import Callable
from typing import Any

import numpy

ROUNDS = 5
BATCH_SECONDS = 0.002


def best_seconds(calls: dict[str, Callable[[], Any]]) -> dict[str, float]:
    """The best of alternating batches, each after an untimed call. A long call gets one batch."""
    counts, best = {}, {}
    for name, call in calls.items():
        started = time.perf_counter()
        call()
        counts[name] = max(1, int(BATCH_SECONDS / (time.perf_counter() - started)))
        best[name] = timeit.timeit(call, number=counts[name]) / counts[name]
    for _ in range(ROUNDS - 1):
        for name, call in calls.items():
            if best[name] < 0.05:
                call()
                best[name] = min(best[name],
                                 timeit.timeit(call, number=counts[name]) / counts[name])
    return best


def words_of(array: Any) -> list[Any]:
    """The bytes of an Arrow array's rows, less its bitmap of nulls."""
    buffers = array.buffers()[1:]
    return [numpy.frombuffer(buffer, numpy.uint32, buffer.size // 4) for buffer in buffers]


def moving(inputs: list[Any], outputs: list[Any]) -> Callable[[], Any]:
    """Reads the inputs and writes the outputs: in one pass if NumPy has a loop for that."""
    if len(outputs) == 1 and {len(words) for words in inputs} == {len(outputs[0])}:
        loop = numpy.invert if len(inputs) == 1 else numpy.bitwise_xor
        return lambda: loop(*inputs, *outputs)
    return lambda: ([words.max(initial=0) for words in inputs],
                    [words.view(numpy.uint8).fill(1) for words in outputs])


def memory_calls(inputs: list[Any], result: Any) -> dict[str, Callable[[], Any]]:
    """`moving` reads those arrays and writes one like the result; `calling` is NumPy's own cost."""
    read = [words for array in inputs for words in words_of(array)]
    written = [] if result is None else [words.copy() for words in words_of(result)]
    # A thousandth of each keeps the sizes alike or unlike.
    few = [[words[:len(words) // 1000] for words in side] for side in (read, written)]
    return {"moving": moving(read, written), "calling": moving(*few)}
