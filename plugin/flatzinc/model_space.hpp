// The interpreter's space, with what it lacks for floats and circular definitions.
#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include <gecode/flatzinc.hh>

#include <qs/engine_options.hpp>

#include "flatzinc/definitions.hpp"

namespace qs::flatzinc {

class ModelSpace : public Gecode::FlatZinc::FlatZincSpace {
public:
    explicit ModelSpace(Gecode::Rnd& random) : FlatZincSpace(random) {}
    ModelSpace(ModelSpace& original);

    Gecode::Space* copy() override { return new ModelSpace(*this); }
    void constrain(const Gecode::Space& best) override;

    [[nodiscard]] std::unique_ptr<ModelSpace> cloned() const {
        return std::unique_ptr<ModelSpace>(static_cast<ModelSpace*>(clone()));
    }
    [[nodiscard]] bool optimises() const { return method() != SAT; }
    [[nodiscard]] bool has_float_objective() const { return optimises() && !optVarIsInt(); }

    // By how much a float objective must improve, in this space and all its copies.
    void set_least_gain(double gain) { *least_gain_ = gain; }

    // Due once all variables exist, before any constraint on a float. Only the first call acts.
    void prepare_floats();

    Definitions* definitions = nullptr;   // Where constraints are noted while the model is read.
    std::vector<Suggestion> suggestions;  // The interpreter keeps only printed variables.

private:
    bool floats_prepared_ = false;
    std::shared_ptr<std::atomic<double>> least_gain_ = std::make_shared<std::atomic<double>>(0);
};

}  // namespace qs::flatzinc
