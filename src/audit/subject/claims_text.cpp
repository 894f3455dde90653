#include "audit/subject/claims_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "audit/model/names.hpp"

namespace decadic::audit {
namespace {

/// Lists the members or those that are absent, whichever is shorter.
template <class Enum>
std::string members(std::span<const std::string_view> names, EnumSet<Enum> set) {
  const std::string present = join_names(names, set);
  const std::string absent = join_names(names, EnumSet<Enum>::first(names.size()) - set);
  if (present.empty()) return "none";
  if (absent.empty()) return "all";
  return absent.size() < present.size() ? "all but " + absent : present;
}

std::string range_of(const Claim& claim) {
  std::vector<std::string> formats;
  formats.reserve(claim.formats.size());
  for (const Encoding format : claim.formats) {
    formats.push_back(fmt::format("decimal{}", static_cast<int>(format)));
  }
  if (!formats.empty()) return fmt::format("{}", fmt::join(formats, " "));
  const Bounds& bounds = claim.bounds;
  std::vector<std::string> parts;
  if (claim.length == Length::context)
    parts.push_back(fmt::format("{} digits", claim.max_precision));
  if (bounds.digits() > 0) {
    const bool nines = bounds.max_coefficient.find_first_not_of('9') == std::string::npos;
    parts.push_back(nines ? fmt::format("coefficients of {} digits", bounds.digits())
                          : "coefficients to " + bounds.max_coefficient);
  }
  const bool has_scales = bounds.max_scale != Bounds{}.max_scale;
  if (has_scales)
    parts.push_back(fmt::format("scales {} to {}", bounds.min_scale, bounds.max_scale));
  if (!has_scales || bounds.digits() == 0)
    parts.push_back(fmt::format("exponents to {}", claim.max_exponent));
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string results_of(const Claim& claim) {
  switch (claim.length) {
    case Length::exact: return "exact";
    case Length::digits: return fmt::format("rounded to {} digits", claim.length_count);
    case Length::places: return fmt::format("rounded to {} places", claim.length_count);
    case Length::longest: return "rounded only to fit";
    case Length::returned: return "rounded at a length of its choice";
    default: return "rounded to the context";
  }
}

std::string differences(const Claim& usual, const Claim& claim) {
  std::vector<std::string> parts;
  const auto compare = [&](std::span<const std::string_view> names, auto from, auto to) {
    if (!(to - from).empty()) parts.push_back("with " + join_names(names, to - from));
    if (!(from - to).empty()) parts.push_back("without " + join_names(names, from - to));
  };
  if (results_of(claim) != results_of(usual)) parts.push_back(results_of(claim));
  compare(feature_names, usual.features, claim.features);
  compare(rounding_names, usual.roundings, claim.roundings);
  compare(condition_names, usual.conditions, claim.conditions);
  if (range_of(claim) != range_of(usual)) parts.push_back(range_of(claim));
  if (claim.ulps != usual.ulps) parts.push_back(fmt::format("within {} ulp", claim.ulps));
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace

std::vector<std::pair<std::string, std::string>> describe(const Claims& claims) {
  const auto& all = claims.by_operation;
  const Claim& usual = *std::ranges::max_element(all, {}, [&](const Claim& claim) {
    return claim.supported ? std::ranges::count(all, claim) : 0;
  });
  EnumSet<Operation> offered;
  std::map<std::string, EnumSet<Operation>> unusual;
  for (const OperationInfo& entry : operations) {
    const Claim& claim = claims.of(entry.operation);
    if (!claim.supported) continue;
    offered.add(entry.operation);
    if (claim != usual) unusual[differences(usual, claim)].add(entry.operation);
  }
  std::vector<std::pair<std::string, std::string>> topics{
      {"operations", members(operation_names, offered)},
      {"range", range_of(usual)},
      {"roundings", members(rounding_names, usual.roundings)},
      {"models", members(feature_names, usual.features)},
      {"conditions", members(condition_names, usual.conditions)}};
  if (usual.length != Length::context) topics.emplace_back("results", results_of(usual));
  if (usual.ulps != 0) topics.emplace_back("error", fmt::format("within {} ulp", usual.ulps));
  std::vector<std::string> exceptions;
  exceptions.reserve(unusual.size());
  for (const auto& [words, which] : unusual) {
    exceptions.push_back(join_names(operation_names, which) + ": " + words);
  }
  if (!exceptions.empty()) {
    topics.emplace_back("except", fmt::format("{}", fmt::join(exceptions, "; ")));
  }
  return topics;
}

}  // namespace decadic::audit
