// The interpreter's space, with what it lacks for floats and circular definitions.
#pragma once

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <memory>
#include <unordered_map>
#include <vector>

#include <gecode/flatzinc.hh>

#include <qs/engine_options.hpp>

#include "flatzinc/definitions.hpp"

namespace qs::flatzinc {

class ModelSpace : public Gecode::FlatZinc::FlatZincSpace {
public:
    explicit ModelSpace(Gecode::Rnd& random) : FlatZincSpace(random) {}
    ModelSpace(ModelSpace& original)
        : FlatZincSpace(original),
          suggestions(original.suggestions),
          floats_prepared_(original.floats_prepared_),
          least_gain_(original.least_gain_) {
        for (Suggestion& suggestion : suggestions) {
            std::visit([this](auto& variable) { variable.update(*this, variable); },
                       suggestion.variable);
        }
    }

    Gecode::Space* copy() override { return new ModelSpace(*this); }

    // Gecode's own bound on a float is strict only once the variable is assigned, and so prunes no
    // ties.
    void constrain(const Gecode::Space& best) override {
        if (!has_float_objective()) return FlatZincSpace::constrain(best);
#ifdef GECODE_HAS_FLOAT_VARS
        const Gecode::FloatVar& reached = static_cast<const ModelSpace&>(best).fv[optVar()];
        if (method() == MAX) {
            rel(*this, fv[optVar()], Gecode::FRT_GQ,
                std::nextafter(reached.max() + *least_gain_, HUGE_VAL));
        } else {
            rel(*this, fv[optVar()], Gecode::FRT_LQ,
                std::nextafter(reached.min() - *least_gain_, -HUGE_VAL));
        }
#endif
    }

    [[nodiscard]] std::unique_ptr<ModelSpace> cloned() const {
        return std::unique_ptr<ModelSpace>(static_cast<ModelSpace*>(clone()));
    }
    [[nodiscard]] bool optimises() const { return method() != SAT; }
    [[nodiscard]] bool has_float_objective() const { return optimises() && !optVarIsInt(); }

    // By how much a float objective must improve, in this space and all its copies.
    void set_least_gain(double gain) { *least_gain_ = gain; }

    // Due once all variables exist, before any constraint on a float. Only the first call acts.
    // MiniZinc works out the bounds of an expression in rounded arithmetic and writes them with 16
    // digits, so that they can cut off its extreme values, which are the likely optima. They get
    // some slack. So do the bounds of a square root, which is not marked as defined, but has a long
    // fraction.
    void prepare_floats() {
#ifdef GECODE_HAS_FLOAT_VARS
        if (floats_prepared_ || failed()) return;
        floats_prepared_ = true;
        step = 0;
        // Gecode 6.2 overflows when it halves an interval near its limits, and then never ends.
        const double limit = Gecode::Float::Limits::max / 4;
        // Aliases must stay aliases.
        std::unordered_map<const void*, Gecode::FloatVar> replacements;
        for (int i = 0; i < fv.size(); ++i) {
            const bool hidden = fv_introduced[2 * static_cast<std::size_t>(i)];
            const bool defined = fv_introduced[2 * static_cast<std::size_t>(i) + 1];
            const auto loosened = [&](double bound, double direction) {
                const double millionths = bound * 1e6;
                const bool computed = defined || (hidden && millionths != std::round(millionths));
                const double slack = computed && !fv[i].assigned() ? 2e-15 * std::abs(bound) : 0;
                return std::clamp(bound + direction * slack, -limit, limit);
            };
            const Gecode::FloatVar loose(*this, loosened(fv[i].min(), -1),
                                         loosened(fv[i].max(), 1));
            fv[i] = replacements.try_emplace(fv[i].varimp(), loose).first->second;
        }
#endif
    }

    Definitions* definitions = nullptr;   // Where constraints are noted while the model is read.
    std::vector<Suggestion> suggestions;  // The interpreter keeps only printed variables.

private:
    bool floats_prepared_ = false;
    std::shared_ptr<std::atomic<double>> least_gain_ = std::make_shared<std::atomic<double>>(0);
};

}  // namespace qs::flatzinc
