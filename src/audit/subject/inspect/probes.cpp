#include "audit/subject/inspect/probes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "audit/model/length.hpp"
#include "audit/model/names.hpp"

namespace decadic::audit {
namespace {

using Operands = std::array<std::string, 3>;

Operands everyday_operands(const OperationInfo& entry) {
  switch (entry.domain) {
    case Domain::places:
      return entry.arity == 2 ? Operands{"2.17", "1"} : Operands{"2.17", "3", "1"};
    case Domain::root: return {"2.25"};
    case Domain::exponential: return {"0"};
    case Domain::logarithm: return {"1"};
    case Domain::modular: return {"7", "2", "5"};
    case Domain::quantum: return {"2.17", "0.1"};
    case Domain::exponent: return {"2.17", "-1"};
    case Domain::logical: return {"1100", "1010"};
    case Domain::power:
    case Domain::digit_shift: return {"12", "2"};
    default: return {"-12.25", "5", "3"};
  }
}

/// In a context that the claim covers.
Case everyday_case(const Claim& claim, Operation operation) {
  if (claim.length != Length::context) {
    const std::int64_t ample = 400 + claim.length_count + 2 * claim.bounds.digits();
    return {operation, everyday_operands(info(operation)), nearest_context(claim, {ample})};
  }
  Context context = context_of(claim.formats.empty() ? Encoding::decimal64 : claim.formats.front());
  if (claim.formats.empty()) context.precision = std::min(context.precision, claim.max_precision);
  context.clamp = false;
  return {operation, everyday_operands(info(operation)), nearest_context(claim, context)};
}

/// Where `operation` rounds under a claim: at 10^`unit`, if the result has `digits` digits.
struct Cut {
  std::int64_t digits = 2;
  std::int64_t unit = 0;
};

std::vector<Cut> cuts_of(const Claim& claim, Operation operation) {
  if (rounds_at_given_exponent(operation)) return {Cut{}};
  switch (claim.length) {
    case Length::context: return {{everyday_case(claim, operation).context.precision}};
    case Length::digits: return {{claim.length_count}};
    case Length::places: return {{.unit = -claim.length_count}};
    case Length::longest:
      if (claim.bounds.digits() > 0) return {{claim.bounds.digits()}};
      return {{.unit = -claim.bounds.max_scale}};
    default: return {};
  }
}

/// Operands whose exact result is a quarter of 44...4`last`, a number that ends at the cut.
std::optional<Operands> giving_quarter(Operation operation, const std::string& sign, Cut cut,
                                       int last) {
  const auto at_cut = [&](char fill, const std::string& ending) {
    const std::string head(std::max<std::int64_t>(cut.digits - 2, 0), fill);
    return to_string(parse_number(fmt::format("{}{}{}E{}", sign, head, ending, cut.unit)).value());
  };
  const std::string whole = fmt::format("{:02}", last / 4);
  const std::string fraction = fmt::format(".{}", last % 4 * 25);
  const std::string x = at_cut('4', std::to_string(last));
  const std::string quarter = at_cut('1', whole + fraction);
  const std::string rest = at_cut('0', fraction);
  switch (operation) {
    using enum Operation;
    case add: return Operands{at_cut('1', whole), rest};
    case subtract: return Operands{at_cut('1', whole), sign.empty() ? '-' + rest : rest.substr(1)};
    case multiply:
    case multiply_to_places:
    case fma: return Operands{x, "0.25", "0"};
    case divide:
    case divide_to_places: return Operands{x, "4", "0"};
    case apply:
    case plus:
    case quantize:
    case rescale:
    case round_to_places:
    case to_integral:
    case to_integral_exact: return Operands{quarter, "0"};
    default: return std::nullopt;
  }
}

class ProbeList {
 public:
  explicit ProbeList(const Claims& claims) : claims_(claims) {}

  std::vector<Probe> build() && {
    for (const OperationInfo& entry : operations) {
      about(fmt::format("operation {}", entry.name),
            "Check the function that this name calls, and the order of its operands.");
      add(entry.operation, everyday_operands(entry));
    }
    for (const OperationInfo& entry : operations) {
      if (!claims_.of(entry.operation).supported) continue;
      add_length(entry);
      add_roundings(entry.operation);
    }
    // Whichever of these the library has can round an operand and pass a special value on.
    for (const Operation carrier :
         {Operation::add, Operation::multiply, Operation::plus, Operation::apply}) {
      if (!claims_.of(carrier).supported) continue;
      carrier_ = carrier;
      add_bounds();
      add_features();
      add_conditions();
      add_mistakes();
      break;
    }
    return std::move(probes_);
  }

 private:
  void about(std::string topic, std::string advice) {
    topic_ = std::move(topic);
    advice_ = std::move(advice);
  }

  Context& add(Operation operation, Operands operands) {
    Case question = everyday_case(claims_.of(operation), operation);
    question.operands = std::move(operands);
    return probes_.emplace_back(Probe{topic_, advice_, std::move(question)}).question.context;
  }
  Context& carry(std::string operand) {
    return add(carrier_, {std::move(operand), carrier_ == Operation::add ? "-0" : "1"});
  }

  const Claim& claim() const { return claims_.of(carrier_); }
  Context usual() const { return everyday_case(claim(), carrier_).context; }

  /// A case whose exact result is one digit longer than the precision.
  Context& add_inexact() {
    const std::string whole(usual().precision, '1');
    return carrier_ == Operation::add ? add(carrier_, {whole, "0.1"}) : carry(whole + ".1");
  }

