from decimal import Decimal

import polars

try:
    print(polars.Series([Decimal("1.25")]).round(1, "to_zero")[0])
except ValueError as error:
    print(type(error).__name__)
