// The published algorithms and the closed form, as methods.
#pragma once

#include <cstdint>
#include <memory>

#include <qs/parts.hpp>

#include "core/base/method.hpp"
#include "core/base/open_board.hpp"

namespace qs::detail {

// `algorithm` is one of qs1 to qs4. The options' warm start, start and repair replace its own.
std::unique_ptr<Method> make_classic(Index n, Algorithm algorithm, const SolveOptions& options,
                                     Context& context);

// The same on the free rows and columns of a board that has some, and no row domains. The warm
// start and the solutions hold a board column for each slot.
std::unique_ptr<Method> make_classic(std::shared_ptr<const OpenBoard> board, Algorithm algorithm,
                                     const SolveOptions& options, Context& context);

std::uint64_t classic_memory_needed(Index n, Algorithm algorithm, const SolveOptions& options);

std::unique_ptr<Method> make_closed_form(Index n, Context& context);

// The column of a row in the closed form, for n = 1 or n >= 4.
Index closed_form_column(Index n, Index row);

// Starts from a column for each row. Those that are off the board or repeat an earlier one are
// replaced by the unused columns in random order.
std::unique_ptr<Start> make_warm_start(Placement columns);

// Throws std::invalid_argument for a constant outside its range.
void validate(const Constants& constants);

}  // namespace qs::detail
