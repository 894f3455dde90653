#pragma once

#include <mpdecimal.h>

#include <algorithm>

namespace benchmarks {

/// Sets what `mpd_init` chooses for the precision, which that allows only once in a process.
inline void set_minimum_allocation(mpd_ssize_t precision) {
  const mpd_ssize_t words = (precision + MPD_RDIGITS - 1) / MPD_RDIGITS;
  MPD_MINALLOC = std::clamp<mpd_ssize_t>(2 * words, MPD_MINALLOC_MIN, MPD_MINALLOC_MAX);
}

}  // namespace benchmarks
