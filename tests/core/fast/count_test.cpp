// Counting the solutions of the empty board.

#include <array>
#include <cstdint>
#include <thread>

#include <boost/test/unit_test.hpp>

#include "core/count/count_classes.hpp"
#include "core/count/count_empty.hpp"
#include "core/count/wide_count.hpp"

using namespace qs;
using namespace qs::detail;

namespace {

// OEIS A000170, from n = 1.
constexpr std::array<std::uint64_t, 15> known_counts{
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184};

}  // namespace

BOOST_AUTO_TEST_SUITE(count_empty)

BOOST_AUTO_TEST_CASE(every_vector_path_matches_the_published_counts) {
    for (const VectorPath path : vector_paths()) {
        for (Index n = 1; n <= known_counts.size(); ++n) {
            const Count count = count_empty_board(n, {}, path);
            BOOST_TEST(count.complete);
            BOOST_TEST(count.solutions == known_counts[n - 1]);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_classes_match_the_published_counts) {
    // OEIS A002562, from n = 1.
    constexpr std::array<std::uint64_t, 14> classes{1,  0,  0,  1,   2,    1,    6,
                                                    12, 46, 92, 341, 1787, 9233, 45752};
    for (Index n = 1; n <= classes.size(); ++n) {
        const Count count = count_up_to_symmetry(n, {});
        BOOST_TEST(count.complete);
        BOOST_TEST(count.solutions == classes[n - 1]);
    }
}

BOOST_AUTO_TEST_CASE(threads_change_neither_the_count_nor_the_counters) {
    for (const Index n : {1U, 4U, 9U, 14U}) {
        const Count alone = count_empty_board(n, {});
        for (const unsigned int threads : {0U, 2U, 7U}) {
            const Count shared = count_empty_board(n, {.threads = threads});
            BOOST_TEST(shared.complete);
            BOOST_TEST(shared.solutions == alone.solutions);
            BOOST_TEST(shared.counters.nodes == alone.counters.nodes);
            BOOST_TEST(shared.counters.failures == alone.counters.failures);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_counter_for_wide_boards_matches_them_too) {
    for (Index n = 1; n <= 10; ++n) {
        WideCount search(n);
        while (!search.count().complete) search.advance();
        BOOST_TEST(search.count().solutions == known_counts[n - 1]);
    }
}

BOOST_AUTO_TEST_CASE(any_size_can_be_stopped_from_the_calling_thread) {
    const std::thread::id caller = std::this_thread::get_id();
    for (const Index n : {17U, 32U, 33U, 1000U, 10'000'000U}) {
        int polls = 0;
        std::uint64_t nodes_reported = 0;
        SolveOptions options{.threads = 2};
        options.stop = [&] {
            BOOST_TEST(std::this_thread::get_id() == caller);
            return ++polls == 3;
        };
        options.progress = [&](const Progress& progress) {
            BOOST_TEST(std::this_thread::get_id() == caller);
            BOOST_TEST(progress.done < 1);
            nodes_reported = progress.counters.nodes;
        };
        const Count count = count_empty_board(n, options);
        BOOST_TEST(!count.complete);
        BOOST_TEST(polls == 3);
        BOOST_TEST(count.counters.nodes > 0U);
        BOOST_TEST(count.counters.nodes == nodes_reported);
    }
}

BOOST_AUTO_TEST_SUITE_END()
