// The forked side of an isolated run.
#pragma once

#include <sys/types.h>

#include "compare/records/open_file.hpp"
#include "compare/running/isolation.hpp"

namespace qs::compare {

// Does the run and exits, in `folder` unless that is empty. On `messages` it writes each ClockState
// as a byte, and then the record as a line. Its standard error goes to `errors`.
[[noreturn]] void be_worker(pid_t supervisor, const OpenFile& messages, const OpenFile& errors,
                            const Run& run, const Solver& solver, const MakeInstance& make_instance,
                            const std::filesystem::path& folder) noexcept;

}  // namespace qs::compare
