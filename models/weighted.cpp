#include "models/weighted.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <qs/random.hpp>

namespace qs::models {

using namespace Gecode;

namespace {

IntArgs row_by_row(const Weights& weights) {
    IntArgs entries;
    for (const std::vector<int>& row : weights) entries << IntArgs(row);
    return entries;
}

bool is_permutation_of(std::size_t n, const Placement& values) {
    Placement ascending(n);
    std::iota(ascending.begin(), ascending.end(), 0);
    return std::ranges::is_permutation(values, ascending);
}

}  // namespace

LightestPermutation::LightestPermutation(std::size_t n, unsigned int seed, double relaxation)
    : q(*this, static_cast<int>(n), 0, static_cast<int>(n) - 1),
      total(*this, Int::Limits::min, Int::Limits::max),
      relaxation_(relaxation),
      random_(seed) {}

LightestPermutation::LightestPermutation(LightestPermutation& other)
    : IntMinimizeSpace(other), relaxation_(other.relaxation_), random_(other.random_) {
    q.update(*this, other.q);
    total.update(*this, other.total);
}

bool LightestPermutation::master(const MetaInfo& info) {
    return info.type() == MetaInfo::PORTFOLIO || IntMinimizeSpace::master(info);
}

bool LightestPermutation::slave(const MetaInfo& info) {
    if (relaxation_ <= 0 || info.type() != MetaInfo::RESTART || info.last() == nullptr) return true;
    relax(*this, q, static_cast<const LightestPermutation*>(info.last())->q, random_, relaxation_);
    return false;
}

Weights random_weights(int n, std::uint64_t seed) {
    constexpr std::uint32_t heaviest = 1000;
    Random random(seed);
    Weights weights(n, std::vector<int>(n));
    for (std::vector<int>& row : weights) {
        for (int& weight : row) weight = 1 + static_cast<int>(random.below(heaviest));
    }
    return weights;
}

std::uint64_t weight_of(const Weights& weights, const Placement& values) {
    std::uint64_t sum = 0;
    for (std::size_t row = 0; row < weights.size(); ++row) sum += weights[row][values[row]];
    return sum;
}

WeightedQueens::WeightedQueens(const Weights& weights, const ModelOptions& options,
                               double relaxation)
    : LightestPermutation(weights.size(), options.seed, relaxation) {
    post_no_attacks(*this, q, options);
    const IntVarArgs paid(*this, q.size(), Int::Limits::min, Int::Limits::max);
    for (int row = 0; row < q.size(); ++row) {
        element(*this, IntArgs(weights[row]), q[row], paid[row]);
    }
    linear(*this, paid, IRT_EQ, total);
    post_branching(*this, q, options);
}

Facilities random_facilities(int n, std::uint64_t seed) {
    Random random(seed);
    const auto draw = [&] {
        Weights weights(n, std::vector<int>(n));
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < i; ++j) {
                weights[i][j] = weights[j][i] = static_cast<int>(random.below(100));
            }
        }
        return weights;
    };
    return {draw(), draw()};
}

std::optional<std::uint64_t> traffic_of(const Facilities& facilities, const Placement& sites) {
    if (!is_permutation_of(facilities.flows.size(), sites)) return std::nullopt;
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < sites.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            sum += std::int64_t{facilities.flows[i][j]} * facilities.distances[sites[i]][sites[j]];
        }
    }
    return sum;
}

QuadraticAssignment::QuadraticAssignment(const Facilities& facilities, const ModelOptions& options,
                                         double relaxation)
    : LightestPermutation(facilities.flows.size(), options.seed, relaxation) {
    const int n = q.size();
    distinct(*this, q, options.propagation);
    const Matrix<IntArgs> between(row_by_row(facilities.distances), n, n);
    IntArgs flows;
    IntVarArgs distances;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < i; ++j) {
            const IntVar distance(*this, 0, Int::Limits::max);
            element(*this, between, q[i], q[j], distance);
            flows << facilities.flows[i][j];
            distances << distance;
        }
    }
    linear(*this, flows, distances, IRT_EQ, total);
    post_branching(*this, q, options);
}

Weights random_cities(int n, std::uint64_t seed) {
    Random random(seed);
    std::vector<int> east(n);
    std::vector<int> north(n);
    Weights distances(n, std::vector<int>(n));
    for (int i = 0; i < n; ++i) {
        east[i] = static_cast<int>(random.below(1000));
        north[i] = static_cast<int>(random.below(1000));
        for (int j = 0; j < i; ++j) {
            const double distance = std::hypot(east[i] - east[j], north[i] - north[j]);
            distances[i][j] = distances[j][i] = static_cast<int>(std::lround(distance));
        }
    }
    return distances;
}

std::optional<std::uint64_t> length_of(const Weights& distances, const Placement& successors) {
    if (!is_permutation_of(distances.size(), successors)) return std::nullopt;
    std::size_t visited = 1;
    for (Index city = successors[0]; city != 0; city = successors[city]) ++visited;
    if (visited < distances.size()) return std::nullopt;
    return weight_of(distances, successors);
}

Salesman::Salesman(const Weights& distances, const ModelOptions& options, double relaxation)
    : LightestPermutation(distances.size(), options.seed, relaxation) {
    const IntVarArgs legs(*this, q.size(), 0, Int::Limits::max);
    circuit(*this, row_by_row(distances), q, legs, total);
    branch(*this, legs, INT_VAR_REGRET_MIN_MAX(), INT_VAL_MIN());
    branch(*this, q, INT_VAR_SIZE_MIN(), INT_VAL_MIN());
}

}  // namespace qs::models
