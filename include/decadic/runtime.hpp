#pragma once

#include <string_view>

namespace decadic {

std::string_view version() noexcept;

/// The instruction set that the vector kernels use: "avx512", "avx2", "neon" or "scalar". It is the
/// processor's best, unless the environment variable DECADIC_ISA names another that it has.
std::string_view vector_target() noexcept;

/// Frees the storage, at most 16 MiB, that the calling thread keeps for long coefficients, and
/// that, at most 512 MiB, which the process keeps for the results of C's and Python's columns.
void release_cached_memory() noexcept;

}  // namespace decadic
