// The growth laws of a solver's runs, in words, tables and curves.
#pragma once

#include <optional>
#include <string>

#include "compare/analysis/growth.hpp"
#include "compare/sections/pieces.hpp"

namespace qs::compare {

// Of one solver. Both leave out the sizes below a hundredth of the largest that it finished, and
// that of time also those at which fixed costs rule.
std::optional<Growth> growth_of_steps(const Runs& runs);
std::optional<Growth> growth_of_time(const Runs& runs);

// The law that alone survives, or null.
const LawFit* only_survivor(const std::optional<Growth>& growth);

// "1.62^n (1.55 to 1.70)" or "n^1.02 (0.98 to 1.05)".
std::string law_text(const LawFit& fit);

// "31 times too low".
std::string miss_text(const Growth& growth, const LawFit& fit);

// Which law survives.
std::string verdict_text(const std::optional<Growth>& growth);

// A row for each solver, and in a full report the predictions at each tested size.
void add_laws(Document& document, const std::string& id, const Runs& runs);

// Over the fitted and the tested sizes.
Curve law_curve(const Growth& growth, const LawFit& fit);

}  // namespace qs::compare
