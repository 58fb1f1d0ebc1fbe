#include "models/weighted.hpp"

#include <qs/random.hpp>

namespace qs::models {

using namespace Gecode;

Weights random_weights(int n, std::uint64_t seed) {
    constexpr std::uint32_t heaviest = 1000;
    Random random(seed);
    Weights weights(n, std::vector<int>(n));
    for (std::vector<int>& row : weights) {
        for (int& weight : row) weight = 1 + static_cast<int>(random.below(heaviest));
    }
    return weights;
}

WeightedQueens::WeightedQueens(const Weights& weights, const ModelOptions& options,
                               double relaxation)
    : q(*this, static_cast<int>(weights.size()), 0, static_cast<int>(weights.size()) - 1),
      total(*this, Int::Limits::min, Int::Limits::max),
      relaxation_(relaxation),
      random_(options.seed) {
    post_no_attacks(*this, q, options);
    const IntVarArgs paid(*this, q.size(), Int::Limits::min, Int::Limits::max);
    for (int row = 0; row < q.size(); ++row) {
        element(*this, IntArgs(weights[row]), q[row], paid[row]);
    }
    linear(*this, paid, IRT_EQ, total);
    post_branching(*this, q, options);
}

WeightedQueens::WeightedQueens(WeightedQueens& other)
    : IntMinimizeSpace(other), relaxation_(other.relaxation_), random_(other.random_) {
    q.update(*this, other.q);
    total.update(*this, other.total);
}

bool WeightedQueens::master(const MetaInfo& info) {
    return info.type() == MetaInfo::PORTFOLIO || IntMinimizeSpace::master(info);
}

bool WeightedQueens::slave(const MetaInfo& info) {
    if (relaxation_ <= 0 || info.type() != MetaInfo::RESTART || info.last() == nullptr) return true;
    relax(*this, q, static_cast<const WeightedQueens*>(info.last())->q, random_, relaxation_);
    return false;
}

}  // namespace qs::models
