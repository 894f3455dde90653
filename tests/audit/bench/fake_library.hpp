#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "audit/bench/contender.hpp"
#include "audit/oracle/oracle.hpp"

namespace decadic::audit::bench {

/// A library that answers as the oracle does, on a clock that the test controls.
struct FakeLibrary {
  /// The nanoseconds for one operation, given the process and the seconds that it has run.
  std::function<double(int process, double busy)> cost = [](int, double) { return 100.0; };
  std::function<void(const Case&, Outcome&)> spoil_answer = [](const Case&, Outcome&) {};
  std::function<void(std::string&)> spoil_stored = [](std::string&) {};
  Description description;
  double busy = 0;  ///< The seconds that all its processes have run.
  int processes = 0;
  int refused_process = -1;  ///< The one that does not start.

  Contender enter_as(const std::string& name);
};

class FakeProcess : public TimedSubject {
 public:
  explicit FakeProcess(FakeLibrary& library) : library_(library), number_(library.processes++) {
    if (number_ == library.refused_process) throw std::runtime_error("no hello");
  }

  const Description& description() const override { return library_.description; }

  void evaluate(std::span<const Case> cases, std::span<Outcome> outcomes) override {
    for (std::size_t i = 0; i < cases.size(); ++i) {
      outcomes[i] = oracle::evaluate(cases[i]);
      library_.spoil_answer(cases[i], outcomes[i]);
    }
  }

  Step load(std::span<const Case> cases, Scope /*scope*/) override {
    stored_.clear();
    for (const Case& question : cases) {
      const bool has_null = std::ranges::count(question.operands, null_text) > 0;
      stored_.emplace_back(has_null ? null_text : oracle::evaluate(question).result);
    }
    operations_ = cases.size();
    return {};
  }

  Step fill(std::span<const Case> cases, const Columns& columns) override {
    load(cases, Scope::arithmetic_only);
    operations_ = columns.rows;
    is_filled_ = true;
    return {};
  }

  Step run(std::uint64_t passes, std::chrono::nanoseconds& elapsed) override {
    const double time = library_.cost(number_, busy_) * static_cast<double>(passes * operations_);
    busy_ += time / 1e9;
    library_.busy += time / 1e9;
    elapsed = std::chrono::nanoseconds(std::llround(time));
    return {};
  }

  Step dump(std::vector<std::string>& results) override {
    results = stored_;
    library_.spoil_stored(results.back());
    if (std::exchange(is_filled_, false)) stored_.clear();
    return {};
  }

 private:
  FakeLibrary& library_;
  int number_;
  double busy_ = 0;
  std::vector<std::string> stored_;
  std::size_t operations_ = 0;  ///< In a pass.
  bool is_filled_ = false;
};

inline Contender FakeLibrary::enter_as(const std::string& name) {
  return {name, [this] { return std::make_unique<FakeProcess>(*this); }};
}

}  // namespace decadic::audit::bench
