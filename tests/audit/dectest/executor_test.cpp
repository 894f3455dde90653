#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <random>

#include "audit/dectest/summary_json.hpp"
#include "audit/dectest/support.hpp"

namespace decadic::audit::dectest {
namespace {

using testing::ElementsAre;

std::string json_of(const Summary& summary) {
  std::ostringstream text;
  write_json(text, summary);
  return text.str();
}

Options with_private_names() {
  Options options;
  options.private_names = {"COSINE", "surprised", "odd"};
  return options;
}

Options with(auto Options::*field, const auto& value) {
  Options options = with_private_names();
  options.*field = value;
  return options;
}

TEST(Executor, FailsARowForAnyDifference) {
  const std::vector<std::pair<std::string, FailureKind>> wrong_rows{
      {"add 1 1 -> 3", FailureKind::wrong_value},
      {"add 1.0 1 -> 2.00", FailureKind::wrong_exponent},
      {"multiply -1 0 -> 0", FailureKind::wrong_sign_of_zero},
      {"abs NaN12 -> NaN13", FailureKind::wrong_value},
      {"abs -NaN -> NaN", FailureKind::wrong_value},
      {"add 1 1 -> 2 Rounded", FailureKind::wrong_conditions},
      {"tointegralx 1.5 -> 2 Rounded", FailureKind::wrong_conditions},
      {"divide 1 0 -> ?", FailureKind::wrong_conditions},
      {"toSci 1E+3 -> 1e+3", FailureKind::wrong_value},
  };
  for (const auto& [row, kind] : wrong_rows) {
    const Summary summary = run_text("t " + row);
    ASSERT_EQ(summary.failures.size(), 1) << row;
    EXPECT_EQ(summary.failures[0].cause.kind, kind) << row;
    EXPECT_EQ(conclude(summary), Conclusion::wrong) << row;
  }
}

/// Lines that each hold one row, and what the oracle makes of it.
const std::vector<std::pair<std::string, Disposition>> sample_rows{
    {"add 1 2 -> 3", Disposition::passed},
    {"divide 1 0 -> ? Division_by_zero", Disposition::passed},
    {"multiply 2 2 -> 5", Disposition::failed},
    {"add # 1 -> NaN Invalid_operation", Disposition::diagnostic},
    {"ln ? -> ? Invalid_operation", Disposition::diagnostic},
    {"abs 1 -> #", Disposition::diagnostic},
    {"cosine 0 -> 1", Disposition::unsupported},
    {"abs 1 -> 1 Surprised", Disposition::unsupported},
    {"abs #22500001 -> 1", Disposition::unsupported},
    {"abs one -> 1", Disposition::unsupported},
    {"exp 2 -> NaN Invalid_context", Disposition::legacy},
    {"power 2E+1000000 0.5 -> NaN Invalid_operation", Disposition::legacy},
    {"power -2E+1000000 0.5 -> NaN Invalid_operation", Disposition::passed},
    {"scaleb 1 1000000001 -> NaN Invalid_operation", Disposition::legacy},
    {"scaleb 1 9000000001 -> NaN Invalid_operation", Disposition::passed},
};

TEST(Executor, GivesEachRowOneDisposition) {
  for (const auto& [row, disposition] : sample_rows) {
    const Counters counters = run_text("version: 2.59\nt " + row, with_private_names()).counters;
    EXPECT_EQ(counters[disposition], 1) << row;
    EXPECT_EQ(counters.selected(), 1) << row;
  }
  EXPECT_EQ(run_text("rounding: odd\nt abs 1 -> 1", with_private_names())
                .counters[Disposition::unsupported],
            1);
  EXPECT_EQ(run_text("t exp 2 -> NaN Invalid_context").counters[Disposition::failed], 1);
  EXPECT_EQ(run_text("version: 2.62\nt scaleb 1 1000000001 -> NaN Invalid_operation")
                .counters[Disposition::failed],
            1);
}

TEST(Executor, ShardsAndJobsAddUpToTheSerialRun) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 4; ++trial) {
    Texts texts{{"a.decTest", "version: 2.59\nbad line\n"}, {"b.decTest", "version: 2.59\n"}};
    Options options = with_private_names();
    options.only = {"KEPT*"};
    Counters expected;
    const unsigned rows = random() % 1500;
    for (unsigned i = 0; i < rows; ++i) {
      const auto& [row, disposition] = sample_rows[random() % sample_rows.size()];
      const bool kept = random() % 4 != 0;
      const RowKey key{random() % 2 == 0 ? "a.decTest" : "b.decTest",
                       fmt::format("{}{}", kept ? "kept" : "left", i)};
      texts[key.file] += fmt::format("{} {}\n", key.id, row);
      if (kept) ++expected[disposition];
      if (random() % 8 == 0) options.known_failures.insert(key);
    }
    const Summary serial = run_files(texts, options);
    EXPECT_EQ(serial.counters, expected);
    EXPECT_EQ(serial.total, rows);

    options.jobs = 3;
    for (const std::uint64_t count : {1, 2, 7, 64}) {
      std::vector<Summary> shards;
      for (std::uint64_t index = 0; index < count; ++index) {
        options.shard = {index, count};
        const auto object = nlohmann::json::parse(json_of(run_files(texts, options)));
        const auto at = [&](const char* key) { return object.at(key).get<std::uint64_t>(); };
        EXPECT_EQ(at("selected"), (expected.selected() + count - 1 - index) / count);
        EXPECT_EQ(at("selected"), at("executable") + at("skipped"));
        EXPECT_EQ(at("executable"), at("passed") + at("failed"));
        EXPECT_EQ(at("skipped"),
                  at("diagnostic") + at("unsupported") + at("legacy") + at("not_run"));
        shards.push_back(summary_from_json(object));
      }
      std::ranges::shuffle(shards, random);
      EXPECT_EQ(json_of(merge(shards, std::vector<std::string>(count))), json_of(serial));
    }
  }
}

