// Times formatting and conversions beside libmpdec and Intel's library, and compares the results.

#include <bid_conf.h>
#include <bid_functions.h>
#include <fmt/core.h>

#include <decadic/decadic.hpp>
#include <span>

#include "audit/generate/random.hpp"
#include "libmpdec.hpp"
#include "race.hpp"

namespace {

using decadic::Bits;
using decadic::Decimal;
using decadic::Encoding;
using programs::Libmpdec;

constexpr std::size_t count = 4096;

/// The same numbers in each form.
struct Column {
  std::vector<Decimal> ours;
  std::vector<Libmpdec::Number> theirs{count};
  std::vector<Bits> bid, dpd;
  std::vector<double> doubles;

  Column(Libmpdec& mpd, int least_digits, int most_digits, int places) {
    decadic::audit::Random random{1};
    for (Libmpdec::Number& number : theirs) {
      const std::string digits = random.digits(random.between(least_digits, most_digits));
      const std::string text = fmt::format("{}{}E-{}", random.one_in(2) ? "-" : "", digits, places);
      mpd.parse(number, text);
      const Decimal& x = ours.emplace_back(text);
      bid.push_back(encode(x, Encoding::bid128, decadic::current_context()));
      dpd.push_back(encode(x, Encoding::dpd128, decadic::current_context()));
      doubles.push_back(to_double(x));
    }
  }
};

/// A view that compares by content.
template <class Result>
struct Results {
  std::span<const Result> all;

  bool operator==(const Results& other) const { return std::ranges::equal(all, other.all); }
};

/// `ours` and `theirs` give the result for an index. Each keeps its column of results from round to
/// round, as fresh pages would cost more than some conversions.
template <class Ours, class Theirs>
void compare(const std::string& name, const char* peer, Ours ours, Theirs theirs) {
  using Result = decltype(ours(0));
  const auto over_column = [](auto convert) {
    return [convert, results = std::vector<Result>(count)]() mutable {
      for (std::size_t i = 0; i < count; ++i) results[i] = convert(i);
      return Results<Result>{results};
    };
  };
  const auto seconds =
      programs::race<Results<Result>>(name, 21, {over_column(ours), over_column(theirs)});
  fmt::print("{:36}{:7.1f} ns  {:9}{:7.1f} ns {:5.1f}x\n", name, 1e9 * seconds[0] / count, peer,
             1e9 * seconds[1] / count, seconds[1] / seconds[0]);
}

void beside_libmpdec(const std::string& name, const Column& column, Libmpdec& mpd) {
  for (const char* spec : {",.2f", ".6e"}) {
    compare(
        name + ", format " + spec, "libmpdec", [&](auto i) { return format(column.ours[i], spec); },
        [&](auto i) { return mpd.format(column.theirs[i], spec); });
  }
  // libmpdec's users go through text for this.
  Libmpdec::Number scratch;
  compare(
      name + ", from double, shortest", "libmpdec",
      [&](auto i) { return decadic::from_double_shortest(column.doubles[i]).exponent(); },
      [&](auto i) {
        std::array<char, 32> text;
        char* end = std::to_chars(text.begin(), text.end(), column.doubles[i]).ptr;
        mpd.parse(scratch, {text.begin(), end});
        return scratch->exp;
      });
}

void beside_intel(const std::string& name, const Column& column) {
  const auto intel = [](Bits bits) { return std::bit_cast<BID_UINT128>(bits); };
  decadic::Context context;
  _IDEC_flags flags = 0;
  compare(
      name + ", to double", "Intel", [&](auto i) { return to_double(column.ours[i]); },
      [&](auto i) {
        return bid128_to_binary64(intel(column.bid[i]), BID_ROUNDING_TO_NEAREST, &flags);
      });
  compare(
      name + ", BID to DPD", "Intel",
      [&](auto i) {
        return encode(decode(column.bid[i], Encoding::bid128), Encoding::dpd128, context);
      },
      [&](auto i) { return std::bit_cast<Bits>(bid_to_dpd128(intel(column.bid[i]))); });
  compare(
      name + ", DPD to BID", "Intel",
      [&](auto i) {
        return encode(decode(column.dpd[i], Encoding::dpd128), Encoding::bid128, context);
      },
      [&](auto i) { return std::bit_cast<Bits>(bid_dpd_to_bid128(intel(column.dpd[i]))); });
}

void integers_beside_libmpdec(const Column& money, const Column& integers, Libmpdec& mpd) {
  compare(
      "to int64", "libmpdec",
      [&](auto i) { return *decadic::to_integer<std::int64_t>(integers.ours[i]); },
      [&](auto i) { return mpd.to_int64(integers.theirs[i]); });
  Libmpdec::Number cents;
  compare(
      "money, round to whole cents", "libmpdec",
      [&](auto i) {
        return static_cast<std::int64_t>(*to_scaled_integer(round_to_places(money.ours[i], 2), 2));
      },
      [&](auto i) {
        mpd.round_to_cents(cents, money.theirs[i]);
        cents->exp = 0;
        return mpd.to_int64(cents);
      });
}

}  // namespace

int main() {
  Libmpdec mpd(34);
  const Column money(mpd, 3, 9, 4), wide(mpd, 34, 34, 20), integers(mpd, 1, 18, 0);
  for (const auto& [name, column] : {std::pair{"money", &money}, {"34 digits", &wide}}) {
    beside_libmpdec(name, *column, mpd);
    beside_intel(name, *column);
  }
  integers_beside_libmpdec(money, integers, mpd);
}
