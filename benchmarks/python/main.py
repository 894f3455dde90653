"""Times the package beside the standard module, and prints Markdown tables.

Both run the same source in alternate batches, and each figure is the best batch, with nothing
subtracted. A statement is timed only if both give the same result.
"""

import argparse
import decimal
import platform
import statistics
import timeit
from collections.abc import Iterator
from types import ModuleType
from typing import Any

import decadic
import idle
import workloads

UNROLLED = 100  # Copies of a statement in each pass, so that the loop costs little.


def namespace(module: ModuleType, setup: str) -> dict[str, Any]:
    module.setcontext(module.DefaultContext)
    names = {name: getattr(module, name) for name in decadic.__all__}
    exec(setup, names)
    return names


def shown(value: object) -> str:
    if isinstance(value, bytes):
        return "a pickle, which names its module"
    return hex(value) if isinstance(value, int) else repr(value)


def timer_of(statement: str, copies: int, names: dict[str, Any]) -> timeit.Timer:
    """The statement's names are local variables, as under `python -m timeit -s SETUP`."""
    used = names.keys() & compile(statement, "", "eval").co_names
    setup = "\n".join(f"{name} = names[{name!r}]" for name in used)
    return timeit.Timer(f"{statement};" * copies, setup, globals={"names": names})


def nanoseconds(statement: str, sides: list[dict[str, Any]], seconds: float) -> list[float]:
    batch = seconds / 20
    once = max(min(timer_of(statement, 1, names).repeat(2, 1)) for names in sides)
    copies = UNROLLED if once < batch / UNROLLED else 1
    timers = [timer_of(statement, copies, names) for names in sides]
    passes = [max(1, int(batch / min(timer.repeat(3, 1)))) if once < batch else 1
              for timer in timers]
    rounds = [[timer.timeit(count) / count / copies for timer, count in zip(timers, passes)]
              for _ in range(10 if once < seconds else 2)]
    return [1e9 * min(times) for times in zip(*rounds)]


def groups() -> Iterator[tuple[str, str, list[str]]]:
    yield "statements", workloads.SETUP, workloads.STATEMENTS
    yield "trivial", workloads.SETUP, workloads.TRIVIAL
    yield "programs", workloads.SETUP, workloads.PROGRAMS
    for digits in workloads.LONG_DIGITS:
        yield f"{digits}", workloads.LONG_SETUP.format(digits=digits), workloads.LONG_STATEMENTS


def print_comparison(name: str, setup: str, statements: list[str], seconds: float) -> None:
    sides = [namespace(module, setup) for module in (decimal, decadic)]
    print(f"\n| {name} | decimal, ns | decadic, ns | Ratio |\n|---|--:|--:|--:|")
    ratios = []
    for statement in statements:
        if len({shown(eval(statement, names)) for names in sides}) != 1:
            raise AssertionError(f"the modules disagree on {statement}")
        standard, ours = nanoseconds(statement, sides, seconds)
        ratios.append(standard / ours)
        print(f"| `{statement}` | {standard:,.0f} | {ours:,.0f} | {ratios[-1]:.2f} |")
    print(f"| Geometric mean | | | {statistics.geometric_mean(ratios):.2f} |")


def print_bounds(seconds: float) -> None:
    """No module can lead the standard one by more than a class that does nothing does."""
    sides = [namespace(module, workloads.SETUP) for module in (decimal, decadic, decimal)]
    sides[-1].update(dict.fromkeys("abpq", idle.new_object()))
    exec(workloads.IDLE_SETUP, sides[-1])
    print("\n| bounds | decimal, ns | decadic, ns | Doing nothing, ns | Ratio | Bound |")
    print("|---|--:|--:|--:|--:|--:|")
    for statement in workloads.BOUNDED:
        standard, ours, least = nanoseconds(statement, sides, seconds)
        print(f"| `{statement}` | {standard:,.1f} | {ours:,.1f} | {least:,.1f} |",
              f"{standard / ours:.2f} | {standard / least:.2f} |")


def print_amounts(seconds: float) -> None:
    sides = [namespace(decadic, workloads.AMOUNT_SETUP.format(digits=digits))
             for digits in workloads.AMOUNT_DIGITS]
    print("\n| Digits |", *(f"{digits:,} |" for digits in workloads.AMOUNT_DIGITS))
    print("|---" + "|--:" * len(sides) + "|")
    for statement in workloads.AMOUNT_STATEMENTS:
        print(f"| `{statement}`, ns |",
              *(f"{nanoseconds(statement, [names], seconds)[0]:,.0f} |" for names in sides))


def main() -> None:
    every_group = [*(name for name, _, _ in groups()), "bounds", "amounts"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.1, help="for each statement")
    parser.add_argument("--groups", nargs="+", choices=every_group, default=every_group)
    options = parser.parse_args()
    print(f"CPython {platform.python_version()}, libmpdec {decimal.__libmpdec_version__}")
    for name, setup, statements in groups():
        if name in options.groups:
            print_comparison(name, setup, statements, options.seconds)
    if "bounds" in options.groups:
        print_bounds(options.seconds)
    if "amounts" in options.groups:
        print_amounts(options.seconds)


if __name__ == "__main__":
    main()
