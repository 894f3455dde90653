#pragma once

#include <map>
#include <sstream>

#include "audit/dectest/executor.hpp"
#include "audit/oracle/oracle.hpp"

namespace decadic::audit::dectest {

using Texts = std::map<std::string, std::string>;

/// Files in memory; the path `.` is the folder that holds them all.
class Memory : public FileSystem {
 public:
  explicit Memory(Texts texts) : texts_(std::move(texts)) {}

  std::unique_ptr<std::istream> open(const Path& path) const override {
    if (!find(path)) throw std::runtime_error("no such file");
    return std::make_unique<std::istringstream>(texts_.at(path));
  }
  std::optional<std::vector<Path>> list(const Path& path) const override {
    if (path != ".") return std::nullopt;
    std::vector<Path> paths;
    for (const auto& [name, text] : texts_) paths.emplace_back(name);
    return paths;
  }
  std::optional<Path> find(const Path& path) const override {
    return texts_.contains(path) ? std::optional(path) : std::nullopt;
  }
  std::string identity(const Path& path) const override { return path; }

 private:
  Texts texts_;
};

inline std::unique_ptr<Subject> make_oracle() { return std::make_unique<Oracle>(); }

inline Summary run_files(Texts texts, const Options& options = {}, const std::string& path = ".",
                         const SubjectFactory& subject = make_oracle) {
  return execute(Memory(std::move(texts)), {path}, oracle::evaluate, subject, options);
}

inline Summary run_text(const std::string& text, const Options& options = {}) {
  return run_files({{"a.decTest", text}}, options);
}

}  // namespace decadic::audit::dectest
