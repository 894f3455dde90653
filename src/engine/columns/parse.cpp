#include "decadic/text.hpp"
#include "engine/columns/executor/general.hpp"
#include "engine/columns/executor/rows.hpp"
#include "engine/columns/executor/text_reader.hpp"
#include "engine/convert/scan_short.hpp"
#include "engine/core/trap.hpp"

namespace decadic::columns {
namespace internal {
namespace {

template <BinaryWord Word, int N>
bool put_short(std::byte* to, const char* first, const char* last, const Fit& fit) {
  const auto [x, end] = scan_short<Word, false>(first, last);
  return end == last &&
         put_scaled(to, Signed<N>{words_of<N>(x.coefficient), x.negative}, x.exponent, fit);
}

/// Needs a finite number of at most 76 digits.
[[gnu::noinline]] bool put_long(std::byte* to, const char* first, const char* last,
                                const Fit& fit) {
  const Numeral numeral = scan(first, last);
  if (numeral.end != last || numeral.kind != Kind::finite ||
      numeral.integer.size() + numeral.fraction.size() > capacity<4>) {
    return false;
  }
  Words<4> size;
  for (std::string_view digits : {numeral.integer, numeral.fraction}) {
    for (; digits.size() >= limb_digits; digits.remove_prefix(limb_digits)) {
      size = size * limb_base + Words<4>{read_limb(digits.data())};
    }
    if (digits.empty()) continue;
    const U64 rest = scan_short<U64, false>(digits.begin(), digits.end()).value.coefficient;
    size = size * power_of_ten<U64>(std::ssize(digits)) + Words<4>{rest};
  }
  return put_scaled(to, Signed<4>{size, numeral.negative}, numeral.exponent, fit);
}

template <int N>
[[gnu::noinline, gnu::flatten]] Mask parse_rows(const Block& block, const TextReader& texts,
                                                const Fit fit) {
  std::byte* const out = block.out;
  return declined_rows(block.valid, [&](std::size_t row) {
    const std::string_view text = texts.at(row);
    std::byte* const to = out + row * fit.bytes;
    if (text.empty()) return false;
    if (text.size() <= 19) return put_short<U64, N>(to, text.begin(), text.end(), fit);
    if (text.size() <= 38) return put_short<U128, N>(to, text.begin(), text.end(), fit);
    return put_long(to, text.begin(), text.end(), fit);
  });
}

/// Without a byte-order mark, and the blanks at either end.
std::string_view trimmed_text(std::string_view text) {
  constexpr std::string_view mark = "\ufeff";
  constexpr std::string_view blanks = " \t\r\n";
  if (text.starts_with(mark)) text.remove_prefix(mark.size());
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Gives null, or what is wrong with the text.
const char* read_number(Decimal& value, std::string_view text) {
  text = trimmed_text(text);
  if (text.empty()) return "it is empty";
  const auto [end, error] = from_chars(text.begin(), text.end(), value);
  if (error == std::errc::result_out_of_range) return "its exponent is out of range";
  if (error != std::errc{} || end != text.end()) return "an amount with marks needs a style";
  return nullptr;
}

}  // namespace
}  // namespace internal

std::size_t parse(const Output& out, std::span<const TextChunk> text, Options options,
                  const std::optional<AmountStyle>& style) {
  using namespace internal;
  Block block(total_rows(text), out);
  const Fit fit(out.type, options.rounding);
  TextReader texts(text, block);
  General general(block, out.type, fit, options.errors);
  Decimal x;
  // A style that can read nothing would otherwise turn every row into a null.
  if (const char* cause = style ? try_parse_amount(x, "0", *style) : nullptr) {
    throw std::invalid_argument(cause);
  }
  while (block.next()) {
    texts.next(block);
    block.clear_nulls();
    Mask left = block.valid;
    if (!style)
      left = (fit.precision <= capacity<2> ? parse_rows<2> : parse_rows<4>)(block, texts, fit);
    for_each_row(left, [&](std::size_t row) {
      const std::string_view numeral = texts.at(row);
      const auto describe = [numeral] { return quoted(numeral); };
      if (const char* why =
              style ? try_parse_amount(x, numeral, *style) : read_number(x, numeral)) {
        general.fail(row, Fault::not_a_number, describe, why);
      } else if (!put_number(block.out + row * fit.bytes, x, fit)) {
        general.put(row, x, fit.scale, describe);
      }
    });
  }
  return block.nulls();
}

}  // namespace decadic::columns
