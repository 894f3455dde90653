#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

#include "audit/model/case.hpp"

namespace decadic::audit::check {

/// Learns which cases cost a subject its process, so that a hunt can spend its time on the others.
///
/// A case has marks, such as an operand's length, its last digits or the rounding mode. A mark that
/// accounts for the trouble is avoided from then on. Until there is trouble, this costs nothing.
/// Any thread may call.
class Steering {
 public:
  /// For each case that was put to the subject.
  void note(const Case& question, const Outcome& expected, bool troublesome);
  bool avoids(const Case& question, const Outcome& expected) const;

 private:
  /// Marks are told apart by their hashes alone.
  static constexpr std::size_t slots = std::size_t{1} << 18;

  struct Mark {
    std::uint32_t slot;
    std::uint32_t whole;  ///< The slot that counts all cases, or all those of the operation.

    friend auto operator<=>(const Mark&, const Mark&) = default;
  };
  using Marks = std::vector<Mark>;

  static Marks marks_of(const Case& question, const Outcome& expected);
  void explain(Marks trouble);

  std::atomic<bool> troubled_ = false;
  std::atomic<bool> steers_ = false;
  std::vector<std::atomic<std::uint32_t>> asked_ = decltype(asked_)(slots);
  std::vector<std::atomic<bool>> avoided_ = decltype(avoided_)(slots);
  std::mutex mutex_;
  std::vector<Marks> unexplained_;
};

}  // namespace decadic::audit::check
