#include "models/queens.hpp"

#include <gecode/minimodel.hh>

namespace qs::models {

using namespace Gecode;

void post_no_attacks(Space& home, const IntVarArgs& q, const ModelOptions& options) {
    const int n = q.size();
    if (options.form == Form::distinct) {
        distinct(home, IntArgs::create(n, 0, 1), q, options.propagation);
        distinct(home, IntArgs::create(n, 0, -1), q, options.propagation);
    } else {
        for (int i = 0; i < n; ++i) {
            for (int j = i + 1; j < n; ++j) {
                if (options.form == Form::pairwise) rel(home, q[i] != q[j]);
                rel(home, q[i] + i != q[j] + j);
                rel(home, q[i] - i != q[j] - j);
            }
        }
    }
    if (options.form != Form::pairwise) distinct(home, q, options.propagation);
}

void post_branching(Space& home, const IntVarArgs& q, const ModelOptions& options) {
    switch (options.branching) {
        case Branching::input_order:
            branch(home, q, INT_VAR_NONE(), INT_VAL_MIN());
            break;
        case Branching::first_fail:
            branch(home, q, INT_VAR_SIZE_MIN(), INT_VAL_MIN());
            break;
        case Branching::first_fail_median:
            branch(home, q, INT_VAR_SIZE_MIN(), INT_VAL_MED());
            break;
        case Branching::random_values:
            branch(home, q, INT_VAR_SIZE_MIN(), INT_VAL_RND(Rnd(options.seed)));
            break;
    }
}

Placement placement_of(const IntVarArray& q) {
    Placement placement;
    placement.reserve(q.size());
    for (const IntVar& queen : q) placement.push_back(static_cast<Index>(queen.val()));
    return placement;
}

Queens::Queens(int n, const ModelOptions& options) : Queens(n, Bare{}) {
    post_no_attacks(*this, q, options);
    post_branching(*this, q, options);
}

Queens::Queens(Queens& other) : Space(other) { q.update(*this, other.q); }

Space* Queens::copy() { return new Queens(*this); }

bool Queens::master(const MetaInfo& info) {
    return info.type() == MetaInfo::PORTFOLIO || Space::master(info);
}

}  // namespace qs::models
