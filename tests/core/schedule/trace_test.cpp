// Traces of solve(): complete, true to the board, and without effect on the search.
#include <algorithm>
#include <vector>

#include <boost/test/unit_test.hpp>
#include <qs/core.hpp>

namespace qs::test {
namespace {

// Tries a swap on a copy, which is not the search's business, and then is QS4's repair.
class Copying : public Repair {
public:
    bool advance(Board& board, Slice& slice) override {
        Board(board).swap(0, 1);
        return repair_->advance(board, slice);
    }

private:
    std::unique_ptr<Repair> repair_ = qs4_repair();
};

void check_trace(const Problem& problem, SolveOptions options) {
    const Result untraced = solve(problem, options);
    std::vector<SearchEvent> events;
    options.trace = {[&events](const SearchEvent& event) { events.push_back(event); }, Grain::swap};
    const Result result = solve(problem, options);
    BOOST_TEST((result.placement == untraced.placement));

    std::uint64_t swaps = 0;
    std::uint64_t collisions = 0;
    Placement moved_to = result.placement;
    for (const SearchEvent& event : events) {
        if (event.grain == Grain::start) {
            moved_to = result.placement;
            collisions = event.collisions;
        }
        if (event.grain != Grain::swap) continue;
        ++swaps;
        if (event.partner) BOOST_TEST(event.collisions < collisions);
        collisions = event.collisions;
        for (const Square square : {event.square, event.partner.value_or(event.square)}) {
            moved_to.at(square.row) = square.column;
        }
    }
    BOOST_TEST(swaps > 0U);
    BOOST_TEST(swaps == result.counters.swaps_made);
    BOOST_TEST((moved_to == result.placement));
    BOOST_TEST((events.front().grain == Grain::turn && events.back().grain == Grain::solution));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(trace)

BOOST_AUTO_TEST_CASE(each_swap_of_each_local_search_is_there) {
    for (const Algorithm algorithm :
         {Algorithm::qs1, Algorithm::qs2, Algorithm::qs3, Algorithm::qs4, Algorithm::completion}) {
        BOOST_TEST_INFO_SCOPE(name(algorithm));
        check_trace({300}, {.algorithm = algorithm});
        check_trace({.n = 300, .placed = {{0, 0}, {7, 9}}}, {.algorithm = algorithm});
    }
    check_trace({100'000}, {.algorithm = Algorithm::fast});
    check_trace({300}, {.repair = [] { return std::make_unique<Copying>(); }});
}

BOOST_AUTO_TEST_CASE(a_coarse_trace_names_who_found_each_solution) {
    std::vector<std::string> finders;
    const auto sink = [&finders](const SearchEvent& event) {
        finders.emplace_back(event.strategy);
    };
    Solver solver({8}, {.trace = {sink, Grain::solution}});
    while (solver.next().status == Status::solved) {
    }
    BOOST_TEST(finders.size() == 92U);
    BOOST_TEST(finders.front() == "board search");
    BOOST_TEST(finders.back() == "exact search");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::test
