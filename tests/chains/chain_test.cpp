// Long chains of the engine's operations on a few registers, each step judged by the oracle. They
// reach what one case given as text cannot: results as operands, a destination that is an operand,
// digits shared between values, and traps.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <decadic/decadic.hpp>

#include "audit/generate/generator.hpp"
#include "audit/model/names.hpp"
#include "audit/oracle/oracle.hpp"
#include "links.hpp"
#include "seed.hpp"

namespace decadic {
namespace {

using audit::Operation;

Conditions engine_conditions(audit::Conditions raised) {
  Conditions result;
  for (std::size_t bit = 0; bit < audit::condition_names.size(); ++bit) {
    const Conditions one = Conditions::from_bits(1U << bit);
    if (raised.has(audit::find_condition(to_string(one)).value())) result |= one;
  }
  if (result.has(Condition::division_impossible | Condition::division_undefined)) {
    result |= Condition::invalid_operation;
  }
  return result;
}

/// How often a chain met each of the things that it is for.
struct Coverage {
  int aliased_long = 0;
  int shared_long = 0;
  int trapped_long = 0;
  int grew_past_inline = 0;
  int shrank_to_inline = 0;
};

class Chain {
 public:
  Chain(std::uint64_t seed, std::int64_t size, Coverage& coverage)
      : random_{seed, static_cast<std::uint64_t>(size)}, size_(size), coverage_(coverage) {}

  void step() {
    const Link link = random_.pick(random_.one_in(2) ? common_links : specified_links);
    for (std::size_t& index : sources_) index = random_.below(register_count);
    if (random_.one_in(3) || !has_usual_operands(link.operation)) load_hard_case(link.operation);
    if (random_.one_in(4)) copy_register();
    const std::size_t destination =
        random_.one_in(2) ? random_.pick(sources_) : random_.below(register_count);
    apply_link(link, destination);
    for (std::size_t i = 0; i < register_count; ++i) {
      ASSERT_EQ(to_string(values_[i]), texts_[i]) << "register " << i << " after " << last_step_;
    }
  }

 private:
  static constexpr std::size_t register_count = 5;

  static bool is_long(const Decimal& x) { return x.digits() > 38; }

  /// Chains drift toward NaNs and infinities, and the modular power wants small exponents.
  bool has_usual_operands(Operation operation) {
    if (operation == Operation::power_mod) return false;
    const auto finite = [&](std::size_t index) { return is_finite(values_[index]); };
    return std::ranges::all_of(sources_, finite) || random_.one_in(4);
  }

  void load_hard_case(Operation operation) {
    const audit::Case hard = audit::generate::draw_case(random_, operation, {}, size_, 2 * size_);
    for (std::size_t i = 0; i < hard.used_operands().size(); ++i) {
      sources_[i] = (sources_[0] + i) % register_count;
      texts_[sources_[i]] = hard.operands[i];
      values_[sources_[i]] = Decimal(hard.operands[i]);
    }
    setting_ = hard.context;
    setting_.precision = std::min(setting_.precision, 2 * size_);
    context_ = Context{settings_of(setting_, draw_traps(random_, 3))};
  }

  void copy_register() {
    const std::size_t from = random_.pick(sources_);
    const std::size_t to = random_.below(register_count);
    values_[to] = values_[from];
    texts_[to] = texts_[from];
    coverage_.shared_long += from != to && is_long(values_[to]);
  }

  void apply_link(const Link& link, std::size_t destination) {
    const audit::Case question{
        link.operation, {texts_[sources_[0]], texts_[sources_[1]], texts_[sources_[2]]}, setting_};
    const audit::Outcome expected = audit::oracle::evaluate(question);
    if (expected.status != audit::Status::answered) return;
    last_step_ = fmt::format("{} {} at {}, from registers {} into {}", info(link.operation).name,
                             fmt::join(question.used_operands(), " "), to_string(setting_),
                             fmt::join(sources_, " "), destination);
    SCOPED_TRACE(last_step_);
    if (random_.one_in(2)) context_.clear_flags();
    const Conditions raised = engine_conditions(expected.conditions);
    const Conditions sticky = context_.flags() | raised;
    const bool traps = raised.has(context_.settings().traps);
    Decimal& result = values_[destination];
    const bool was_long = is_long(result);
    try {
      link.call(result, {&values_[sources_[0]], &values_[sources_[1]], &values_[sources_[2]]},
                context_);
      EXPECT_FALSE(traps);
      texts_[destination] = expected.result;
      expect_same_as_parsed(result, expected.result);
    } catch (const Trap& trap) {
      EXPECT_TRUE(traps);
      EXPECT_EQ(to_string(trap.conditions()), to_string(raised));
      EXPECT_EQ(to_string(trap.result()), expected.result);
      coverage_.trapped_long += was_long;
    }
    EXPECT_EQ(to_string(context_.flags()), to_string(sticky));
    coverage_.aliased_long += was_long && destination == sources_[0];
    coverage_.grew_past_inline += !was_long && is_long(result);
    coverage_.shrank_to_inline += was_long && !is_long(result);
  }

  /// However a value came about, it behaves as one read from its text.
  static void expect_same_as_parsed(const Decimal& value, const std::string& text) {
    const Decimal parsed(text);
    EXPECT_EQ(value.digits(), parsed.digits());
    EXPECT_EQ(value.exponent(), parsed.exponent());
    if (is_nan(parsed)) return;
    EXPECT_TRUE(value == parsed);
    EXPECT_EQ(is_zero(value), is_zero(parsed));
    EXPECT_EQ(std::hash<Decimal>{}(value), std::hash<Decimal>{}(parsed));
  }

  audit::Random random_;
  std::int64_t size_;
  Coverage& coverage_;
  std::array<Decimal, register_count> values_;
  std::array<std::string, register_count> texts_{"0", "0", "0", "0", "0"};
  std::array<std::size_t, 3> sources_{};
  audit::Context setting_;
  Context context_{settings_of(setting_)};
  std::string last_step_;
};

struct Scale {
  std::int64_t digits;
  int steps;
};

void PrintTo(const Scale& scale, std::ostream* out) { *out << scale.digits; }

class Chains : public testing::TestWithParam<Scale> {};

TEST_P(Chains, FollowTheOracleAtEveryStep) {
  const auto [digits, steps] = GetParam();
  Coverage coverage;
  Chain chain(test_seed(), digits, coverage);
  for (int step = 0; step < steps && !HasFailure(); ++step) chain.step();
  if (digits < 38 || HasFailure()) return;
  EXPECT_GT(std::min({coverage.aliased_long, coverage.shared_long, coverage.trapped_long,
                      coverage.grew_past_inline, coverage.shrank_to_inline}),
            steps / 1000);
}

INSTANTIATE_TEST_SUITE_P(Digits, Chains,
                         testing::Values(Scale{4, 4000}, Scale{19, 6000}, Scale{38, 10'000},
                                         Scale{40, 6000}, Scale{76, 6000}, Scale{200, 4000},
                                         Scale{1200, 1500}, Scale{6000, 300}),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace decadic
