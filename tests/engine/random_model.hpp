// Small models drawn at random, to hold the engines against Gecode's own.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <gecode/minimodel.hh>

#include <qs/random.hpp>

namespace qs::tests {

enum class Subject { queens, other };

class RandomModel : public Gecode::IntMinimizeSpace {
public:
    // The same seed gives the same model. Models share their random branchers' state with their
    // clones, so each engine should get a model of its own.
    RandomModel(std::uint64_t seed, Subject subject);

    Gecode::Space* copy() override { return new RandomModel(*this); }
    [[nodiscard]] Gecode::IntVar cost() const override { return cost_; }

    bool master(const Gecode::MetaInfo& info) override;

    // The bounds of all variables, so that partly assigned solutions compare too.
    [[nodiscard]] std::vector<int> contents() const;

    std::string description;
    bool enumerates_queens = true;  // Whether the branchers let local search be used.
    bool assigns_cost = true;       // Whether every solution has a cost.
    bool relaxes =
        false;  // Whether its first choice may switch constraints off; that needs c_d = 1.
    bool needs_trust = false;      // Whether a function brancher does so.
    bool restarts_soundly = true;  // Whether all its branchers enumerate and give no-goods.
    bool exhaustive = true;        // Whether no `assign` brancher picks any of its values.
    bool improves = true;          // Whether a restart asks for a better solution.

private:
    RandomModel(RandomModel& other);

    void post_board(Random& random);
    void post_matrix();
    void post_all_different(Random& random);
    void post_rule(Random& random);
    void post_restrictions(Random& random);
    void post_side_constraint(Random& random);
    void post_cost(Random& random);
    void post_relaxation(Random& random, Gecode::PropagatorGroup group);
    void post_branchers(Random& random);
    Gecode::IntVar any_queen(Random& random) const;

    int n_ = 0;
    int base_ = 0;
    Gecode::IntVarArray q_;
    Gecode::IntVarArray extra_;
    Gecode::BoolVarArray flags_;  // None beside queens.
    Gecode::IntVar cost_;
    Gecode::IntVarArray relaxed_;  // One variable, or none.
};

}  // namespace qs::tests
