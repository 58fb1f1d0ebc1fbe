#include <cmath>

#include <boost/test/unit_test.hpp>

#include "compare/records/open_file.hpp"
#include "compare/report/publish.hpp"
#include "compare/report/renderers.hpp"
#include "compare/report/wording.hpp"
#include "compare/sections/sections.hpp"
#include "support.hpp"

namespace qs::compare::test {
namespace {

using CostLaw = double (*)(double);

void add_ladder(std::vector<Record>& records, const std::string& solver, CostLaw law) {
    for (Index n = 10; n <= 100; n += 10) {
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            const double seconds = law(n) * (1 + 0.01 * static_cast<double>(seed * n % 7));
            Record& record = records.emplace_back(scaling_record(solver, n, seed, seconds));
            record.counts["nodes"] = static_cast<std::uint64_t>(1e6 * std::min(seconds, 1.0));
        }
    }
}

double exponential_time(double n) { return 1e-3 * std::exp(n / 12); }
double quadratic_time(double n) { return 2e-5 * n * n; }
double steady_time(double /*n*/) { return 0.012; }

std::string markdown_of(const std::vector<Record>& records) {
    return whole_report(Runs(records)).markdown();
}

std::string duel_report(CostLaw backtracking, CostLaw local) {
    std::vector<Record> records;
    add_ladder(records, "dfs-input-order", backtracking);
    add_ladder(records, "qs4", local);
    return markdown_of(records);
}

bool gnuplot_is_installed(boost::unit_test::test_unit_id /*unit*/) {
    return std::system("command -v gnuplot >/dev/null") == 0;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(reports, TemporaryFolder)

BOOST_AUTO_TEST_CASE(numbers_read_well) {
    BOOST_TEST(whole_text(3e6) == "3,000,000");
    BOOST_TEST(number_text(0.52849) == "0.528");
    BOOST_TEST(number_text(99.97) == "100");
    BOOST_TEST(time_text({0.00085}) == "850 µs");
    BOOST_TEST(time_text({0.99999}) == "1.00 s");
    BOOST_TEST(time_text({6, true}) == "> 6 s");
}

BOOST_AUTO_TEST_CASE(findings_follow_the_data) {
    const std::string usual = duel_report(exponential_time, steady_time);
    BOOST_TEST(has(usual, "least value is exponential: its nodes grow as 1.087^n ("));
    BOOST_TEST(
        has(usual, "backtracking wins at n = 10 and 20; is level at n = 30; and loses at n = 40,"));

    const std::string polynomial = duel_report(quadratic_time, steady_time);
    BOOST_TEST(has(polynomial, "is not exponential: its nodes grow as n^2.00 ("));

    const std::string reversed = duel_report(steady_time, exponential_time);
    BOOST_TEST(has(reversed, "is level at n = 30; and loses at n = 10 and 20."));
    BOOST_TEST(has(reversed, "the data cannot tell"));
}

BOOST_AUTO_TEST_CASE(a_lucky_size_beyond_a_lost_one_is_not_credited) {
    const std::string report =
        markdown_of({scaling_record("mine", 100, 1, 0.25), scaling_record("mine", 150, 1, 2),
                     scaling_record("mine", 1'000, 1, 0.5)});
    BOOST_TEST(has(report, "| mine | 100 | 250 ms | 2 | – | 150: \\> 1 s |"), report);
}

BOOST_AUTO_TEST_CASE(a_count_that_was_not_measured_is_empty) {
    std::vector<Record> records{scaling_record("a", 8, 1, 0.25), scaling_record("b", 8, 1, 0.25)};
    records[0].counts = {{"failures", 0}, {"nodes", 8}};
    records[0] = parse_record(to_json(records[0]));
    const std::string runs = to_csv(runs_table(Runs(records)));
    BOOST_TEST((has(runs, "message,failures,nodes,") && has(runs, "a CPU,,,0,8,") &&
                has(runs, "a CPU,,,,,,")),
               runs);
    const std::string summary = to_csv(summary_table(Runs(records)));
    BOOST_TEST((has(summary, "0.25,8,2\r") && has(summary, "0.25,,2\r")), summary);
}

BOOST_AUTO_TEST_CASE(runs_at_the_limit_are_shown_as_censored) {
    const std::string report =
        markdown_of({scaling_record("qs4", 8, 1, 0.25), scaling_record("qs4", 8, 2, 0.5),
                     scaling_record("qs4", 8, 3, 1.2), scaling_record("qs4", 9, 1, 1.2)});
    BOOST_TEST(has(report, "| 8 | 500 ms (1 of 3 timed-out) |"));
    BOOST_TEST(has(report, "| 9 | \\> 1 s |"));
}

BOOST_AUTO_TEST_CASE(the_schedule_shows_its_worst_seed_and_what_is_only_a_bound) {
    std::vector<Record> records;
    const auto add = [&](const std::string& solver, Index n, double seconds) {
        records.push_back(scaling_record(solver, n, records.size(), seconds));
        records.back().run.experiment = "bench-schedule/cost";
        records.back().cpu_seconds = seconds;
    };
    for (const double seconds : {0.1, 0.2, 0.8}) add("qs", 8, seconds);
    for (const double seconds : {0.05, 0.1, 0.4}) add("gecode", 8, seconds);
    add("qs", 9, 0.5);
    add("gecode", 9, 2);
    const std::string report = markdown_of(records);
    BOOST_TEST(has(report, "| cost | 8 | 0 | 200 ms | 800 ms | 100 ms | 2× | 8× | 2 | 2 |"),
               report);
    BOOST_TEST(has(report, "| 500 ms | \\> 2 s | \\< 0.250× |"), report);
}

BOOST_AUTO_TEST_CASE(a_solver_name_stays_text,
                     *boost::unit_test::precondition(gnuplot_is_installed)) {
    const std::string mark = (folder / "ran").string();
    const std::string solver = "=<b>x_1^2</b>|*''\",&#x3c;\n`touch " + mark + "` @m \\";
    std::vector<Record> records;
    add_ladder(records, solver, exponential_time);
    const Files files = report_files(records, "out");

    BOOST_TEST(!std::filesystem::exists(mark));
    const std::string& svg = files.at("out/plots/time-core.svg");
    BOOST_TEST(has(svg, "=&lt;b>x_1^2&lt;/b>|*"));
    BOOST_TEST(has(svg, "`touch " + mark + "` @m"));
    BOOST_TEST((!has(svg, "<b>") && !has(svg, "&#x3c;")));
    BOOST_TEST(has(svg, "only a lower bound"));
    const std::string& html = files.at("out/report.html");
    BOOST_TEST((has(html, "<td>=&lt;b&gt;x_1^2&lt;/b&gt;|*") && !has(html, "<b>")));
    BOOST_TEST((has(html, "src=\"data:image/svg+xml,") && !has(html, ".svg")));
    BOOST_TEST(
        has(files.at("out/report.md"), "=\\<b\\>x\\_1^2\\</b\\>\\|\\*''\",\\&\\#x3c; \\`touch"));
    BOOST_TEST(has(files.at("out/runs.csv"), "scaling,\"'=<b>x_1^2</b>|*''\"\",&#x3c; `touch"));
}

BOOST_AUTO_TEST_CASE(the_manual_goes_stale_when_a_run_changes,
                     *boost::unit_test::precondition(gnuplot_is_installed)) {
    std::vector<Record> records{scaling_record("qs4", 30, 1, 0.25)};
    write("README.md", "no marks\n");
    BOOST_TEST(has(error_of([&] { manual_files(records, folder); }), "README.md lacks"));

    write("README.md", "before\n<!-- headline:begin -->\nold\n<!-- headline:end -->\nafter\n");
    write_files(manual_files(records, folder));
    const std::string readme = read_file(folder / "README.md");
    BOOST_TEST((readme.starts_with("before\n") && readme.ends_with("end -->\nafter\n")));
    BOOST_TEST((has(readme, "250 ms") && !has(readme, "old")));
    BOOST_TEST(stale_manual_files(records, folder).empty());

    records[0].seconds = 0.5;
    BOOST_TEST(stale_manual_files(records, folder).size() == 2U);  // The README and its plot.
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::compare::test
