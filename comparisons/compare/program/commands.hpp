// The subcommands of qs-compare. Each returns the exit code, or throws.
#pragma once

#include <filesystem>
#include <vector>

#include "compare/benchmarks/subjects.hpp"

namespace qs::compare {

using Paths = std::vector<std::filesystem::path>;

int run_command(const Request& request, Shard shard, const std::filesystem::path& output,
                bool quiet);
int merge_command(const Paths& inputs, const std::filesystem::path& output);
int report_command(const Paths& inputs, const std::filesystem::path& folder);
int manual_command(const Paths& inputs, const std::filesystem::path& root, bool only_check);
int list_command();

// All of qs-bench: runs each subject and prints its tables. Without `output` it keeps no records.
int bench_command(const std::vector<Subject>& subjects, Request request,
                  std::filesystem::path output);

}  // namespace qs::compare
