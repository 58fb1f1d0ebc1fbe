// The problem that a command line names.
#pragma once

#include <optional>

#include "cli/commands.hpp"
#include "cli/watch.hpp"
#include "formats/reader.hpp"

namespace qs::cli {

formats::ReadOptions read_options(const Arguments& arguments, Watch& watch);

// The N or FILE of `solve` and `count`.
formats::ProblemFile subject_problem(const Arguments& arguments, Watch& watch);

// The --problem of `verify` and `draw`.
std::optional<formats::ProblemFile> accompanying_problem(const Arguments& arguments, Watch& watch);

// If two given queens attack each other, a sentence that names them.
std::optional<std::string> attack_among_given(const formats::ProblemFile& file);

}  // namespace qs::cli