  void add_length(const OperationInfo& entry) {
    const Claim& claimed = claims_.of(entry.operation);
    constexpr EnumSet<Domain> arithmetic{Domain::sum, Domain::product, Domain::fused,
                                         Domain::quotient};
    if (claimed.length == Length::context || !arithmetic.has(entry.domain)) return;
    about(fmt::format("length of {}", entry.name),
          "Make length= say where the library rounds. The adapter must not round.");
    add(entry.operation, {"2", "3", "1"});
    add(entry.operation, {"200", "7", "1"});
    const std::int64_t room = claimed.bounds.digits() > 0 ? claimed.bounds.digits() / 2 : 60;
    const std::string sevens =
        "7." +
        std::string(std::clamp<std::int64_t>(room - 1, 0, claimed.bounds.max_scale / 2), '7');
    add(entry.operation, {sevens, entry.domain == Domain::quotient ? "8" : sevens, "1"});
  }

  void add_roundings(Operation operation) {
    const Claim& claimed = claims_.of(operation);
    std::vector<Operands> cases;
    for (const std::string sign : {"", "-"}) {
      if (claimed.length == Length::returned && operation == Operation::divide) {
        for (const char* dividend : {"1", "2"}) cases.push_back({sign + dividend, "3"});
      }
      for (const Cut cut : cuts_of(claimed, operation)) {
        // A quarter, a half and three quarters past an even digit, and past a five.
        for (const int last : {17, 18, 19, 21, 22, 23}) {
          if (auto operands = giving_quarter(operation, sign, cut, last))
            cases.push_back(*operands);
        }
      }
    }
    for (std::size_t index = 0; index < rounding_names.size(); ++index) {
      const auto mode = static_cast<Rounding>(index);
      if (!claimed.roundings.has(mode)) continue;
      about(fmt::format("rounding {}", name_of(mode)),
            "Check how the mode of `context` reaches the library, or drop it from roundings=.");
      for (const Operands& operands : cases) add(operation, operands).rounding = mode;
    }
  }

  void add_bounds() {
    const Bounds& bounds = claim().bounds;
    about("bounds", "Convert operands exactly, or narrow coefficient= and scales=.");
    const std::string largest = bounds.digits() > 0 ? bounds.max_coefficient : "1";
    if (bounds.digits() > 0) carry(largest);
    if (bounds.max_scale > Claim{}.max_exponent) return;
    const std::string exponent = fmt::format("E{}", -bounds.max_scale);
    add(carrier_, {'-' + largest + exponent, carrier_ == Operation::add ? '0' + exponent : "1"});
  }

  void add_feature(Feature feature, const std::string& operand) {
    if (!claim().features.has(feature)) return;
    const std::string_view name = feature_names[static_cast<std::size_t>(feature)];
    about(fmt::format("feature {}", name),
          fmt::format("Check that reading and printing keep it, or drop {} from features=.", name));
    Context& context = carry(operand);
    context.clamp = context.clamp || feature == Feature::clamping;
  }

  void add_features() {
    const Context context = usual();
    add_feature(Feature::cohorts, "1.500");
    add_feature(Feature::signed_zero, "-0");
    add_feature(Feature::infinities, "-Infinity");
    add_feature(Feature::nans, "NaN");
    add_feature(Feature::signaling_nans, "sNaN");
    add_feature(Feature::payloads, "NaN7");
    add_feature(Feature::subnormals, fmt::format("12E{}", context.emin - context.precision + 1));
    add_feature(Feature::clamping, fmt::format("1E+{}", context.emax));
    if (claim().features.has(Feature::exponent_limits)) {
      about("feature exponent_limits",
            "Pass on the limits of `context`, or drop exponent_limits from features=.");
      for (const Rounding mode : {Rounding::half_even, Rounding::down}) {
        add(Operation::multiply, {fmt::format("9E+{}", context.emax), "9"}).rounding = mode;
      }
    }
    if (claims_.of(Operation::to_sci).features.has(Feature::text_form)) {
      about("feature text_form",
            "If the library spells numbers its own way, drop text_form from features=.");
      for (const char* text : {"1e30", "0.0000001", "+.5", "-inf"}) add(Operation::to_sci, {text});
    }
  }

  void add_conditions() {
    if (claim().conditions.empty()) return;
    about("conditions", "Report each that the library raises, or drop it from conditions=.");
    add(Operation::divide, {"1", "0"});
    add(Operation::divide, {"0", "0"});
    add(Operation::multiply, {"Infinity", "0"});
    add(Operation::multiply,
        {fmt::format("1E{}", usual().emin), fmt::format("1E{}", usual().emin)});
    add_inexact();
    about("clearing of conditions", "Clear the library's flags before each case.");
    carry("1");
  }

  void add_mistakes() {
    if (!claim().formats.empty()) return;
    about("exact operands", "Convert operands exactly; only apply, tosci and toeng round theirs.");
    const std::string longer = "1." + std::string(usual().precision + 3, '0') + '1';
    add(Operation::add, {longer, "-1"});
    about("change of context", "Each `context` request replaces every setting.");
    add_inexact().precision = 1;
    about("long lines", "Read and write whole lines, however long.");
    constexpr std::size_t more_than_a_pipe = 70'000;
    carry(std::string(more_than_a_pipe, '7')).precision = more_than_a_pipe;
    probes_.back().question.context.emax = 999'999;
  }

  const Claims& claims_;
  Operation carrier_ = Operation::add;
  std::string topic_;
  std::string advice_;
  std::vector<Probe> probes_;
};

}  // namespace

std::vector<Probe> probes_for(const Claims& claims) { return ProbeList(claims).build(); }

}  // namespace decadic::audit
