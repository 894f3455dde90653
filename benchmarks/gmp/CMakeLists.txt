pkg_check_modules(peer_gmp REQUIRED IMPORTED_TARGET gmpxx)
decadic_benchmark(gmp PkgConfig::peer_gmp)
