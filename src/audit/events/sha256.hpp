#pragma once

#include <string>
#include <string_view>

namespace decadic::audit::events {

/// In lower-case hexadecimal.
std::string sha256(std::string_view bytes);

}  // namespace decadic::audit::events
