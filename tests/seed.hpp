#pragma once

#include <gtest/gtest.h>

#include <cstdint>

namespace decadic {

/// Zero, unless `--gtest_shuffle --gtest_repeat=N` asks for N other seeds.
inline std::uint64_t test_seed() {
  return GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 0;
}

}  // namespace decadic
