#include "flatzinc/float_objective.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <limits>
#include <sstream>

namespace qs::flatzinc {

#ifdef GECODE_HAS_FLOAT_VARS
namespace {

// The best value that the objective can have in the space, negated if it is to be minimised.
double merit(const ModelSpace& space) {
    const Gecode::FloatVar& objective = space.fv[space.optVar()];
    return space.method() == ModelSpace::MAX ? objective.max() : -objective.min();
}

std::unique_ptr<ModelSpace> with_merit(const ModelSpace& root, double target) {
    std::unique_ptr<ModelSpace> space = root.cloned();
    const bool maximises = root.method() == ModelSpace::MAX;
    rel(*space, space->fv[root.optVar()], maximises ? Gecode::FRT_GQ : Gecode::FRT_LQ,
        maximises ? target : -target);
    return space;
}

// What a part of the objective is measured against. Near zero its own value will not do.
double scale(const ModelSpace& root, double value) {
    return std::max(std::abs(value), std::min(1.0, root.fv[root.optVar()].size()));
}

using FloatViews = Gecode::ViewArray<Gecode::Float::FloatView>;

// Fails every space once the floats have changed that often, even within one propagation.
class Patience
    : public Gecode::NaryPropagator<Gecode::Float::FloatView, Gecode::Float::PC_FLOAT_BND> {
public:
    Patience(Gecode::Space& home, FloatViews& floats, int& changes)
        : NaryPropagator(home, floats), changes_(changes) {}
    Patience(Gecode::Space& home, Patience& other)
        : NaryPropagator(home, other), changes_(other.changes_) {}

    Gecode::Actor* copy(Gecode::Space& home) override { return new (home) Patience(home, *this); }
    [[nodiscard]] Gecode::PropCost cost(const Gecode::Space&,
                                        const Gecode::ModEventDelta&) const override {
        return Gecode::PropCost::unary(Gecode::PropCost::LO);
    }
    Gecode::ExecStatus propagate(Gecode::Space&, const Gecode::ModEventDelta&) override {
        return --changes_ < 0 ? Gecode::ES_FAILED : Gecode::ES_FIX;
    }

private:
    int& changes_;
};

// Bisection ends just short of an optimum such as 10. Right at an optimum, propagation and search
// may never end, so the last step is tried only briefly.
bool quickly_solved(ModelSpace& space) {
    if (space.failed()) return false;
    int changes = 100'000;
    FloatViews floats(space, Gecode::FloatVarArgs(space.fv));
    new (space) Patience(space, floats, changes);
    Gecode::Search::FailStop briefly(1000);
    Gecode::Search::Options options;
    options.stop = &briefly;
    return std::unique_ptr<ModelSpace>(Gecode::dfs(&space, options)) != nullptr;
}

}  // namespace

bool objective_is_settled(ModelSpace& root, const ModelSpace& solution) {
    const std::unique_ptr<ModelSpace> space = root.cloned();
    const auto fix = [&space](const auto& variables, const auto& values) {
        for (int i = 0; i < variables.size(); ++i) dom(*space, variables[i], values[i]);
    };
    fix(space->iv, solution.iv);
    fix(space->bv, solution.bv);
#ifdef GECODE_HAS_SET_VARS
    fix(space->sv, solution.sv);
#endif
    if (space->status() == Gecode::SS_FAILED) return false;
    const double rounding = space->fv[root.optVar()].size();
    if (rounding > 1e-10 * scale(root, merit(solution))) return false;
    root.set_least_gain(rounding);
    return true;
}

bool bisect_objective(ModelSpace& root, const ModelSpace& solution,
                      const std::function<Probe(ModelSpace&)>& probe) {
    double reached = merit(solution);
    double limit = merit(root);
    // Small strides first, since a target that is out of reach may take long to refute.
    double stride = scale(root, reached) / 64;
    while (limit - reached > 1e-6 * scale(root, reached)) {
        // Not quite half, which would often hit a round strict bound.
        const double target = reached + std::min(stride, 0.47 * (limit - reached));
        const Probe found = probe(*with_merit(root, target));
        if (found.solution) {
            reached = merit(*found.solution);
            stride *= 2.1;
        } else if (found.exhausted) {
            limit = target;
        } else {
            return false;
        }
    }
    const double unit = std::pow(10.0, 4 - std::floor(std::log10(scale(root, reached))));
    const double round = std::floor(limit * unit) / unit;
    if (round > reached && quickly_solved(*with_merit(root, round)))
        probe(*with_merit(root, round));
    return true;
}
#endif

std::string objective_text(const ModelSpace& solution) {
    if (!solution.optimises()) return "";
    std::ostringstream text;
    if (solution.optVarIsInt()) text << solution.iv[solution.optVar()].val();
#ifdef GECODE_HAS_FLOAT_VARS
    if (!solution.optVarIsInt()) {
        text << std::setprecision(std::numeric_limits<double>::digits10)
             << solution.fv[solution.optVar()].med();
    }
#endif
    return text.str();
}

}  // namespace qs::flatzinc
