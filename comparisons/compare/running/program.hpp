// Running another program and taking its output.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace qs::compare {

struct ProgramResult {
    int status = 0;  // As from waitpid(); 0 is success.
    std::string output;
    std::uint64_t peak_kibibytes = 0;  // Of its largest process.

    // Throws an Error that tells how it ended otherwise.
    void require_success(const std::vector<int>& success_codes = {0}) const;
};

// Finds the program on the PATH, and involves no shell. Its standard error is ours.
ProgramResult run_program(std::vector<std::string> arguments, std::string_view input = {});

// "exit status 3" or "signal 11 (Segmentation fault)".
std::string describe_ending(int status);

}  // namespace qs::compare
