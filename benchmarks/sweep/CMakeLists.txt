decadic_benchmark(sweep)
