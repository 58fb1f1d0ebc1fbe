// The n-queens model as an ordinary Gecode space, and the pieces that the other models share.
#pragma once

#include <gecode/int.hh>

#include <qs/problem.hpp>

namespace qs::models {

// How "no two queens attack" is stated.
enum class Form {
    distinct,  // Three distinct constraints, two of them with offsets.
    pairwise,  // Three disequalities for each pair of rows.
    mixed,     // One distinct for the columns, and disequalities for the diagonals.
};

// How backtracking picks a queen and its column.
enum class Branching {
    input_order,         // The first open row, its least column.
    first_fail,          // The row with the fewest columns left, its least column.
    first_fail_median,   // That row, its median column.
    random_values,       // That row, a random column.
    input_order_random,  // The first open row, a random column.
};

struct ModelOptions {
    Form form = Form::distinct;
    Gecode::IntPropLevel propagation = Gecode::IPL_DEF;  // Of the distinct constraints.
    Branching branching = Branching::first_fail;
    unsigned int seed = 1;  // For random values and random relaxation.
};

// Posts that no two queens attack, where q[row] is the column of that row's queen.
void post_no_attacks(Gecode::Space& home, const Gecode::IntVarArgs& q, const ModelOptions& options);

void post_branching(Gecode::Space& home, const Gecode::IntVarArgs& q, const ModelOptions& options);

// The columns in a solved model. Throws Gecode::Int::ValOfUnassignedVar if a queen is open.
Placement placement_of(const Gecode::IntVarArray& q);

class Queens : public Gecode::Space {
public:
    Gecode::IntVarArray q;  // The 0-based column of each row's queen.

    explicit Queens(int n, const ModelOptions& options = {});

    Gecode::Space* copy() override { return new Queens(*this); }

    // Gecode's default kills the branchers in a portfolio; this keeps them.
    bool master(const Gecode::MetaInfo& info) override;

protected:
    // Only the variables, for a model that posts its own constraints and branchers.
    struct Bare {};
    Queens(int n, Bare /*tag*/) : q(*this, n, 0, n - 1) {}

    Queens(Queens& other) : Space(other) { q.update(*this, other.q); }
};

}  // namespace qs::models
