decadic_benchmark(amounts)
