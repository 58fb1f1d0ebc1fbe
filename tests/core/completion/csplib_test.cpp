// A quick share of CSPLib's cases; `qs-bench csplib-answers` checks them all.
#include <filesystem>

#include <boost/test/unit_test.hpp>

#include <qs/verify.hpp>

#include "compare/benchmarks/csplib_cases.hpp"

namespace qs::test {
namespace {

const std::filesystem::path csplib_folder = std::filesystem::path(QS_SHARED_DATA) / "csplib";

// Checks all cases up to one size, and every `stride`-th of those up to another.
void check_csplib_cases(const char* kind, Index all_up_to, Index some_up_to, std::size_t stride) {
    const auto cases = compare::csplib_cases(csplib_folder, kind);
    int checked = 0;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (cases[i].n > (i % stride == 0 ? some_up_to : all_up_to)) continue;
        const Problem problem = cases[i].read();
        for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::exact}) {
            const Result result = solve(problem, {.algorithm = algorithm});
            const Status published = cases[i].solvable ? Status::solved : Status::unsolvable;
            BOOST_TEST((result.status == published), cases[i].name());
            if (cases[i].solvable)
                BOOST_TEST(verify(problem, result.placement).valid, cases[i].name());
        }
        ++checked;
    }
    BOOST_TEST(checked > 50);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(csplib)

BOOST_AUTO_TEST_CASE(blocked_instances_get_the_published_answers) {
    check_csplib_cases("blocked", 28, 50, 17);
}

BOOST_AUTO_TEST_CASE(diagonal_instances_get_the_published_answers) {
    check_csplib_cases("diagonals", 14, 19, 13);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::test
