#include <gmock/gmock.h>

#include <map>

#include "audit/bench/dataset.hpp"
#include "audit/bench/schedule.hpp"
#include "audit/model/number.hpp"

namespace decadic::audit::bench {
namespace {

Dataset dataset_of(const Suite& suite, Operation operation, std::string_view input,
                   std::int64_t digits, std::size_t index = 0, std::uint64_t seed = 1) {
  const auto series = std::ranges::find_if(suite.series, [&](const Series& candidate) {
    return candidate.operation == operation && candidate.input == input;
  });
  return make_dataset({&suite, &*series, digits}, index, seed);
}

std::ptrdiff_t count_inexact(const Dataset& dataset) {
  return std::ranges::count_if(dataset.expected, [](const Outcome& answer) {
    return answer.conditions.has(Condition::inexact);
  });
}

TEST(Suites, EverySeriesFitsItsContextAndHasOperandsOfTheStatedLength) {
  for (const Suite* whole : all_suites()) {
    if (whole->is_of_columns()) continue;
    Suite suite = *whole;
    suite.cases = 20;
    for (const Workload& workload : select(suite, {}, {1, 2, 3, 16, 34, 39, 101})) {
      for (std::size_t index = 0; index < datasets_per_workload; ++index) {
        for (const Case& question : make_dataset(workload, index, 5).cases) {
          if (workload.series->input == "money") continue;
          EXPECT_EQ(parse_number(question.operands[0])->length(), workload.digits);
        }
      }
    }
  }
}

TEST(Suites, ColumnsFitTheirTypesAndHaveNullsOnlyWhereTheySaySo) {
  for (const Workload& workload : select(columns_suite(), {}, {200})) {
    const Dataset dataset = make_dataset(workload, 0, 5);
    ASSERT_EQ(dataset.cases.size(), 200);
    for (std::size_t place = 0; place < dataset.columns.types.size(); ++place) {
      const std::string& type = dataset.columns.types[place];
      for (const Case& question : dataset.cases) {
        if (question.operands[place] == null_text) continue;
        const Number number = parse_number(question.operands[place]).value();
        EXPECT_LE(number.length(), std::stoi(type.substr(type.find('(') + 1)));
        EXPECT_EQ(-number.exponent, std::stoi(type.substr(type.find(',') + 1)));
      }
    }
    const auto nulls = std::ranges::count(dataset.expected, null_text, &Outcome::result);
    EXPECT_EQ(nulls > 0, workload.series->input.ends_with("with nulls"));
    EXPECT_LT(nulls, 70);
  }
}

TEST(Suites, ExactPrecisionsFollowTheRule) {
  const auto precision = [](Operation operation, std::string_view input, std::size_t index) {
    return dataset_of(exact_suite(), operation, input, 256, index).cases[0].context.precision;
  };
  EXPECT_EQ(precision(Operation::add, "general", 0), 256 + 2 + 4);
  EXPECT_EQ(precision(Operation::add, "general", 2), 256 + 28 + 4);
  EXPECT_EQ(precision(Operation::multiply, "general", 1), 512 + 4);
  EXPECT_EQ(precision(Operation::fma, "general", 1), 768 + 8 + 4);
  EXPECT_EQ(precision(Operation::divide, "by 2, 8, 25", 2), 256 + 2 + 4);
  EXPECT_EQ(exact_suite().series.size(), 19);
}

TEST(Suites, AnExactFixtureThatDoesNotFitIsRefused) {
  Suite suite = exact_suite();
  suite.series = {{Operation::divide, "", [](const Draw&) { return Fixture{{"1", "8192"}, 9}; }}};
  EXPECT_THAT([&] { dataset_of(suite, Operation::divide, "", 1); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("does not fit")));
}

TEST(Suites, InputClassesAreWhatTheySay) {
  const Suite& suite = rounded_suite();
  EXPECT_EQ(count_inexact(dataset_of(suite, Operation::add, "exact sum", 16)), 0);
  EXPECT_GT(count_inexact(dataset_of(suite, Operation::add, "rounded sum", 16)), 950);
  EXPECT_GT(count_inexact(dataset_of(suite, Operation::quantize, "drops digits", 16)), 950);
  for (const Outcome& answer : dataset_of(suite, Operation::compare, "equal", 16).expected) {
    EXPECT_EQ(answer.result, "0");
  }
  const Context context =
      dataset_of(everyday_suite(), Operation::add, "money", 16).cases[0].context;
  EXPECT_EQ(context, (Context{.precision = 16, .emin = -383, .emax = 384, .clamp = true}));
}

TEST(Suites, AFingerprintFollowsTheSeedAndTheDataset) {
  const auto fingerprint = [](std::size_t index, std::uint64_t seed) {
    return dataset_of(rounded_suite(), Operation::multiply, "general", 1'024, index, seed).sha256;
  };
  // Pinned, since stored runs are comparable only while the operands stay the same.
  EXPECT_EQ(fingerprint(0, 1), "2610bbaa74dce31443b4b1e1f2a756e57328dd8c3e69a7e26337b30515531313");
  EXPECT_NE(fingerprint(0, 1), fingerprint(1, 1));
  EXPECT_NE(fingerprint(0, 1), fingerprint(0, 2));
}

TEST(Schedule, BalancesPlacesAndPredecessors) {
  for (std::size_t count = 1; count <= 8; ++count) {
    std::map<std::pair<std::size_t, std::size_t>, int> places;
    std::map<std::pair<std::size_t, std::size_t>, int> followers;
    for (std::size_t block = 0; block < 2 * count; ++block) {
      const std::vector<std::size_t> order = balanced_order(count, block);
      for (std::size_t place = 0; place < count; ++place) {
        ++places[{order[place], place}];
        if (place > 0) ++followers[{order[place - 1], order[place]}];
      }
    }
    EXPECT_THAT(places, testing::Each(testing::Pair(testing::_, 2)));
    EXPECT_THAT(followers, testing::Each(testing::Pair(testing::_, 2)));
  }
}

}  // namespace
}  // namespace decadic::audit::bench
