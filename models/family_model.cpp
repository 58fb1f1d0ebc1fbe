#include "models/family_model.hpp"

#include <stdexcept>

#include <gecode/minimodel.hh>

namespace qs::models {

using namespace Gecode;

namespace {

void post_lines(Space& home, const IntVarArgs& x, int slope) {
    distinct(home, IntArgs::create(x.size(), 0, slope), x);
    distinct(home, IntArgs::create(x.size(), 0, -slope), x);
}

IntVarArgs permutation(Space& home, int count, int least, int spare_values = 0) {
    IntVarArgs x(home, count, least, least + count + spare_values - 1);
    distinct(home, x);
    return x;
}

IntVarArgs board(Space& home, int n, int spare_columns = 0) {
    IntVarArgs x = permutation(home, n, 0, spare_columns);
    post_lines(home, x, 1);
    return x;
}

IntVarArgs superqueens(Space& home, int n) {
    IntVarArgs x = board(home, n);
    for (int i = 0; i + 1 < n; ++i) rel(home, abs(x[i] - x[i + 1]) != 2);
    for (int i = 0; i + 2 < n; ++i) rel(home, abs(x[i] - x[i + 2]) != 1);
    return x;
}

IntVarArgs nightriders(Space& home, int n) {
    IntVarArgs x = board(home, n);
    post_lines(home, x, 2);
    IntVarArgs twice;
    for (int i = 0; i < n; ++i) twice << expr(home, 2 * x[i]);
    post_lines(home, twice, 1);
    return x;
}

IntVarArgs near_neighbours(Space& home, int n) {
    IntVarArgs x = board(home, n);
    for (int i = 0; i + 1 < n; ++i) rel(home, abs(x[i] - x[i + 1]) <= n / 4);
    return x;
}

IntVarArgs symmetric_queens(Space& home, int n) {
    IntVarArgs x = board(home, n);
    for (int i = 0; i < n / 2; ++i) rel(home, x[i] + x[n - 1 - i] == n - 1);
    return x;
}

IntVarArgs torus(Space& home, int n) {
    IntVarArgs x(home, n, 0, n - 1);
    IntVarArgs up;
    IntVarArgs down;
    for (int i = 0; i < n; ++i) {
        up << expr(home, (x[i] + i) % n);
        down << expr(home, (x[i] + n - i) % n);
    }
    distinct(home, x);
    distinct(home, up);
    distinct(home, down);
    return x;
}

IntVarArgs two_boards(Space& home, int n) {
    const IntVarArgs first = board(home, n);
    return first + board(home, n);
}

IntVarArgs magic_square(Space& home, int n) {
    IntVarArgs x(home, n * n, 1, n * n);
    const Matrix<IntVarArgs> square(x, n, n);
    const int total = n * (n * n + 1) / 2;
    for (int i = 0; i < n; ++i) {
        linear(home, square.row(i), IRT_EQ, total);
        linear(home, square.col(i), IRT_EQ, total);
    }
    linear(home, x.slice(0, n + 1, n), IRT_EQ, total);
    linear(home, x.slice(n - 1, n - 1, n), IRT_EQ, total);
    distinct(home, x);
    return x;
}

IntVarArgs langford(Space& home, int n) {
    IntVarArgs x = permutation(home, 2 * n, 1);
    for (int i = 0; i < n; ++i) rel(home, x[n + i] == x[i] + i + 2);
    return x;
}

IntVarArgs diagonal_latin(Space& home, int n) {
    IntVarArgs x(home, n * n, 1, n);
    const Matrix<IntVarArgs> square(x, n, n);
    for (int i = 0; i < n; ++i) {
        distinct(home, square.row(i));
        distinct(home, square.col(i));
    }
    distinct(home, x.slice(0, n + 1, n));
    distinct(home, x.slice(n - 1, n - 1, n));
    return x;
}

IntVarArgs costas(Space& home, int n) {
    IntVarArgs x = permutation(home, n, 1);
    for (int gap = 1; gap < n - 1; ++gap) {
        IntVarArgs steps;
        for (int i = 0; i + gap < n; ++i) steps << expr(home, x[i + gap] - x[i]);
        distinct(home, steps);
    }
    return x;
}

IntVarArgs post_family(Space& home, Family family, int n) {
    switch (family) {
        case Family::superqueens:
            return superqueens(home, n);
        case Family::nightriders:
            return nightriders(home, n);
        case Family::near:
            return near_neighbours(home, n);
        case Family::symmetric:
            return symmetric_queens(home, n);
        case Family::torus:
            return torus(home, n);
        case Family::spare_column:
            return board(home, n, 1);
        case Family::two_boards:
            return two_boards(home, n);
        case Family::magic_square:
            return magic_square(home, n);
        case Family::langford:
            return langford(home, n);
        case Family::diagonal_latin:
            return diagonal_latin(home, n);
        case Family::costas:
            return costas(home, n);
    }
    throw std::invalid_argument("there is no such family");
}

}  // namespace

FamilyModel::FamilyModel(Family family, int n, std::optional<unsigned int> seed)
    : q(*this, post_family(*this, family, n)) {
    if (seed) {
        branch(*this, q, INT_VAR_AFC_SIZE_MAX(0.99), INT_VAL_RND(Rnd(*seed)));
    } else {
        branch(*this, q, INT_VAR_SIZE_MIN(), INT_VAL_MED());
    }
}

}  // namespace qs::models
