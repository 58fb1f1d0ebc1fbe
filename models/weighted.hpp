// Permutations of least weight: weighted queens, quadratic assignment and the travelling salesman.
// The functions that weigh a solution ask nothing of Gecode.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <gecode/minimodel.hh>

#include "models/queens.hpp"

namespace qs::models {

using Weights = std::vector<std::vector<int>>;  // Indexed [row][column].

// With `relaxation` above 0, each restart under RBS frees that share of the last solution's values
// at random and keeps the others: Gecode's own large-neighbourhood search.
class LightestPermutation : public Gecode::IntMinimizeSpace {
public:
    Gecode::IntVarArray q;  // From 0 to n - 1.
    Gecode::IntVar total;

    [[nodiscard]] Gecode::IntVar cost() const override { return total; }
    bool master(const Gecode::MetaInfo& info) override;
    bool slave(const Gecode::MetaInfo& info) override;

protected:
    LightestPermutation(std::size_t n, unsigned int seed, double relaxation);
    LightestPermutation(LightestPermutation& other);

private:
    double relaxation_;
    Gecode::Rnd random_;
};

// Weights from 1 to 1000.
Weights random_weights(int n, std::uint64_t seed);

// The sum of weights[row][values[row]]: what queens weigh, and how long a tour of successors is.
std::uint64_t weight_of(const Weights& weights, const Placement& values);

// q is the column of each row's queen.
class WeightedQueens : public LightestPermutation {
public:
    explicit WeightedQueens(const Weights& weights, const ModelOptions& options = {},
                            double relaxation = 0);

    Gecode::Space* copy() override { return new WeightedQueens(*this); }
};

// Both are symmetric.
struct Facilities {
    Weights flows;      // Between facilities.
    Weights distances;  // Between sites.
};

// Flows and distances from 0 to 99.
Facilities random_facilities(int n, std::uint64_t seed);

// The sum of flow times distance over all pairs, or nothing unless each has a site of its own.
std::optional<std::uint64_t> traffic_of(const Facilities& facilities, const Placement& sites);

// q is the site of each facility.
class QuadraticAssignment : public LightestPermutation {
public:
    explicit QuadraticAssignment(const Facilities& facilities, const ModelOptions& options = {},
                                 double relaxation = 0);

    Gecode::Space* copy() override { return new QuadraticAssignment(*this); }
};

// The rounded Euclidean distances between random points of a square with sides of 1000.
Weights random_cities(int n, std::uint64_t seed);

// Nothing unless the successors make one round trip through all cities.
std::optional<std::uint64_t> length_of(const Weights& distances, const Placement& successors);

// q is the successor of each city. Of the options it takes the seed alone: it decides first the
// city that loses most by missing its nearest neighbour, and goes to that neighbour.
class Salesman : public LightestPermutation {
public:
    explicit Salesman(const Weights& distances, const ModelOptions& options = {},
                      double relaxation = 0);

    Gecode::Space* copy() override { return new Salesman(*this); }
};

}  // namespace qs::models
