// Local and exact search in turns.
#pragma once

#include <functional>
#include <memory>

#include "core/base/method.hpp"

namespace qs::detail {

// Shares the time between a local search and an exact one over the same `rows` free rows. The exact
// one is made only when it first gets a turn. The steps are running, solved and exhausted.
std::unique_ptr<Method> make_shared_time(std::unique_ptr<Method> local,
                                         std::function<std::unique_ptr<Method>()> exact, Index rows,
                                         Context& context);

}  // namespace qs::detail
