#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include "mentions.hpp"
#include "shell.hpp"

namespace qs::testing {
namespace {

nlohmann::json stats_of(const Outcome& outcome) {
    const std::string& text = outcome.err;
    return nlohmann::json::parse(text.substr(text.rfind('\n', text.size() - 2) + 1));
}

constexpr const char* nauck = "letting n = 8\nletting init = [[3,1],[4,3]]\n";

BOOST_FIXTURE_TEST_SUITE(program, Shell)

BOOST_AUTO_TEST_CASE(whatever_solve_writes_verify_reads) {
    for (const std::string format : {"list", "board", "json", "binary"}) {
        const std::string solve = "qs solve --format " + format;
        BOOST_TEST_CONTEXT(format) {
            BOOST_TEST(out(solve + " 1 | qs verify -") == "valid: 1 queen\n");
            BOOST_TEST(out(solve + " 300 -o f && qs verify f") == "valid: 300 queens\n");
            BOOST_TEST(out(solve + " 8 --solutions all | qs verify -") ==
                       "valid: all 92 solutions\n");
        }
    }
}

// Each line of files.tsv has a command, its exit code, and a part of what it prints.
BOOST_AUTO_TEST_CASE(other_programs_files_are_understood_or_refused) {
    std::istringstream cases(read(QS_TEST_FOLDER "/files.tsv"));
    int seen = 0;
    for (std::string command, code, part;
         std::getline(cases, command, '\t') && std::getline(cases, code, '\t') &&
         std::getline(cases, part);
         ++seen) {
        const Outcome outcome = run("cd '" QS_TEST_FOLDER "' && " + command);
        BOOST_TEST_CONTEXT(command) {
            BOOST_TEST(std::to_string(outcome.code) == code);
            BOOST_TEST(
                mentions("^" + outcome.out + outcome.err,
                         part.ends_with('$') ? part.substr(0, part.size() - 1) + "\n" : part));
        }
    }
    BOOST_TEST(seen >= 50);
}

BOOST_AUTO_TEST_CASE(a_byte_order_mark_is_understood_in_a_pipe) {
    for (const std::string encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
        BOOST_TEST(out("printf '\uFEFF1 3 0 2' | iconv -f UTF-8 -t " + encoding +
                       " | qs verify -") == "valid: 4 queens\n");
    }
}

BOOST_AUTO_TEST_CASE(a_trace_has_a_line_for_each_swap) {
    const Outcome outcome = run("qs solve 200 --algorithm qs1 --stats --trace t.csv");
    BOOST_TEST(outcome.out == out("qs solve 200 --algorithm qs1"));
    BOOST_TEST(out("grep -Ec '^swap,board search(,[0-9]+){7}$' t.csv") ==
               stats_of(outcome)["swaps_made"].dump() + "\n");
    BOOST_TEST(out("awk -F, '{print NF}' t.csv | uniq") == "9\n");
    BOOST_TEST(
        out("qs solve 6 --solutions all --format none --trace - --trace-grain solution | wc -l") ==
        "5\n");
    BOOST_TEST(code("qs solve 3 --trace t.csv; grep -q '^turn,exact search' t.csv") == 0);
}

BOOST_AUTO_TEST_CASE(a_trace_overwrites_neither_the_problem_nor_the_solutions) {
    write("p.param", nauck);
    BOOST_TEST(mentions(run("qs solve p.param --trace ./p.param").err, "overwrite the problem"));
    BOOST_TEST(read("p.param") == nauck);
    BOOST_TEST(mentions(run("qs solve 8 -o new --trace ./new").err, "same place"));
    BOOST_TEST(mentions(run("qs solve 8 --trace -").err, "same place"));
    BOOST_TEST(code("qs solve 8 --trace missing/t.csv") == 2);
}

BOOST_AUTO_TEST_CASE(every_algorithm_solves_and_reports) {
    for (const std::string algorithm : {"qs1", "qs2", "qs3", "qs4", "construct", "exact"}) {
        const Outcome outcome =
            run("qs solve 20 --verify --stats --seed 7 --algorithm " + algorithm);
        const nlohmann::json stats = stats_of(outcome);
        BOOST_TEST(outcome.code == 0);
        BOOST_TEST(stats.at("status").get<std::string>() == "solved");
        BOOST_TEST(stats.at("algorithm").get<std::string>() == algorithm);
        BOOST_TEST(stats.at("n").get<int>() == 20);
        BOOST_TEST(stats.at("seed").get<int>() == 7);
        BOOST_TEST(stats.at("threads").get<int>() == 1);
        BOOST_TEST(stats.at("seconds").is_number());
    }
    BOOST_TEST(out("qs solve 50 --seed 3") == out("qs solve 50 --seed 3"));
    BOOST_TEST(out("qs solve 50 --seed 3") != out("qs solve 50 --seed 4"));
}

BOOST_AUTO_TEST_CASE(only_a_complete_search_says_unsolvable) {
    const Outcome proved = run("qs solve 3 --stats");
    BOOST_TEST(proved.code == 1);
    BOOST_TEST(proved.out.empty());
    BOOST_TEST(stats_of(proved).at("status").get<std::string>() == "unsolvable");

    const Outcome gave_up = run("qs solve 3 --algorithm qs4 --stats");
    BOOST_TEST(gave_up.code == 3);
    BOOST_TEST(mentions(gave_up.err, "gave up"));
    BOOST_TEST(stats_of(gave_up).at("status").get<std::string>() == "unknown");
    BOOST_TEST(code("qs solve 4 --algorithm qs4 --solutions all") == 3);
    BOOST_TEST(code("qs solve 4 --solutions 5") == 0);
}

BOOST_AUTO_TEST_CASE(problems_are_solved_counted_and_checked) {
    write("nauck", nauck);
    BOOST_TEST(out("qs count nauck; qs count - <nauck; qs count 8 --threads 2; qs count 3") ==
               "2\n2\n92\n0\n");
    BOOST_TEST(out("qs solve nauck --solutions all | qs verify - --problem nauck") ==
               "valid: all 2 solutions\n");
    const Outcome other = run("echo 0 4 7 5 2 6 1 3 | qs verify - --problem nauck");
    BOOST_TEST(other.code == 1);
    BOOST_TEST(mentions(other.out, "(3, 1) is missing"));

    write("diagonals", "n = 4\nnumdiags = 2\ndiags = [[0, 1], [1, 1]]");
    BOOST_TEST(code("qs solve diagonals") == 1);
    BOOST_TEST(code("qs solve diagonals --diagonals 1 -o f") == 0);
    BOOST_TEST(code("qs verify f --problem diagonals --diagonals 1") == 0);
    BOOST_TEST(code("qs verify f --problem diagonals") == 1);
}

BOOST_AUTO_TEST_CASE(given_queens_that_attack_are_named) {
    write("clash", "letting n = 8\nletting init = [[5,0],[1,2],[4,5]]");
    for (const std::string algorithm : {"auto", "qs4", "exact"}) {
        const Outcome outcome = run("qs solve clash --algorithm " + algorithm);
        BOOST_TEST(outcome.code == 1);
        BOOST_TEST(mentions(outcome.err, "(1, 2) and (4, 5)"));
    }
}

BOOST_AUTO_TEST_CASE(both_queens_are_named_in_a_long_pipe) {
    const std::string flawed =
        "qs solve 1100000 --algorithm construct | sed -E 's/^([0-9]+)(.*) [0-9]+$/\\1\\2 \\1/' >f;";
    BOOST_TEST(mentions(out(flawed + "cat f | qs verify -"), "rows 0 and 1099999 attack"));
    BOOST_TEST(mentions(out("cat f | TMPDIR=absent qs verify -"), "rows 0 and 1099999 attack"));
    BOOST_TEST(out("qs solve 1100000 --format binary | qs verify -") == "valid: 1100000 queens\n");
    BOOST_TEST(mentions(run("qs solve 99 --format binary | head -c 200 | qs verify -").err,
                        "ends after 44 of 99 queens"));
}

BOOST_AUTO_TEST_CASE(bad_usage_is_exit_code_2_with_a_message) {
    for (const std::string arguments : {"",
                                        "sovle 8",
                                        "solve",
                                        "solve 0",
                                        "solve -4",
                                        "solve 2.5",
                                        "solve eight",
                                        "solve ''",
                                        "solve 1e10",
                                        "solve 99999999999999999999",
                                        "solve .",
                                        "solve 8 9",
                                        "solve 8 --seed -1",
                                        "solve 8 --threads 0",
                                        "solve 8 --solutions 0",
                                        "solve 8 --time-limit nan",
                                        "solve 8 --format xml",
                                        "solve 8 --algorithm qs5",
                                        "solve 8 --diagonals 1",
                                        "solve 1e6 --format board",
                                        "solve 8 -o absent/f",
                                        "solve 8 -o .",
                                        "solve 8 -o ''",
                                        "verify absent",
                                        "verify -",
                                        "verify - --problem -",
                                        "count 0",
                                        "draw -",
                                        "draw - -o f.gif"}) {
        const Outcome outcome = run("qs " + arguments);
        BOOST_TEST_CONTEXT(arguments) {
            BOOST_TEST(outcome.code == 2);
            BOOST_TEST(outcome.out.empty());
            BOOST_TEST(!outcome.err.empty());
        }
    }
}

BOOST_AUTO_TEST_CASE(an_earlier_file_survives_every_failure) {
    write("f", "earlier");
    BOOST_TEST(code("qs solve 3 -o f") == 1);
    BOOST_TEST(code("qs solve 3 --algorithm qs4 -o f") == 3);
    BOOST_TEST(code("qs solve 8 --format none -o f") == 0);
    BOOST_TEST(code("ulimit -f 8; qs solve 1e5 -o f") == 2);
    BOOST_TEST(read("f") == "earlier");
    BOOST_TEST(out("ls -A") == ".err\n.out\nf\n");
}

BOOST_AUTO_TEST_CASE(output_goes_through_links_pipes_and_devices) {
    BOOST_TEST(out("echo earlier >f; chmod 640 f; ln -s f link; qs solve 1 -o link;"
                   "readlink link; cat f; stat -c %a f") == "f\n0\n640\n");
    BOOST_TEST(out("ln -s new dangling; qs solve 1 -o dangling; cat new") == "0\n");
    BOOST_TEST(out("mkfifo pipe; qs solve 9 -o pipe & qs verify pipe; wait; stat -c %F pipe") ==
               "valid: 9 queens\nfifo\n");
    BOOST_TEST(out("echo first; qs solve 1 -o /dev/stdout") == "first\n0\n");
    BOOST_TEST(code("qs solve 8 -o /dev/null && test -c /dev/null") == 0);
}

BOOST_AUTO_TEST_CASE(output_to_a_descriptor_goes_where_that_points) {
    for (const std::string path : {"/dev/fd/3", "/proc/self/fd/3", "link"}) {
        BOOST_TEST(out("ln -sf /dev/fd/3 link; echo before >f; qs solve 1 -o " + path +
                       " 3>>f; cat f") == "before\n0\n");
    }
    BOOST_TEST(out("{ echo a >&3; qs solve 1 -o /dev/fd/3; echo b >&3; } 3>f; cat f") ==
               "a\n0\nb\n");
    BOOST_TEST(code("qs solve 1 -o /dev/fd/3 3<f") == 2);
    BOOST_TEST(code("qs solve 1 -o /dev/fd/9 9>&-") == 2);
    BOOST_TEST(read("f") == "a\n0\nb\n");
}

BOOST_AUTO_TEST_CASE(only_an_empty_board_is_counted_up_to_symmetry) {
    BOOST_TEST(out("qs count 8 --up-to-symmetry") == "12\n");
    write("nauck", nauck);
    const Outcome refused = run("qs count nauck --up-to-symmetry");
    BOOST_TEST(refused.code == 2);
    BOOST_TEST(mentions(refused.err, "empty board"));
    BOOST_TEST(code("qs count 25 --up-to-symmetry --time-limit 0.01") == 3);
}

BOOST_AUTO_TEST_CASE(the_statistics_name_the_search_that_ran) {
    write("pinned", "letting n = 200\nletting init = [[0,70]]");
    write("blocked", "letting n = 200\nletting blocks = [[1,70]]");
    const std::string options = " --algorithm qs1 --stats --format none";
    BOOST_TEST(stats_of(run("qs solve pinned" + options))["algorithm"] == "qs1");
    BOOST_TEST(stats_of(run("qs solve blocked" + options))["algorithm"] == "completion");
}

BOOST_AUTO_TEST_CASE(a_full_disk_is_an_error_and_a_closed_pipe_is_not) {
    const Outcome full = run("qs solve 8 >/dev/full");
    BOOST_TEST(full.code == 2);
    BOOST_TEST(mentions(full.err, "No space left"));
    BOOST_TEST(code("qs count 4 >/dev/full") == 2);
    BOOST_TEST(code("qs --help >/dev/full") == 2);
    BOOST_TEST(run("qs solve 1e5 | head -c 1").err.empty());
}

BOOST_AUTO_TEST_CASE(pictures_are_drawn_of_placements_and_problems) {
    write("nauck", nauck);
    BOOST_TEST(code("qs solve nauck | qs draw - --problem nauck --output a.svg") == 0);
    BOOST_TEST(mentions(read("a.svg"), "8 queens on a"));
    BOOST_TEST(mentions(read("a.svg"), "queen given"));
    BOOST_TEST(mentions(out("qs draw nauck -o -"), "2 queens on a"));
    BOOST_TEST(code("qs solve 1e4 | qs draw - -o b.PNG") == 0);
    BOOST_TEST(read("b.PNG").starts_with("\x89PNG"));
    BOOST_TEST(code("qs solve 4 --solutions all | qs draw - --solution 3 -o c.svg") == 2);
}

BOOST_AUTO_TEST_CASE(the_manuals_know_every_option) {
    BOOST_TEST(out("qs --version") == "qs " QS_VERSION "\n");
    BOOST_TEST(mentions(out("qs --help"), "Examples:"));
    std::istringstream flags(
        out("for c in solve verify count draw; do qs $c --help; done | grep -o -e '--[a-z-]*'"));
    const std::string manual = read(QS_MANUAL);
    std::string man_page = read(QS_MAN_PAGE);
    std::erase(man_page, '\\');
    int seen = 0;
    for (std::string flag; flags >> flag; ++seen) {
        BOOST_TEST(mentions(manual, flag));
        BOOST_TEST(mentions(man_page, flag));
    }
    BOOST_TEST(seen > 20);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace qs::testing
