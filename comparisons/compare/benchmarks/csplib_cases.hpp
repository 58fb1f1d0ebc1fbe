// CSPLib's blocked and excluded-diagonal instances, with their published answers.
//
// The folder holds blocked/ and diagonals/ with the instance files, and two tables with a header
// line: blocked.tsv (file, n, answer) and diagonals.tsv (file, n, diagonals, answer).
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <qs/solve.hpp>

namespace qs::compare {

struct CsplibCase {
    std::filesystem::path file;
    Index n = 0;
    std::optional<unsigned int> diagonals;  // How many of the file's count; none if it is blocked.
    bool solvable = false;

    [[nodiscard]] Problem read() const;
    [[nodiscard]] std::string name() const;
};

// `kind` is "blocked" or "diagonals". Throws std::runtime_error for a missing or damaged table.
std::vector<CsplibCase> csplib_cases(const std::filesystem::path& folder, const std::string& kind);

}  // namespace qs::compare
