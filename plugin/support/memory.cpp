#include "support/memory.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <vector>

#include <fmt/core.h>

#include "formats/strings.hpp"

namespace qs::support {
namespace {

namespace fs = std::filesystem;

// The names that the two versions of control groups give to the same things.
struct GroupFiles {
    const char* limit;
    const char* usage;
    std::array<const char*, 2> reclaimable;  // File cache, which gives way when memory is wanted.
};
constexpr GroupFiles version_1{
    "memory.limit_in_bytes", "memory.usage_in_bytes", {"total_inactive_file", "total_active_file"}};
constexpr GroupFiles version_2{"memory.max", "memory.current", {"inactive_file", "active_file"}};

// Nothing also for "max", which means no limit.
std::optional<std::uint64_t> number_in(const fs::path& file) {
    std::uint64_t number = 0;
    if (std::ifstream(file) >> number) return number;
    return std::nullopt;
}

std::optional<std::uint64_t> field_in(const fs::path& file, std::string_view field) {
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        std::string name;
        std::uint64_t number = 0;
        if (std::istringstream(line) >> name >> number && name == field) return number;
    }
    return std::nullopt;
}

std::uint64_t left_of(std::uint64_t limit, std::uint64_t used) {
    return limit - std::min(limit, used);
}

void add_group(const fs::path& group, const GroupFiles& files, std::vector<MemoryRoom>& rooms) {
    const auto limit = number_in(group / files.limit);
    if (!limit) return;
    std::uint64_t used = number_in(group / files.usage).value_or(0);
    for (const char* const field : files.reclaimable) {
        used = left_of(used, field_in(group / "memory.stat", field).value_or(0));
    }
    rooms.push_back({left_of(*limit, used), "the container's memory limit"});
}

// Every ancestor's limit binds too. Inside a container, only the mount point itself may exist.
void add_groups(const fs::path& root, std::vector<MemoryRoom>& rooms) {
    std::ifstream lines(root / "proc/self/cgroup");
    for (std::string line; std::getline(lines, line);) {
        const auto fields = formats::split_cells(line, ":");
        if (fields.size() < 3) continue;
        const bool unified = fields[1].empty();
        if (!unified && !formats::contains(fields[1], "memory")) continue;
        const GroupFiles& files = unified ? version_2 : version_1;
        fs::path group = root / (unified ? "sys/fs/cgroup" : "sys/fs/cgroup/memory");
        add_group(group, files, rooms);
        const std::string_view path = std::string_view(line).substr(fields[2].data() - line.data());
        for (const std::string_view name : formats::split_words(path, "/")) {
            add_group(group /= name, files, rooms);
        }
    }
}

}  // namespace

std::optional<MemoryRoom> memory_room(const fs::path& root) {
    constexpr std::uint64_t kibibyte = 1024;
    std::vector<MemoryRoom> rooms;
    if (const auto free = field_in(root / "proc/meminfo", "MemAvailable:")) {
        rooms.push_back({*free * kibibyte, "the machine's free memory"});
    }
    const auto add_limit = [&](auto resource, std::string_view usage, std::string_view name) {
        rlimit limit{};
        if (::getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return;
        const std::uint64_t used = field_in(root / "proc/self/status", usage).value_or(0);
        rooms.push_back({left_of(limit.rlim_cur, used * kibibyte), name});
    };
    add_limit(RLIMIT_AS, "VmSize:", "ulimit -v");
    add_limit(RLIMIT_DATA, "VmData:", "ulimit -d");
    add_groups(root, rooms);

    if (rooms.empty()) return std::nullopt;
    return *std::min_element(rooms.begin(), rooms.end(), [](MemoryRoom left, MemoryRoom right) {
        return left.bytes < right.bytes;
    });
}

void require_memory(std::uint64_t bytes, std::uint64_t n) {
    // Looking takes longer than solving a small board does.
    constexpr std::uint64_t negligible = std::uint64_t{1} << 20U;
    if (bytes < negligible) return;
    const auto room = memory_room();
    if (!room || bytes <= room->bytes) return;
    throw std::runtime_error(fmt::format("n = {} needs {} of memory, but {} allows only {}", n,
                                         in_units(static_cast<double>(bytes)), room->limited_by,
                                         in_units(static_cast<double>(room->bytes))));
}

std::string in_units(double bytes) {
    constexpr std::array units{"kB", "MB", "GB", "TB", "PB", "EB"};
    std::size_t unit = 0;
    for (bytes /= 1000; bytes >= 1000 && unit + 1 < units.size(); ++unit) bytes /= 1000;
    return fmt::format("{:.1f} {}", bytes, units[unit]);
}

}  // namespace qs::support
