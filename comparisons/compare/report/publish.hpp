// From records to the files of a report, or to the generated parts of the project's manual.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "compare/records/record.hpp"

namespace qs::compare {

// The contents of files, by their paths. All are made before any is written.
using Files = std::map<std::filesystem::path, std::string>;

Files report_files(const std::vector<Record>& records, const std::filesystem::path& folder);

// Below the project's root: docs/results.md, docs/plots/ and the README's headline, and the tables
// of docs/benchmarks.md.
Files manual_files(const std::vector<Record>& records, const std::filesystem::path& root);

// Those of them that do not show these records. It needs no gnuplot.
std::vector<std::filesystem::path> stale_manual_files(const std::vector<Record>& records,
                                                      const std::filesystem::path& root);

// Each file is replaced whole or not at all. The path "-" is standard output.
void write_files(const Files& files);

}  // namespace qs::compare
