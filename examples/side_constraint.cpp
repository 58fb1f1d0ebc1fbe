// Further constraints on a few queens of a large board.

#include <iostream>
#include <memory>

#include <gecode/minimodel.hh>

#include <qs/gecode.hpp>

#include "models/queens.hpp"

int main() {
    using qs::models::Queens;
    constexpr int n = 20'000;
    Queens model(n);
    const Gecode::IntVarArray& q = model.q;
    rel(model, q[0] + q[1] + q[2] == n);
    rel(model, q[0] > q[n - 1]);
    rel(model, q[n - 1] % 1000 == 777);

    qs::QS<Queens> search(&model);
    const std::unique_ptr<Queens> solution(search.next());
    if (!solution) return 1;
    const qs::Placement columns = qs::models::placement_of(solution->q);
    if (!qs::verify(columns)) return 1;
    std::cout << n << " queens verified: " << columns[0] << " + " << columns[1] << " + "
              << columns[2] << " = " << columns[0] + columns[1] + columns[2]
              << ", and the last stands in column " << columns.back() << '\n'
              << search.report();
}
