#include "cli/report_files.hpp"

#include "audit/report/speed_tables.hpp"
#include "cli/files.hpp"

namespace decadic::cli {

void write_report(const audit::report::Results& results, const std::filesystem::path& folder) {
  write_file(folder / "timings.csv", to_csv(timings_table(results)));
}

}  // namespace decadic::cli
