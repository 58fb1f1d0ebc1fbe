#include <boost/test/unit_test.hpp>

#include "mentions.hpp"
#include "shell.hpp"
#include "support/memory.hpp"
#include "support/numbers.hpp"

namespace qs::testing {
namespace {

BOOST_FIXTURE_TEST_SUITE(limits, Shell)

BOOST_AUTO_TEST_CASE(sizes_mean_what_they_say) {
    for (const char* const text : {"3000000", "3,000,000", "3_000_000", "3e6", "3E+6", "0.3e7",
                                   "30000000e-1", "+3000000", "3000000.0"}) {
        BOOST_TEST(support::to_whole_number(text).value_or(0) == 3'000'000U, text);
    }
    BOOST_TEST(support::to_whole_number("18446744073709551615").value_or(0) == ~std::uint64_t{0});
    for (const char* const text :
         {"", "-1", "2.5", "2,5", "3.000", "0,003", "1e-1", "1e20", "1e999", "e5", "1e", "8x",
          "0x10", "1,000,", "18446744073709551616"}) {
        BOOST_TEST(!support::to_whole_number(text).has_value(), text);
    }
}

BOOST_AUTO_TEST_CASE(the_tightest_control_group_of_version_2_binds) {
    const auto room = [&] {
        return support::memory_room(path()).value_or(support::MemoryRoom{}).bytes;
    };
    write("proc/meminfo", "MemTotal: 900 kB\nMemAvailable: 800 kB\n");
    write("proc/self/cgroup", "0::/outer/inner\n");
    write("sys/fs/cgroup/outer/inner/memory.max", "max\n");
    BOOST_TEST(room() == 800U * 1024);

    write("sys/fs/cgroup/outer/memory.max", "5000\n");
    write("sys/fs/cgroup/outer/memory.current", "3000\n");
    write("sys/fs/cgroup/outer/memory.stat", "anon 2000\ninactive_file 600\nactive_file 400\n");
    BOOST_TEST(room() == 3000U);
}

BOOST_AUTO_TEST_CASE(a_container_of_version_1_sees_only_its_mount_point) {
    write("proc/self/cgroup", "5:cpu:/other\n4:memory:/docker/abc\n0::/\n");
    write("sys/fs/cgroup/memory/memory.limit_in_bytes", "5000\n");
    write("sys/fs/cgroup/memory/memory.usage_in_bytes", "1000\n");
    BOOST_TEST(support::memory_room(path()).value_or(support::MemoryRoom{}).bytes == 4000U);
}

// The sanitizers cannot start under a limit on address space.
BOOST_AUTO_TEST_CASE(a_board_that_cannot_fit_is_refused_with_its_need,
                     *boost::unit_test::enable_if<QS_SANITIZED == 0>()) {
    const Outcome outcome = run("ulimit -v 200000; qs solve 1e9");
    BOOST_TEST(outcome.code == 2);
    BOOST_TEST(mentions(outcome.err, "GB of memory, but ulimit -v allows"));
}

BOOST_AUTO_TEST_CASE(verify_does_not_hold_the_placement,
                     *boost::unit_test::enable_if<QS_SANITIZED == 0>()) {
    BOOST_TEST(out("qs solve 1e7 --algorithm construct --format binary -o f;"
                   "ulimit -v 40000; qs verify f") == "valid: 10000000 queens\n");
}

BOOST_AUTO_TEST_CASE(a_long_list_waits_in_memory_if_no_file_can_be_made) {
    BOOST_TEST(out("qs solve 2,200,000 --algorithm construct | TMPDIR=absent qs verify -") ==
               "valid: 2200000 queens\n");
}

BOOST_AUTO_TEST_CASE(a_time_limit_ends_a_search_and_keeps_its_solutions) {
    const Outcome counting = run("qs count 27 --time-limit 0.05");
    BOOST_TEST(counting.code == 3);
    BOOST_TEST(counting.out.empty());
    BOOST_TEST(mentions(counting.err, "time limit"));
    BOOST_TEST(code("qs solve 300 --solutions all --format json --time-limit 0.3 -o f") == 3);
    BOOST_TEST(mentions(out("qs verify f"), "valid: all"));
    BOOST_TEST(code("mkfifo silent; qs solve silent --time-limit 0.05") == 3);
}

// The temporary file shows that the program is ready for the signal.
BOOST_AUTO_TEST_CASE(an_interrupt_cleans_up_and_reports) {
    write("f", "earlier");
    for (const std::string signal : {"INT", "TERM"}) {
        const Outcome outcome =
            run("qs solve 40 --solutions all --stats -o f &"
                "until test -e .qs-*.tmp || ! kill -0 $!; do sleep 0.01; done; kill -" +
                signal + " $!; wait $!");
        BOOST_TEST(outcome.code == 3);
        BOOST_TEST(mentions(outcome.err, "interrupted"));
        BOOST_TEST(mentions(outcome.err, R"({"status":"unknown")"));
        BOOST_TEST(out("ls -A; cat f") == ".err\n.out\nf\nearlier");
    }
}

BOOST_AUTO_TEST_CASE(an_interrupt_ends_a_write_to_a_stalled_pipe) {
    BOOST_TEST(
        code("mkfifo p; qs solve 1e5 -o p & exec 3<p; head -c 1 <&3; kill -INT $!; wait $!") == 3);
}

BOOST_AUTO_TEST_CASE(progress_shows_on_a_terminal_only) {
    const std::string command = "qs count 27 --time-limit 1";
    const std::string both = command + " 2>f & script -qec '" + command + "' /dev/null; wait";
    BOOST_TEST(mentions(out(both), " s: exact"));
    BOOST_TEST(read("f").find('\r') == std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace qs::testing
