// One reading of a stable space: the model, and the way back from it to Gecode's objects.
#pragma once

#include <memory>
#include <vector>

#include "engine/long_views.hpp"
#include "engine/read/numbering.hpp"

namespace qs::engine::read {

// The model stands on its own. The rest is valid until the space changes or is cloned.
struct Reading {
    std::shared_ptr<detail::Model> model = std::make_shared<detail::Model>();
    Numbering numbering{*model};
    Variables named;                              // The variables that the caller asked about.
    std::vector<unsigned int> propagator_ids;     // For each constraint; ascending.
    std::vector<detail::LongViews> queens_rows;   // For each QueensConstraint.
    std::vector<Gecode::PropagatorGroup> groups;  // Those in use, but for the default one.
};

Reading read_space(const Gecode::Space& space, const Gecode::IntVarArgs& named);

// A part of read_space().
void read_branchers(const Gecode::Space& space, Reading& reading);

}  // namespace qs::engine::read
