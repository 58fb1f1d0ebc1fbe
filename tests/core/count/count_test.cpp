// Counting. Boards with entries are counted against brute force in ../exact.

#include <array>
#include <cstdint>
#include <stdexcept>
#include <thread>

#include <boost/test/unit_test.hpp>

#include "core/count/count.hpp"

using namespace qs;
using namespace qs::detail;

namespace {

// OEIS A000170, from n = 1.
constexpr std::array<std::uint64_t, 15> known_counts{
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184};

}  // namespace

BOOST_AUTO_TEST_SUITE(counting)

BOOST_AUTO_TEST_CASE(every_vector_path_matches_the_published_counts) {
    for (const VectorPath path : {VectorPath::portable, fastest_vector_path()}) {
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

BOOST_AUTO_TEST_CASE(any_size_can_be_stopped_from_the_calling_thread) {
    const std::thread::id caller = std::this_thread::get_id();
    for (const Index n : {17U, 32U, 33U, 100U}) {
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
        const Count count = qs::count({n}, options);
        BOOST_TEST(!count.complete);
        BOOST_TEST(polls == 3);
        BOOST_TEST(count.counters.nodes > 0U);
        BOOST_TEST(count.counters.nodes == nodes_reported);
    }
}

BOOST_AUTO_TEST_CASE(a_count_stops_and_calls_back_on_the_calling_thread) {
    const Problem endless{.n = 40, .placed = {{0, 3}}};
    for (const unsigned threads : {1U, 3U}) {
        int reports = 0;
        SolveOptions options{.threads = threads};
        options.stop = [&] { return reports >= 3; };
        options.progress = [&, caller = std::this_thread::get_id()](const Progress& progress) {
            BOOST_CHECK(std::this_thread::get_id() == caller);
            BOOST_CHECK(progress.done >= 0 && progress.done < 1);
            ++reports;
        };
        BOOST_TEST(!count(endless, options).complete);
        BOOST_TEST(reports == 3);

        options.stop = []() -> bool { throw std::runtime_error("from the callback"); };
        BOOST_CHECK_THROW(count(endless, options), std::runtime_error);
    }
    BOOST_CHECK_THROW(count(endless, {.threads = 0}), std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(a_board_too_wide_for_frames_is_counted_so_far) {
    int polls = 0;
    const Count so_far = count({largest_framed_board + 1}, {.stop = [&] { return ++polls == 3; }});
    BOOST_TEST(!so_far.complete);
    BOOST_TEST(so_far.solutions > 0U);
}

BOOST_AUTO_TEST_SUITE_END()
