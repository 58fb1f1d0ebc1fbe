// What the tests of qs-compare share.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <string>

#include "compare/records/open_file.hpp"
#include "compare/records/record.hpp"

namespace qs::compare::test {

class TemporaryFolder : public ScratchFolder {
public:
    std::filesystem::path write(const std::string& name, const std::string& text) const {
        std::ofstream(folder / name, std::ios::binary) << text;
        return folder / name;
    }

    std::filesystem::path folder = path();
};

inline Record scaling_record(const std::string& solver, Index n, std::uint64_t seed,
                             double seconds) {
    return {.run = {.experiment = "scaling", .solver = solver, .n = n, .seed = seed},
            .outcome = seconds > Limits{}.seconds ? Outcome::timed_out : Outcome::solved,
            .seconds = seconds,
            .peak_kibibytes = 2048,
            .machine = {"1.0.0", "a compiler", "a CPU"}};
}

inline bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

inline std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace qs::compare::test
