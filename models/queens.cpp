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
    const Branching way = options.branching;
    IntValBranch column = way == Branching::first_fail_median ? INT_VAL_MED() : INT_VAL_MIN();
    if (way == Branching::random_values || way == Branching::input_order_random) {
        column = INT_VAL_RND(Rnd(options.seed));
    }
    const bool in_order = way == Branching::input_order || way == Branching::input_order_random;
    branch(home, q, in_order ? INT_VAR_NONE() : INT_VAR_SIZE_MIN(), column);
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

bool Queens::master(const MetaInfo& info) {
    return info.type() == MetaInfo::PORTFOLIO || Space::master(info);
}

}  // namespace qs::models
