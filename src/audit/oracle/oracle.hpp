#pragma once

#include "audit/subject/subject.hpp"

namespace decadic::audit {
namespace oracle {

/// The specification's answer, correctly rounded. Any thread may ask. The status is `unsupported`
/// for subset arithmetic, encodings and answers of over fifty million digits. The context's
/// `legacy_limits` is ignored.
Outcome evaluate(const Case& question);

}  // namespace oracle

/// Exact answers from GMP and MPFR. It shares no code with any other subject.
class Oracle : public Subject {
 public:
  Oracle();
  const Description& description() const override { return description_; }
  void evaluate(std::span<const Case> cases, std::span<Outcome> outcomes) override;

 private:
  Description description_;
};

}  // namespace decadic::audit
