// No queens here: a magic square of 30 by 30, with qs::QS where Gecode::DFS stood.

#include <iostream>
#include <memory>

#include <gecode/minimodel.hh>

#include <qs/gecode.hpp>

using namespace Gecode;

struct MagicSquare : Space {
    IntVarArray cells;

    explicit MagicSquare(int n) : cells(*this, n * n, 1, n * n) {
        const Matrix<IntVarArray> square(cells, n, n);
        const int total = n * (n * n + 1) / 2;
        distinct(*this, cells);
        for (int i = 0; i < n; ++i) {
            rel(*this, sum(square.row(i)) == total);
            rel(*this, sum(square.col(i)) == total);
        }
        rel(*this, sum(cells.slice(0, n + 1, n)) == total);
        rel(*this, sum(cells.slice(n - 1, n - 1, n)) == total);
        branch(*this, cells, INT_VAR_SIZE_MIN(), INT_VAL_MED());
    }
    MagicSquare(MagicSquare& other) : Space(other) { cells.update(*this, other.cells); }
    Space* copy() override { return new MagicSquare(*this); }
};

int main() {
    constexpr int n = 30;
    MagicSquare model(n);
    qs::QS<MagicSquare> search(&model);  // Was: DFS<MagicSquare> search(&model);
    const std::unique_ptr<MagicSquare> solution(search.next());
    if (!solution) return 1;
    std::cout << Matrix<IntVarArray>(solution->cells, n, n) << search.report();
}