TEST(Executor, ConcludesFromTheCounters) {
  const std::string partly_supported = "a abs 1 -> 1\nb cosine 0 -> 1";
  EXPECT_EQ(conclude(run_text(partly_supported, with_private_names())), Conclusion::conforms);
  EXPECT_EQ(conclude(run_text(partly_supported, with(&Options::strict, true))), Conclusion::wrong);
  EXPECT_EQ(conclude(run_text("-- nothing")), Conclusion::nothing_run);
  EXPECT_EQ(conclude(run_text("b cosine 0 -> 1", with_private_names())), Conclusion::nothing_run);
}

TEST(Executor, KeepsAKnownFailureWhileEitherRowOfItsIdFails) {
  const KnownFailures listed{{"a.decTest", "twice"}, {"a.decTest", "fixed"}, {"b.decTest", "new"}};
  const Summary summary =
      run_text("twice abs 1 -> 1\ntwice abs 1 -> 2\nfixed abs 1 -> 1\nnew abs 1 -> 2",
               with(&Options::known_failures, listed));
  EXPECT_EQ(summary.known, 1);
  EXPECT_THAT(summary.now_passing, ElementsAre(RowKey{"a.decTest", "fixed"}));
  EXPECT_EQ(conclude(summary), Conclusion::wrong);
}

TEST(Executor, CountsTheRestAsNotRunOnceStopped) {
  std::string text;
  for (int i = 0; i < 1000; ++i) text += "t abs 1 -> 1\n";
  std::atomic<bool> stop = false;
  Options options = with(&Options::stop, &stop);
  options.on_progress = [&](const Counters&) { stop = true; };
  const Summary summary = run_text(text, options);
  EXPECT_GT(summary.counters[Disposition::passed], 0);
  EXPECT_GT(summary.counters[Disposition::not_run], 0);
  EXPECT_EQ(summary.counters.selected(), 1000);
  EXPECT_EQ(conclude(summary), Conclusion::wrong);
}

/// Claims everything, and answers whether it was asked for the legacy limits.
class LimitsProbe : public Subject {
 public:
  const Description& description() const override { return description_; }
  void evaluate(std::span<const Case> cases, std::span<Outcome> outcomes) override {
    std::ranges::transform(cases, outcomes.begin(), [](const Case& question) {
      return Outcome{question.context.legacy_limits ? "1" : "0", {}};
    });
  }

 private:
  Description description_;
};

TEST(Executor, AsksForLegacyLimitsByTheVersionUnlessTold) {
  const auto asked = [](const std::string& version, std::optional<bool> choice) {
    return run_files({{"a.decTest", "version: " + version + "\nt exp 0 -> 1"}},
                     with(&Options::legacy_limits, choice), ".",
                     [] { return std::make_unique<LimitsProbe>(); })
        .failures.empty();
  };
  EXPECT_TRUE(asked("2.62", std::nullopt));
  EXPECT_FALSE(asked("?.??", std::nullopt));
  EXPECT_FALSE(asked("2.62", false));
  EXPECT_TRUE(asked("?.??", true));
}

}  // namespace
}  // namespace decadic::audit::dectest
