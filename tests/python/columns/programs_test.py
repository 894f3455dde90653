"""The billing example, and the benchmarks' own checks of their answers."""

import subprocess
import sys
import tempfile
import unittest
from decimal import ROUND_HALF_UP, Decimal

import pyarrow.parquet

from support import SOURCE, billing_example


def run(script: str, *arguments: str) -> list[list[str]]:
    printed = subprocess.check_output([sys.executable, "-B", SOURCE / script, *arguments])
    return [line.split() for line in printed.decode().splitlines()]


class Programs(unittest.TestCase):
    def test_the_totals_are_those_of_the_standard_module(self) -> None:
        def cents(amount: Decimal) -> Decimal:
            return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)

        with tempfile.NamedTemporaryFile(suffix=".parquet") as file:
            run("examples/billing.py", "--sample", "70000", file.name)
            printed = run("examples/billing.py", file.name)
            items = pyarrow.parquet.read_table(file.name).to_pylist()
        regions = billing_example().REGIONS
        totals = [[Decimal(0)] * 3 for _ in regions]
        for item in items:
            net = cents(item["price"] * item["quantity"] * (1 - item["discount"]))
            tax = cents(net * item["tax_rate"])
            for place, amount in enumerate([net, tax, net + tax]):
                totals[item["region"]][place] += amount
        self.assertEqual(printed[1:], [[region, *(f"{amount:,}" for amount in amounts)]
                                       for region, amounts in zip(regions, totals)])

    def test_the_benchmarks_run(self) -> None:
        _, *cells = run("benchmarks/columns/main.py", "--kinds", "money", "--rows", "2000",
                        "--nulls", "1", "--functions", "^(divide|sum_by)$")
        self.assertEqual([cell[3] for cell in cells[:2]], ["divide", "sum_by"])
        lines = run("benchmarks/columns/tpch.py", "--rows", "5000", "--batch", "999")
        self.assertEqual(lines[0][0], "duckdb")


if __name__ == "__main__":
    unittest.main()
