#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <set>
#include <string>

#include "audit/campaign/campaign.hpp"
#include "cli/interrupt.hpp"
#include "cli/progress.hpp"
#include "cli/recorder.hpp"

namespace decadic::cli {

/// Carries out an audit's stages on real subjects and files, and shows how far they are.
class AuditHost final : public audit::campaign::Host {
 public:
  AuditHost(const audit::campaign::Terms& terms, std::filesystem::path corpus, unsigned jobs,
            Recorder& recorder)
      : terms_(terms),
        corpus_(std::move(corpus)),
        jobs_(jobs),
        recorder_(recorder),
        end_(terms.budget) {}

  double now() const override { return recorder_.elapsed().count(); }
  bool interrupted() const override { return interrupt_flag(); }
  void record(const audit::events::Event& event) override { recorder_.record(event); }
  void leave_out(const audit::events::Missing& lack) override;
  void show(const audit::events::WorkloadId& workload, double end) override;

  audit::campaign::Attempt<audit::events::Conformance> run_official_tests(
      const audit::bench::Contender& contender, double timeout,
      const std::function<bool()>& must_stop) override;
  audit::campaign::Attempt<audit::events::Hunt> run_hunt(const audit::bench::Contender& contender,
                                                         audit::campaign::HuntTime time) override;

 private:
  void show_progress(const std::string& work);

  const audit::campaign::Terms& terms_;
  std::filesystem::path corpus_;
  unsigned jobs_;
  Recorder& recorder_;
  std::optional<double> end_;
  Progress progress_;
  std::set<std::string> told_;
};

}  // namespace decadic::cli
