"""The billing example's function on a local Spark with two workers, beside the example itself."""

import os
import sys
import tempfile
import unittest
from collections.abc import Iterator
from typing import Any

import pyarrow.parquet
from pyspark.sql import SparkSession, functions

from support import billing_example

ROWS = 300_000
LINES = "region int, net decimal(18, 2), tax decimal(18, 2), total decimal(18, 2)"


class Spark(unittest.TestCase):
    def test_the_totals_agree(self) -> None:
        billing = billing_example()
        bill = billing.bill
        folder = self.enterContext(tempfile.TemporaryDirectory())
        path = f"{folder}/items.parquet"
        billing.write_sample(path, ROWS)
        alone = billing.totals_by_region(bill(pyarrow.parquet.ParquetFile(path).iter_batches()))

        def bill_in_worker(batches: Iterator[Any]) -> Iterator[Any]:
            for lines in bill(batches):
                yield lines.append_column("worker", pyarrow.repeat(os.getpid(), len(lines)))

        os.environ.update(PYSPARK_PYTHON=sys.executable, SPARK_LOCAL_IP="127.0.0.1")
        spark = self.enterContext(SparkSession.builder.master("local[2]").config(map={
            "spark.driver.host": "127.0.0.1", "spark.ui.enabled": False,
            "spark.ui.showConsoleProgress": False, "spark.local.dir": folder,
            "spark.sql.warehouse.dir": folder, "spark.sql.shuffle.partitions": 2,
            "spark.python.worker.reuse": False}).getOrCreate())
        items = spark.read.parquet(path).repartition(2)
        lines = items.mapInArrow(bill_in_worker, f"{LINES}, worker long")
        rows = lines.groupBy("region").agg(functions.count_distinct("worker"),
                                           *map(functions.sum, billing.AMOUNTS)).collect()
        self.assertEqual({billing.REGIONS[row[0]]: list(row[2:]) for row in rows}, alone)
        self.assertEqual({row[1] for row in rows}, {2})


if __name__ == "__main__":
    unittest.main()
