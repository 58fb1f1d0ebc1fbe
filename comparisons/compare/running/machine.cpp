#include "compare/running/machine.hpp"

#include <sys/utsname.h>
#include <unistd.h>

#include <ctime>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>

namespace qs::compare {
namespace {

std::string cpu_field(std::string_view field) {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        const auto colon = line.find(": ");
        if (line.starts_with(field) && colon != std::string::npos) return line.substr(colon + 2);
    }
    return "";
}

std::string cpu_name() {
    if (std::string model = cpu_field("model name"); !model.empty()) return model;
    // Arm kernels give a part number and no name.
    utsname system{};
    ::uname(&system);
    const std::string part = cpu_field("CPU part");
    return system.machine + (part.empty() ? "" : " part " + part);
}

}  // namespace

Machine this_machine() { return {QS_COMPARE_RELEASE, QS_COMPARE_COMPILER, cpu_name()}; }

Memory memory_in_use() {
    Memory pages;
    std::ifstream("/proc/self/statm") >> pages.mapped >> pages.resident;
    const auto page = static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
    return {pages.mapped * page, pages.resident * page};
}

double cpu_seconds_of(pid_t process) {
    clockid_t clock{};
    timespec time{};
    if (::clock_getcpuclockid(process, &clock) == 0) ::clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double cpu_seconds_of_group(pid_t leader) {
    double ticks = 0;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        std::string line;
        std::getline(std::ifstream(entry.path() / "stat"), line);
        // From the third field of proc(5) on; the name before it may hold anything.
        std::istringstream words(line.substr(line.rfind(')') + 1));
        const std::vector<std::string> fields(std::istream_iterator<std::string>(words), {});
        if (fields.size() < 15 || fields[2] != std::to_string(leader)) continue;
        for (std::size_t time = 11; time < 15; ++time) ticks += std::stod(fields[time]);
    }
    return ticks / static_cast<double>(::sysconf(_SC_CLK_TCK));
}

}  // namespace qs::compare
