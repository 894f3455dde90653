"""Bills a Parquet file of line items, a batch at a time, and prints each region's totals.

    python billing.py --sample 1000000 items.parquet    # makes up a file
    python billing.py items.parquet
"""

import argparse
import random
from collections.abc import Iterable, Iterator
from decimal import ROUND_HALF_UP, Decimal

import pyarrow
import pyarrow.parquet

import decadic.columns as dc

REGIONS = ["East", "North", "South", "West"]
AMOUNTS = ["net", "tax", "total"]


def bill(batches: Iterable[pyarrow.RecordBatch]) -> Iterator[pyarrow.RecordBatch]:
    """Each line's amounts, in cents. It has the form that Spark's mapInArrow takes."""
    for items in batches:
        gross = dc.multiply(items["price"], items["quantity"])
        net = dc.multiply(gross, dc.subtract(1, items["discount"]),
                          precision=18, scale=2, rounding=ROUND_HALF_UP)
        tax = dc.multiply(net, items["tax_rate"], precision=18, scale=2, rounding=ROUND_HALF_UP)
        total = dc.add(net, tax, precision=18)
        yield pyarrow.record_batch([items["region"], *map(pyarrow.array, (net, tax, total))],
                                   names=["region", *AMOUNTS])


def totals_by_region(lines: Iterable[pyarrow.RecordBatch]) -> dict[str, list[Decimal]]:
    totals = {region: [Decimal("0.00")] * len(AMOUNTS) for region in REGIONS}
    for batch in lines:
        for place, amount in enumerate(AMOUNTS):
            sums = dc.sum_by(batch[amount], batch["region"], len(REGIONS))
            for region, value in zip(REGIONS, pyarrow.array(sums).to_pylist()):
                totals[region][place] += value or 0
    return totals


def write_sample(path: str, rows: int) -> None:
    draw = random.Random(1)

    def column(choices: Iterable[int], precision: int, scale: int) -> pyarrow.Array:
        units = pyarrow.array(draw.choices(list(choices), k=rows), "int64")
        return pyarrow.array(dc.multiply(units, Decimal(1).scaleb(-scale), precision=precision))

    pyarrow.parquet.write_table(pyarrow.table({
        "region": pyarrow.array(draw.choices(range(len(REGIONS)), k=rows), "int32"),
        "price": column(range(1, 500_000), 12, 4),
        "quantity": pyarrow.array(draw.choices(range(1, 100), k=rows), "int32"),
        "discount": column([0, 0, 5, 10, 25], 3, 2),
        "tax_rate": column([0, 550, 825, 1900], 5, 4),
    }), path, row_group_size=65_536)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("path")
    parser.add_argument("--sample", type=int, metavar="ROWS", help="write the file")
    options = parser.parse_args()
    if options.sample is not None:
        write_sample(options.path, options.sample)
        return
    batches = pyarrow.parquet.ParquetFile(options.path).iter_batches()
    print(f"{'region':<8}" + "".join(f"{amount:>20}" for amount in AMOUNTS))
    for region, amounts in totals_by_region(bill(batches)).items():
        print(f"{region:<8}" + "".join(f"{amount:>20,}" for amount in amounts))


if __name__ == "__main__":
    main()
