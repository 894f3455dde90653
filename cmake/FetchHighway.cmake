# For pip, whose users may be unable to install Highway: a pinned release, if the system has none.

find_path(DECADIC_HIGHWAY_INCLUDE_DIR hwy/highway.h)
if(NOT DECADIC_HIGHWAY_INCLUDE_DIR)
  message(STATUS "Fetching Highway's headers; Debian has them as libhwy-dev")
  include(FetchContent)
  # Only the headers are used, so the folder named to build is one that does not exist.
  FetchContent_Declare(highway
    URL https://github.com/google/highway/archive/refs/tags/1.2.0.tar.gz
    URL_HASH SHA256=7e0be78b8318e8bdbf6fa545d2ecb4c90f947df03f7aadc42c1967f019e63343
    SOURCE_SUBDIR headers-only)
  FetchContent_MakeAvailable(highway)
  set(DECADIC_HIGHWAY_INCLUDE_DIR ${highway_SOURCE_DIR} CACHE PATH "Highway's headers" FORCE)
endif()
