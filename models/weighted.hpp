// Weighted queens: the placement whose squares weigh least in sum.
#pragma once

#include <cstdint>
#include <vector>

#include <gecode/minimodel.hh>

#include "models/queens.hpp"

namespace qs::models {

using Weights = std::vector<std::vector<int>>;  // Indexed [row][column].

// Weights from 1 to 1000.
Weights random_weights(int n, std::uint64_t seed);

class WeightedQueens : public Gecode::IntMinimizeSpace {
public:
    Gecode::IntVarArray q;  // The 0-based column of each row's queen.
    Gecode::IntVar total;   // The sum of weights[row][q[row]].

    // With `relaxation` above 0, each restart under RBS frees that share of the last solution's
    // queens at random and keeps the others: Gecode's own large-neighbourhood search.
    explicit WeightedQueens(const Weights& weights, const ModelOptions& options = {},
                            double relaxation = 0);

    Gecode::Space* copy() override { return new WeightedQueens(*this); }
    [[nodiscard]] Gecode::IntVar cost() const override { return total; }
    bool master(const Gecode::MetaInfo& info) override;
    bool slave(const Gecode::MetaInfo& info) override;

protected:
    WeightedQueens(WeightedQueens& other);

private:
    double relaxation_;
    Gecode::Rnd random_;
};

}  // namespace qs::models
