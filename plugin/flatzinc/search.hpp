// The search loop. Gecode's own is private and knows only its own engines.
#pragma once

#include "flatzinc/model.hpp"
#include "flatzinc/output.hpp"
#include "flatzinc/settings.hpp"
#include "flatzinc/watchdog.hpp"

namespace qs::flatzinc {

// Hands the solutions to the output, and finishes it.
void search(Model& model, const Settings& settings, const Watchdog& watchdog, Output& output);

}  // namespace qs::flatzinc
