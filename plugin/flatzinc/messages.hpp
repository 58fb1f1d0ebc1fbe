// Gecode and the engine speak to C++ programmers. These say the same in a MiniZinc user's words.
#pragma once

#include <string>

namespace qs::flatzinc {

std::string reworded_error(const std::string& error);
std::string reworded_syntax(std::string complaints);

// From a report's reason: how the model states its board, or why it has none.
std::string reworded_form(const std::string& reason);
std::string reworded_obstacle(const std::string& reason);

}  // namespace qs::flatzinc
