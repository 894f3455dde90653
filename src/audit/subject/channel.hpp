#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "audit/model/case.hpp"
#include "audit/subject/child.hpp"
#include "audit/subject/launch.hpp"

namespace decadic::audit {

/// The conversation with one adapter process: tagged request lines out, replies back in order.
class Channel {
 public:
  struct Reply {
    /// Unless `answered`, the conversation is over.
    Status status;
    /// What follows the tag, or else the cause in words. Valid until the next `receive`.
    std::string_view text;
  };

  /// Throws if the program cannot be run. `launch` must outlive the channel.
  explicit Channel(const Launch& launch) : launch_(launch), child_(launch.command) {}

  /// Queues a request; `receive` does the writing.
  void send(std::string_view request);
  /// The bytes queued that the pipe has not yet taken.
  std::size_t backlog() const { return outgoing_.size() - written_; }
  /// The reply to the oldest unanswered request, which has `allowed` from now.
  Reply receive(Seconds allowed);

 private:
  using Clock = std::chrono::steady_clock;

  std::optional<Reply> take_reply();
  std::optional<Reply> read_line(std::string_view line);
  std::optional<Reply> find_trouble(Clock::time_point now);
  void exchange(int wait_milliseconds);
  void note_noise(bool& noted, std::string_view stream, std::string_view text) const;
  Reply fail(Status status, std::string cause);

  const Launch& launch_;
  Child child_;
  std::uint64_t sent_ = 0;
  std::uint64_t received_ = 0;
  std::string outgoing_;
  std::size_t written_ = 0;
  std::size_t longest_request_ = 0;
  std::string incoming_;
  std::size_t line_start_ = 0;
  std::size_t scanned_ = 0;        ///< No line ends between `line_start_` and here.
  std::string last_words_;         ///< From standard error, since the last reply.
  std::size_t earlier_words_ = 0;  ///< How much of that came before the last exchange.
  std::string cause_;
  bool output_open_ = true;
  bool errors_open_ = true;
  bool noted_output_ = false;
  bool noted_errors_ = false;
  Clock::time_point last_inspection_ = Clock::now();
};

}  // namespace decadic::audit
