// Refusing a board that cannot fit, before the system would kill the program for it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace qs::support {

struct MemoryRoom {
    std::uint64_t bytes = 0;
    std::string_view limited_by;
};

// The tightest of the machine's free memory, the process's limits and those of its control groups.
// Nothing if none is known. Tests give a `root` with a /proc and a /sys of their own.
std::optional<MemoryRoom> memory_room(const std::filesystem::path& root = "/");

// Throws std::runtime_error unless that many more bytes are to be had.
void require_memory(std::uint64_t bytes, std::uint64_t n);

// Such as "13.5 GB".
std::string in_units(double bytes);

}  // namespace qs::support
