decadic_benchmark(columns)
