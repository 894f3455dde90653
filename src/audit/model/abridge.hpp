#pragma once

#include <string>
#include <string_view>

namespace decadic::audit {

/// `text` with each word of over 80 characters made short. A long run of one digit becomes
/// `{0*4000}`; of what is still long, the ends stay and `{95 more}` stands for the middle. The
/// place where the text first differs from `other`, if that is given, stays too.
std::string abridged(std::string_view text, std::string_view other = {});

}  // namespace decadic::audit
