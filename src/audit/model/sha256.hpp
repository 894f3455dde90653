#pragma once

#include <nettle/sha2.h>

#include <string>
#include <string_view>

namespace decadic::audit {

/// Hashes bytes that come in pieces.
class Sha256 {
 public:
  Sha256() { sha256_init(&state_); }

  void add(std::string_view bytes);
  /// Of the bytes so far, in lower-case hexadecimal.
  std::string digest() const;

 private:
  sha256_ctx state_{};
};

/// The digest of one piece.
std::string sha256(std::string_view bytes);

}  // namespace decadic::audit
