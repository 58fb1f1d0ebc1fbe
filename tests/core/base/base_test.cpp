// The pieces that the algorithms share, each against a plain statement of what it must do.

#include <pthread.h>

#include <atomic>

#include <boost/test/unit_test.hpp>

#include "core/base/helper.hpp"
#include "core/base/open_squares.hpp"
#include "core/base/thread_pool.hpp"
#include "core/problems.hpp"

namespace qs::test {

BOOST_AUTO_TEST_SUITE(base)

BOOST_AUTO_TEST_CASE(words_and_clear_bits_agree_with_single_bits) {
    Random random(1);
    for (const Index size : {1, 63, 64, 65, 200}) {
        detail::Bits bits(size);
        std::vector<Index> clear;
        for (Index bit = 0; bit < size; ++bit) {
            random.below(2) == 0 ? bits.set(bit) : clear.push_back(bit);
        }
        BOOST_TEST(bits.first_clear(clear.size()) == clear);
        std::vector<Index> listed;
        while (listed.size() < clear.size()) bits.list_clear(listed, listed.size() + 1);
        BOOST_TEST(listed == clear);
        for (Index first = 0; first < size; ++first) {
            std::uint64_t word = 0;
            for (Index bit = first; bit < std::min(first + 64, size); ++bit) {
                if (bits.test(bit)) word |= std::uint64_t{1} << (bit - first);
            }
            BOOST_REQUIRE_EQUAL(bits.word_from(first), word);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_queen_closes_what_she_attacks_in_other_rows) {
    constexpr Index n = 6;
    detail::TakenLines lines{n};
    for (Index taken = 0; taken < n * n; ++taken) {
        const Square queen{taken / n, taken % n};
        lines.take(queen);
        for (Index other = 0; other < n * n; ++other) {
            const Square square{other / n, other % n};
            if (square.row == queen.row) continue;
            BOOST_REQUIRE(lines.open(square) != detail::share_a_line(queen, square));
        }
        lines.release(queen);
    }
}

BOOST_AUTO_TEST_CASE(a_walk_meets_each_open_square_once_in_order) {
    Random random(1);
    for (int round = 0; round < 100; ++round) {
        const Index n = 20 + random.below(2000);
        const Index free_rows = 1 + random.below(round % 2 == 0 ? n : n / 20);
        Problem problem = with_free_rows(some_solution(n, round), free_rows, random);
        const Index row = board_of(problem)->rows.front();
        for (Index i = random.below(2) * random.below(n / 4); i > 0; i /= 2) {
            for (Index j = 0; j < i; ++j) problem.blocked.push_back({row, random.below(n)});
        }
        const auto board = board_of(problem);
        detail::Ticks ticks;
        const detail::OpenSquares lines(*board, ticks);
        for (const Index slot : {Index{0}, board->size() - 1}) {
            const Index start = random.below(n);
            std::vector<Index> expected;
            for (const Index column : board->columns) {
                if (board->open(slot, column)) expected.push_back(column);
            }
            std::rotate(expected.begin(), std::lower_bound(expected.begin(), expected.end(), start),
                        expected.end());
            std::vector<Index> met;
            lines.walk(slot, start, [&](Index column) {
                met.push_back(column);
                return false;
            });
            BOOST_REQUIRE(met == expected);
            const Index first = expected.empty() ? detail::no_index : expected.front();
            const Index nearby = lines.first_open_nearby(slot, start, 3);
            const bool may_be_missed = board->has_domains() || first - start >= 3 * 64;
            BOOST_REQUIRE(nearby == first || (nearby == detail::no_index && may_be_missed));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_pool_runs_each_task_once_and_passes_on_an_exception) {
    detail::ThreadPool pool(4);
    std::vector<std::atomic<int>> runs(100);
    const auto task = [&](std::size_t index) {
        if (++runs[index] == 1 && index == 50) throw std::runtime_error("task 50");
    };
    BOOST_CHECK_THROW(pool.run(runs.size(), task), std::runtime_error);
    for (int round = 1; round < 200; ++round) pool.run(runs.size(), task);
    BOOST_TEST(
        std::all_of(runs.begin(), runs.end(), [](const auto& count) { return count == 200; }));
}

BOOST_AUTO_TEST_CASE(a_helper_works_only_while_its_gate_is_open_and_its_work_is_counted) {
    using News = detail::Helper::News;
    detail::Context context(1);
    context.gate = std::make_shared<detail::Gate>();
    std::uint64_t steps = 0;
    detail::Helper helper(context);
    helper.start([&] {
        ++helper.context.counters.draws;
        return ++steps % 100 == 0 ? News::awaits_a_visit : News::none;
    });
    for (std::uint64_t round = 1; round <= 20; ++round) {
        {
            const detail::Gate::Opening opening(context);
            while (!helper.has_news()) std::this_thread::yield();
        }
        helper.visit([] { return true; });
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        BOOST_REQUIRE(steps == 100 * round && context.counters.draws == steps);
    }
}

#ifdef __GLIBC__
// No thread can start while the default stack is larger than the address space.
BOOST_AUTO_TEST_CASE(a_pool_does_without_threads_that_will_not_start) {
    pthread_attr_t usual;
    pthread_attr_t impossible;
    BOOST_REQUIRE(pthread_getattr_default_np(&usual) == 0);
    pthread_attr_init(&impossible);
    pthread_attr_setstacksize(&impossible, ~std::size_t{0} / 4 + 1);
    BOOST_REQUIRE(pthread_setattr_default_np(&impossible) == 0);
    detail::ThreadPool pool(4);
    pthread_setattr_default_np(&usual);
    pthread_attr_destroy(&impossible);
    pthread_attr_destroy(&usual);

    std::size_t runs = 0;
    BOOST_REQUIRE(pool.size() == 1U);
    pool.run(10, [&](std::size_t) { ++runs; });
    BOOST_TEST(runs == 10U);
}
#endif

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::test
