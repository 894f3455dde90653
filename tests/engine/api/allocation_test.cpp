// This program's allocator counts, and fails on request.

#include <cstdlib>
#include <functional>

#include "decadic/columns.h"
#include "decadic/decadic.h"
#include "engine/api/samples.hpp"

namespace {

struct Heap {
  long calls = 0;
  long live = 0;
  long failing_call = -1;
};
constinit thread_local Heap heap;

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  if (heap.calls++ == heap.failing_call) return nullptr;
  ++heap.live;
  return std::malloc(size + 1);
}
void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept {
  heap.live -= memory != nullptr;
  std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  if (heap.calls++ == heap.failing_call) throw std::bad_alloc();
  ++heap.live;
  const auto step = static_cast<std::size_t>(alignment);
  return std::aligned_alloc(step, (size / step + 1) * step);
}
void operator delete(void* memory, std::align_val_t /*step*/) noexcept { operator delete(memory); }

namespace decadic {
namespace {

using Unary = void (*)(Decimal&, const Decimal&, Context&);
using Binary = void (*)(Decimal&, const Decimal&, const Decimal&, Context&);
using Step = std::function<void(Decimal& x, Context&)>;

/// Fails each allocation of `step` in turn, until it succeeds. `x` is its operand and destination,
/// and is the only holder of its digits. Returns how many failed.
long fail_each_allocation(const std::string& operand, const Settings& settings, const Step& step) {
  Context context{settings};
  Decimal expected{operand};
  step(expected, context);  // This also fills the tables that last.
  for (long failed = 0;; ++failed) {
    Decimal x{operand};
    release_cached_memory();
    const long live = heap.live;
    heap.failing_call = heap.calls + failed;
    try {
      step(x, context);
      heap.failing_call = -1;
      EXPECT_EQ(text(x), text(expected));
      return failed;
    } catch (const std::bad_alloc&) {
      release_cached_memory();
      EXPECT_EQ(heap.live, live) << "a leak after allocation " << failed;
      EXPECT_EQ(text(x), operand) << "after allocation " << failed;
    }
  }
}

std::vector<Step> steps_beside(const Decimal& other) {
  std::vector<Step> steps{
      [&](Decimal& x, Context& c) { fma(x, x, other, x, c); },
      [&](Decimal& x, Context& c) { power(x, x, 7, c); },
      [&](Decimal& x, Context& c) {
        power_mod(x, coefficient(x), 5, coefficient(round_to_places(other, 45, c)), c);
      },
      [&](Decimal& x, Context& c) { rescale(x, x, -45, c); },
      [&](Decimal& x, Context& c) { rotate(x, x, 7, c); },
      [&](Decimal& x, Context& c) { shift(x, x, -7, c); },
      [&](Decimal& x, Context& c) { invert(x, 1, c); },
      [&](Decimal& x, Context& c) { multiply_to_places(x, x, other, 45, Rounding::up, c); },
      [&](Decimal& x, Context& c) { divide_to_places(x, x, other, 45, Rounding::up, c); },
      [&](Decimal& x, Context& c) { parse(x, format(x, ".70e"), c); },
      [&](Decimal& x, Context& c) { x = decode(encode(x, Encoding::dpd64, c), Encoding::dpd64); },
      [&](Decimal& x, Context&) { x = from_double_exact(to_double(x)); },
  };
  for (const Unary f :
       std::initializer_list<Unary>{plus, reduce, sqrt, next_plus, next_minus, to_integral}) {
    steps.emplace_back([f](Decimal& x, Context& c) { f(x, x, c); });
  }
  for (const Binary f : std::initializer_list<Binary>{
           add, subtract, multiply, divide, divide_integer, remainder, remainder_near, max}) {
    steps.emplace_back([f, &other](Decimal& x, Context& c) { f(x, x, other, c); });
  }
  return steps;
}

TEST(Allocation, AnInvalidOperandOfInvertCostsNoBlock) {
  Context context{{.precision = max_precision, .traps = {}}};
  const long calls = heap.calls;
  const Decimal result = invert(3, context);
  EXPECT_EQ(heap.calls, calls);
  EXPECT_TRUE(is_nan(result));
}

TEST(Allocation, EachFailureLeavesOperandsIntactAndLeaksNothing) {
  Random random{1};
  for (const int digits : {60, 3000}) {
    const std::string operand = "7." + random.digits(digits);
    const std::string other_text = "0.3" + random.digits(digits / 2 + 20);
    const Decimal other{other_text};
    for (const bool extended : {true, false}) {
      const Settings settings{.precision = digits - 5, .extended = extended, .traps = {}};
      long failed = 0;
      for (const Step& step : steps_beside(other))
        failed += fail_each_allocation(operand, settings, step);
      EXPECT_GT(failed, 20);
    }
    EXPECT_EQ(text(other), other_text);
  }
}

TEST(Allocation, EachFailureInAFunctionIsClean) {
  const std::string operand = "7." + Random{1}.digits(100);
  const Settings settings{.precision = 100};
  for (const Unary f : std::initializer_list<Unary>{exp, ln, log10}) {
    EXPECT_GT(fail_each_allocation(operand, settings, [f](Decimal& x, Context& c) { f(x, x, c); }),
              0);
  }
  EXPECT_GT(
      fail_each_allocation(operand, settings, [](Decimal& x, Context& c) { power(x, x, x, c); }),
      0);
}

TEST(Allocation, FailuresWhileTablesGrowLeaveThemRight) {
  Context context{Settings{.precision = 700}};
  const Decimal x{"73.123456789012345678"};
  Decimal log;
  long failed = 0;
  for (; is_zero(log); ++failed) {
    release_cached_memory();
    heap.failing_call = heap.calls + failed;
    try {
      ln(log, x, context);
    } catch (const std::bad_alloc&) {
      EXPECT_TRUE(is_zero(log));
    }
  }
  heap.failing_call = -1;
  EXPECT_GT(failed, 10);
  // At this precision, the tables only suggest a starting point.
  Context longer{Settings{.precision = 10'000}};
  EXPECT_EQ(text(log), text(multiply(ln(sqrt(x, longer), longer), 2, context)));
}

TEST(Allocation, NoneInFunctionsUpTo38Digits) {
  Random random{1};
  for (int i = 0; i < 5000; ++i) {
    Context context{Settings{.precision = 1 + i % 38}};
    const Decimal x{"7.3" + random.digits(std::max(i % 38 - 1, 1))};
    release_cached_memory();
    const long calls = heap.calls;
    Decimal result = exp(x, context);
    result = power(x, ln(x, context), context);
    result = power(x, 1 + i % 400, context);
    result = log10(x, context);
    ASSERT_EQ(heap.calls, calls) << x << " at " << context.precision() << " digits";
  }
}

TEST(Allocation, TheCInterfaceReportsFailure) {
  const std::string digits(1000, '7');
  decadic_decimal x = DECADIC_ZERO;
  decadic_context* context = nullptr;
  ASSERT_EQ(decadic_from_string(&x, digits.c_str()), DECADIC_OK);
  heap.failing_call = heap.calls;
  EXPECT_EQ(decadic_context_new(&context, nullptr), DECADIC_NO_MEMORY);
  ASSERT_EQ(decadic_context_new(&context, nullptr), DECADIC_OK);
  decadic_release_cached_memory();
  heap.failing_call = heap.calls;
  EXPECT_EQ(decadic_multiply(&x, &x, &x, context), DECADIC_NO_MEMORY);
  EXPECT_EQ(decadic_digits(&x), 1000);
  decadic_clear(&x);
  decadic_context_free(context);
}

TEST(Allocation, AColumnFunctionThatFailsLeaksNothing) {
  const std::vector<std::int64_t> values(5000, 7);
  const void* buffers[]{nullptr, values.data()};
  ArrowSchema schema{};
  schema.format = "l";
  schema.release = [](ArrowSchema* /*unowned*/) {};
  ArrowArray array{};
  array.length = std::ssize(values);
  array.n_buffers = 2;
  array.buffers = buffers;
  array.release = [](ArrowArray* /*unowned*/) {};
  const decadic_operand a = decadic_array_operand(&schema, &array);
  for (const auto& [precision, last] : {std::pair{50, DECADIC_OK}, {20, DECADIC_OUT_OF_RANGE}}) {
    decadic_status status = DECADIC_NO_MEMORY;
    for (long failed = 0; status == DECADIC_NO_MEMORY; ++failed) {
      release_cached_memory();
      const long live = heap.live;
      decadic_column result{};
      heap.failing_call = heap.calls + failed;
      status = decadic_columns_multiply(&result, a, a, precision, 20, DECADIC_DEFAULT,
                                        DECADIC_ERRORS_FAIL, nullptr);
      heap.failing_call = -1;
      if (status == DECADIC_OK) decadic_column_release(&result);
      release_cached_memory();
      EXPECT_EQ(heap.live, live) << "a leak after allocation " << failed;
    }
    EXPECT_EQ(status, last);
  }
}

TEST(Allocation, NoneToHashRoundOrConvertUpTo38Digits) {
  Random random{1};
  Context context{Settings{.precision = 38}};
  for (int i = 0; i < 5000; ++i) {
    const Decimal x = sample(random, 38, -90, 0);
    const int places = static_cast<int>(random.between(0, -x.exponent()));
    release_cached_memory();
    const long calls = heap.calls;
    const Decimal rounded = round_to_places(x, places, Rounding::half_up, context);
    const Decimal back = from_scaled_integer(to_scaled_integer(rounded, places).value(), places);
    ASSERT_EQ(hash_value(back), hash_value(rounded));
    ASSERT_EQ(Decimal{to_integer<Int128>(floor(x)).value()}, floor(x));
    ASSERT_EQ(heap.calls, calls) << x << " to " << places << " places";
  }
}

}  // namespace
}  // namespace decadic
