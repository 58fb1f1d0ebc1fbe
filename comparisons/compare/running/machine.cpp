#include "compare/running/machine.hpp"

#include <sys/utsname.h>
#include <unistd.h>

#include <fstream>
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

}  // namespace qs::compare
