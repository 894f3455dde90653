#include "audit/dectest/directives.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "audit/dectest/lines.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"

namespace decadic::audit::dectest {
namespace {

constexpr std::array<std::string_view, 7> directive_keywords{
    "precision", "maxexponent", "minexponent", "clamp", "extended", "version", "rounding"};

template <class T>
std::optional<T> number_in(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  if (text.find_first_not_of("-.0123456789") != std::string_view::npos) return std::nullopt;
  T number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc{} && end == text.end() ? std::optional(number) : std::nullopt;
}

}  // namespace

void Directives::set(std::string_view keyword, std::string_view value,
                     const PrivateNames& private_names) {
  if (std::ranges::count(directive_keywords, keyword) == 0) {
    throw BadLine(fmt::format("unknown directive {}", excerpt(keyword)));
  }
  const auto entry = refused_.emplace(keyword).first;  // It stays if the value is bad.
  require_ascii(value);
  assign(keyword, value, private_names);
  refused_.erase(entry);
}

void Directives::assign(std::string_view keyword, std::string_view value,
                        const PrivateNames& private_names) {
  const auto integer = [&](std::int64_t least, std::int64_t most) {
    const auto number = number_in<std::int64_t>(value);
    if (number && *number >= least && *number <= most) return *number;
    throw BadLine(fmt::format("{} must be an integer from {} to {}, not {}", keyword, least, most,
                              excerpt(value)));
  };
  if (keyword == "precision") {
    context_.precision = integer(1, widest_setting);
  } else if (keyword == "maxexponent") {
    context_.emax = integer(0, widest_setting);
  } else if (keyword == "minexponent") {
    context_.emin = integer(-widest_setting, 0);
  } else if (keyword == "clamp") {
    context_.clamp = integer(0, 1) == 1;
  } else if (keyword == "extended") {
    context_.extended = integer(0, 1) == 1;
  } else if (keyword == "version") {
    version_ = number_in<double>(value);
  } else {
    if (value.empty() || value.find(' ') != std::string_view::npos) {
      throw BadLine(fmt::format("rounding must be one word, not {}", excerpt(value)));
    }
    const std::optional<Rounding> rounding = find_rounding(value);
    if (!rounding) require_private(value, private_names, "rounding", rounding_names);
    context_.rounding = rounding.value_or(context_.rounding);
    unknown_rounding_ = rounding ? "" : value;
  }
}

std::optional<Skip> Directives::obstacle() const {
  if (!refused_.empty()) {
    return Skip{Disposition::not_run, fmt::format("a bad {} directive", *refused_.begin())};
  }
  if (unknown_rounding_.empty()) return std::nullopt;
  return Skip{Disposition::unsupported, "unknown rounding " + excerpt(unknown_rounding_)};
}

}  // namespace decadic::audit::dectest
