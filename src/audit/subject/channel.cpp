#include "audit/subject/channel.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <utility>

#include "audit/model/printable.hpp"
#include "audit/subject/deadline.hpp"

namespace decadic::audit {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view tag_prefix = "@decadic:";
/// A line may exceed four times the longest request by this much.
constexpr std::size_t line_allowance = std::size_t{64} << 20;
constexpr std::size_t last_words_kept = 4096;
constexpr auto inspection_period = 20ms;
/// Long enough for a runtime to start, so that stopping does not look like a failure to start.
constexpr auto stop_grace = 1s;

std::string in_quotes(std::string_view text, std::size_t length = 120) {
  return fmt::format("'{}'", printable(text, length));
}

/// Appends what `source` has ready. Returns false at its end.
bool read_into(std::string& text, int source) {
  std::array<char, 65536> chunk;
  const ssize_t count = read(source, chunk.data(), chunk.size());
  if (count > 0) text.append(chunk.data(), count);
  return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

}  // namespace

void Channel::send(std::string_view request) {
  if (written_ > outgoing_.size() / 2) outgoing_.erase(0, std::exchange(written_, 0));
  outgoing_.append(tag_prefix).append(fmt::format_int(++sent_).c_str()).push_back('\t');
  outgoing_.append(request).push_back('\n');
  longest_request_ = std::max(longest_request_, request.size());
}

Channel::Reply Channel::receive(Seconds allowed) {
  if (const auto reply = take_reply()) return *reply;
  const Clock::time_point start = Clock::now();
  for (;;) {
    exchange(output_open_ ? inspection_period.count() : 1);
    if (const auto reply = take_reply()) return *reply;
    const Clock::time_point now = Clock::now();
    if (const auto trouble = find_trouble(now)) return *trouble;
    if (now - start > allowed) {
      return fail(Status::timed_out, no_reply_within(allowed));
    }
    if (launch_.stop != nullptr && *launch_.stop && now - start > stop_grace) {
      return {Status::not_run, "interrupted"};
    }
  }
}

std::optional<Channel::Reply> Channel::take_reply() {
  for (std::size_t end = 0; (end = incoming_.find('\n', scanned_)) != std::string::npos;) {
    std::string_view line = std::string_view(incoming_).substr(line_start_, end - line_start_);
    line_start_ = scanned_ = end + 1;
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (const auto reply = read_line(line)) return reply;
  }
  incoming_.erase(0, std::exchange(line_start_, 0));
  scanned_ = incoming_.size();
  return std::nullopt;
}

std::optional<Channel::Reply> Channel::read_line(std::string_view line) {
  const std::size_t tag = line.find(tag_prefix);
  note_noise(noted_output_, "standard output", line.substr(0, tag));
  if (tag == std::string_view::npos) return std::nullopt;

  std::string_view text = line.substr(tag + tag_prefix.size());
  std::uint64_t number = 0;
  text.remove_prefix(std::from_chars(text.begin(), text.end(), number).ptr - text.begin());
  if (number != 0 && number <= received_) {  // A second reply must not pass for the next one.
    note_noise(noted_output_, "standard output", line);
    return std::nullopt;
  }
  if (number != received_ + 1 || !text.starts_with('\t')) {
    return fail(Status::unreadable, fmt::format("expected the tag {}{} and a tab, but read {}",
                                                tag_prefix, received_ + 1, in_quotes(line)));
  }
  if (text.find(tag_prefix) != std::string_view::npos) {
    return fail(Status::unreadable, "a half-written reply runs into the next: " + in_quotes(line));
  }
  ++received_;
  const std::size_t survived = received_ == sent_ ? last_words_.size() : earlier_words_;
  note_noise(noted_errors_, "standard error", std::string_view(last_words_).substr(0, survived));
  last_words_.erase(0, survived);
  earlier_words_ = 0;
  return Reply{Status::answered, text.substr(1)};
}

std::optional<Channel::Reply> Channel::find_trouble(Clock::time_point now) {
  if (const std::size_t limit = line_allowance + 4 * longest_request_; incoming_.size() > limit) {
    return fail(Status::unreadable, fmt::format("a line has no end after {} MiB", limit >> 20));
  }
  if (output_open_ && now - last_inspection_ < inspection_period) return std::nullopt;
  last_inspection_ = now;
  if (const std::optional<std::string> ending = child_.ending()) {
    // A pipe holds one chunk, so this reads all that the program wrote before it ended.
    exchange(0);
    if (const auto reply = take_reply()) return reply;
    return fail(Status::crashed, *ending);
  }
  if (child_.resident_bytes() > launch_.memory_cap) {
    return fail(Status::crashed,
                fmt::format("used more than {} MiB of memory", launch_.memory_cap >> 20));
  }
  return std::nullopt;
}

void Channel::exchange(int wait_milliseconds) {
  std::array<pollfd, 3> streams{{{backlog() > 0 ? child_.input() : -1, POLLOUT, 0},
                                 {output_open_ ? child_.output() : -1, POLLIN, 0},
                                 {errors_open_ ? child_.errors() : -1, POLLIN, 0}}};
  poll(streams.data(), streams.size(), wait_milliseconds);
  if (streams[0].revents != 0) {
    written_ += std::max<ssize_t>(write(child_.input(), &outgoing_[written_], backlog()), 0);
  }
  // Standard error first: a reply that a later exchange brings was then written after this text.
  earlier_words_ = last_words_.size();
  if (streams[2].revents != 0) {
    errors_open_ = read_into(last_words_, child_.errors());
    last_words_.resize(std::min(last_words_.size(), last_words_kept));
  }
  if ((streams[1].revents | streams[2].revents) != 0) {
    output_open_ = read_into(incoming_, child_.output());
  }
}

void Channel::note_noise(bool& noted, std::string_view stream, std::string_view text) const {
  if (noted || text.find_first_not_of(" \t\r\n") == std::string_view::npos) return;
  noted = true;
  launch_.on_noise(fmt::format("ignoring stray text on its {}: {}", stream, in_quotes(text)));
}

Channel::Reply Channel::fail(Status status, std::string cause) {
  cause_ = std::move(cause);
  const std::string_view unfinished = std::string_view(incoming_).substr(line_start_);
  if (status != Status::unreadable && !unfinished.empty()) {
    const bool tagged = unfinished.find(tag_prefix) != std::string_view::npos;
    cause_ += tagged ? ", leaving the half-written reply " : ", leaving the unfinished line ";
    cause_ += in_quotes(unfinished);
  }
  if (!last_words_.empty()) cause_ += "; on standard error: " + in_quotes(last_words_, 600);
  return {status, cause_};
}

}  // namespace decadic::audit
