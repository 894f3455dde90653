from decimal import Decimal

import pyarrow
from pyarrow import compute


def column(text, precision, scale):
    return pyarrow.array([Decimal(text)], pyarrow.decimal128(precision, scale))


for result in (
        compute.round(column("4294967295.9", 38, 18)),
        column("4294967295.9", 38, 18).cast(pyarrow.decimal128(38, 0), safe=False),
        compute.round(column("18446744073584026853.21817485899076", 38, 14)),
        compute.remainder(column("2774571872797700000000", 26, 4), column("5046916836", 10, 0)),
        compute.divide(column("26489146540", 14, 0), column("8223313385", 10, 0))):
    print(result[0])
