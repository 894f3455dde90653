"""PyArrow, but with one row far down each long sum changed to the argument."""

import sys

from support import BUILD

sys.path.append(str(BUILD / "libexec/decadic/sql"))
import arrow_columns  # noqa: E402
import pyarrow_adapter  # noqa: E402
from pyarrow import compute, concat_arrays  # noqa: E402

ROW = 2500


def add(_question, _kind, a, b):
    total = compute.add(a, b)
    if len(total) <= ROW:
        return total
    kind = arrow_columns.type_named(str(total.type))
    stray = arrow_columns.numbers_in(kind, sys.argv[1:])
    return concat_arrays([total[:ROW], stray, total[ROW + 1:]])


pyarrow_adapter.FUNCTIONS["add"] = add
pyarrow_adapter.main()
