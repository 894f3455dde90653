#include "engine/columns/arrow/format.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <utility>

#include "engine/columns/arrow/unaligned.hpp"

namespace decadic::columns::arrow {
namespace {

/// From int8 to uint64, in the order of `Storage`.
constexpr std::string_view integer_letters = "csilCSIL";
/// In the order of `TextLayout`.
constexpr std::string_view text_spellings[]{"u", "U", "vu"};
constexpr std::string_view text_names[]{"string", "large_string", "string_view"};

/// Reads "d:PRECISION,SCALE" or "d:PRECISION,SCALE,BITS".
Type decimal_spelt(std::string_view spelling) {
  int fields[]{0, 0, 128};
  int count = 0;
  const char* next = spelling.data() + 1;
  const char* const end = spelling.data() + spelling.size();
  while (next != end && count < 3 && *next == (count == 0 ? ':' : ',')) {
    const auto [stop, error] = std::from_chars(next + 1, end, fields[count]);
    if (error != std::errc{}) break;
    next = stop;
    ++count;
  }
  const auto bits = static_cast<unsigned>(fields[2]);
  if (next != end || count < 2 || !std::has_single_bit(bits) || bits < 32 || bits > 256) {
    refuse_malformed("its format is \"" + std::string(spelling.substr(0, 40)) + '"');
  }
  const Type type{fields[0], fields[1], static_cast<Storage>(std::countr_zero(bits / 32))};
  validate(type);
  return type;
}

std::optional<Format> format_spelt(std::string_view spelling) {
  if (spelling.starts_with("d:")) return Format{Kind::number, decimal_spelt(spelling)};
  if (spelling == "g") return Format{Kind::float64};
  if (spelling == "b") return Format{Kind::boolean};
  if (const auto place = integer_letters.find(spelling);
      spelling.size() == 1 && place != std::string_view::npos) {
    const auto storage = static_cast<Storage>(static_cast<std::size_t>(Storage::int8) + place);
    return Format{Kind::number, integer_type(storage)};
  }
  const auto* const text = std::ranges::find(text_spellings, spelling);
  if (text == std::end(text_spellings)) return std::nullopt;
  return Format{Kind::text, {}, static_cast<TextLayout>(text - text_spellings)};
}

/// Metadata is a count of pairs, then each key and value after its length.
std::optional<std::string_view> extension_named(const char* metadata) {
  if (metadata == nullptr) return std::nullopt;
  const auto take_size = [&] {
    const auto size = element<std::int32_t>(std::exchange(metadata, metadata + 4), 0);
    if (size < 0) refuse_malformed("its metadata has a negative length");
    return static_cast<std::size_t>(size);
  };
  const auto take_text = [&] {
    const std::size_t size = take_size();
    return std::string_view{std::exchange(metadata, metadata + size), size};
  };
  for (std::size_t pairs = take_size(); pairs != 0; --pairs) {
    const std::string_view key = take_text();
    const std::string_view value = take_text();
    if (key == "ARROW:extension:name") return value;
  }
  return std::nullopt;
}

std::string name_of_other(std::string_view spelling) {
  constexpr std::pair<std::string_view, const char*> names[]{{"n", "only nulls, with no type"},
                                                             {"e", "float16"},
                                                             {"f", "float32"},
                                                             {"z", "binary"},
                                                             {"Z", "binary"},
                                                             {"vz", "binary"},
                                                             {"w:", "binary"},
                                                             {"t", "dates or times"},
                                                             {"+", "nested values"}};
  for (const auto& [start, name] : names) {
    if (spelling.starts_with(start)) return name;
  }
  return "values of the Arrow format \"" + std::string(spelling.substr(0, 40)) + '"';
}

[[noreturn]] void refuse_type(Kind expected, const std::string& found) {
  constexpr const char* kinds[]{"decimals or integers", "float64", "strings", "booleans"};
  throw WrongType(std::string("expected a column of ") + kinds[static_cast<int>(expected)] +
                  ", but it holds " + found);
}

}  // namespace

void refuse_malformed(const std::string& cause) {
  throw std::invalid_argument("the Arrow column is malformed: " + cause);
}

Format read_format(const ArrowSchema& schema, Kind kind) {
  if (schema.format == nullptr) refuse_malformed("it has no format");
  if (schema.dictionary != nullptr) {
    refuse_type(kind, "a dictionary's codes; decode it first, or pass its indices");
  }
  const std::optional<Format> format = format_spelt(schema.format);
  if (!format) refuse_type(kind, name_of_other(schema.format));
  if (format->kind != kind) {
    const char* const advice = kind != Kind::number            ? ""
                               : format->kind == Kind::float64 ? "; convert it with from_float64"
                               : format->kind == Kind::text    ? "; convert it with parse"
                                                               : "";
    refuse_type(kind, name_of(*format) + advice);
  }
  // Periods and the like are stored as integers, but are not numbers.
  if (kind == Kind::number && !is_decimal(format->type.storage)) {
    if (const auto name = extension_named(schema.metadata)) {
      refuse_type(kind, "the extension type " + std::string(name->substr(0, 40)));
    }
  }
  return *format;
}

std::string spelling_of(const Format& format) {
  if (format.kind == Kind::float64) return "g";
  if (format.kind == Kind::boolean) return "b";
  if (format.kind == Kind::text)
    return std::string(text_spellings[static_cast<int>(format.layout)]);
  const Type type = format.type;
  std::string spelling = "d:" + std::to_string(type.precision) + ',' + std::to_string(type.scale);
  if (type.storage == Storage::decimal128) return spelling;
  return spelling + ',' + std::to_string(8 * bytes_of(type.storage));
}

std::string name_of(const Format& format) {
  if (format.kind == Kind::float64) return "float64";
  if (format.kind == Kind::boolean) return "bool";
  if (format.kind == Kind::text) return std::string(text_names[static_cast<int>(format.layout)]);
  return to_string(format.type);
}

}  // namespace decadic::columns::arrow
