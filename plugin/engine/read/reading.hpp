// One reading of a stable space: the model, and the way back from it to Gecode's objects.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/base/task.hpp"
#include "engine/long_views.hpp"
#include "engine/read/numbering.hpp"

namespace qs::engine::read {

// The model stands on its own. The rest is valid until the space changes, and `queens_rows` only
// until it is cloned.
struct Reading {
    std::shared_ptr<detail::Model> model = std::make_shared<detail::Model>();
    Numbering numbering{*model};
    Variables named;                              // The variables that the caller asked about.
    std::vector<unsigned int> propagator_ids;     // For each constraint; never descending.
    std::vector<detail::LongViews> queens_rows;   // For each QueensConstraint.
    std::vector<Gecode::PropagatorGroup> groups;  // Those in use, but for the default one.
    // The variables in each `distinct` with domain propagation, and the pairs of them.
    float matched_terms = 0;
    float matched_pairs = 0;
};

Reading read_space(const Gecode::Space& space, const Gecode::IntVarArgs& named);

struct BoundedModel {
    std::shared_ptr<const detail::Model> model;  // Null if the bound fails the space.
    Variables decisions;                         // The integers, followed by the Booleans.
};

// Reads a stable space, and then learns from what post_bound() does to it what is being optimised.
// A limit on one variable or one linear inequality becomes the objective, and stays out of the
// model. Any other bound is in the model as ordinary constraints. The space is of no further use,
// unless the function is empty. In the pauses, which only a large space has, it may be cloned.
detail::Task<BoundedModel> read_bounded(Gecode::Space& space, std::span<const IntView> integers,
                                        std::span<const BoolView> booleans,
                                        std::function<void()> post_bound);

// The parts of a reading.
using OpaqueById = std::vector<std::pair<unsigned int, detail::Opaque*>>;  // Ascending.
detail::Task<OpaqueById> read_propagators(const Gecode::Space& space, Reading& reading,
                                          unsigned int first_id = 0,
                                          std::optional<unsigned int> left_out = std::nullopt);
void find_opaque_variables(const OpaqueById& opaque, const Reading& reading);
void read_branchers(const Gecode::Space& space, Reading& reading);

}  // namespace qs::engine::read
