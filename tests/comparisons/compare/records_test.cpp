#include <sstream>

#include <boost/test/unit_test.hpp>

#include "compare/records/results_file.hpp"
#include "support.hpp"

namespace qs::compare::test {
namespace {

std::string line_with_seed(std::uint64_t seed, double seconds = 0.5) {
    Record record = scaling_record("a {\"} b", 8, seed, seconds);
    record.counts = {{"draws", 3}};
    return to_json(record) + '\n';
}

std::string line_with(const std::string& part, const std::string& replacement) {
    std::string line = line_with_seed(2);
    return line.replace(line.find(part), part.size(), replacement);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(results_files, TemporaryFolder)

// The fixture stands for results that people have stored. Never edit it to suit the code.
BOOST_AUTO_TEST_CASE(format_1_still_opens) {
    std::istringstream lines(read_file(QS_COMPARE_FIXTURE));
    std::vector<Record> records;
    for (std::string line; std::getline(lines, line);) {
        records.push_back(parse_record(line));
        if (!has(line, "a_later_field")) BOOST_TEST(to_json(records.back()) == line);
    }
    BOOST_REQUIRE(records.size() == all_outcomes.size());
    for (std::size_t index = 0; index < records.size(); ++index) {
        BOOST_TEST((records[index].outcome == all_outcomes[index]));
    }
    BOOST_TEST(records[0].run.seed == UINT64_MAX);
    BOOST_TEST(records[0].run.limits.seconds == 1.5);
    BOOST_TEST(records[0].seconds == 0.00125);
    BOOST_TEST(records[0].count("draws") == 2900U);
    BOOST_TEST(records[0].machine.cpu == "Example CPU");
    BOOST_TEST(records[1].run.parameter == 8U);
}

BOOST_AUTO_TEST_CASE(a_line_torn_at_any_byte_is_redone_and_nothing_else) {
    const std::string whole = line_with_seed(1) + line_with_seed(2);
    const std::vector<Record> both = read_results({write("whole", whole)}).records;
    for (std::size_t length = 0; length <= whole.size(); ++length) {
        const auto path = write("torn", whole.substr(0, length));
        const std::size_t intact = (length + 1) / line_with_seed(1).size();
        BOOST_TEST(read_results({path}).records.size() == intact);
        BOOST_TEST(merge_into(path, both) == 2 - intact);
        BOOST_TEST(read_file(path) == (intact == 2 ? whole.substr(0, length) : whole));
    }
}

BOOST_AUTO_TEST_CASE(an_end_filled_with_zeros_is_torn) {
    const Results results =
        read_results({write("zeros", line_with_seed(1) + std::string(99, '\0'))});
    BOOST_TEST(results.records.size() == 1U);
    BOOST_TEST(has(results.warnings.at(0), "zeros:2: the last line is torn"));
}

BOOST_AUTO_TEST_CASE(damage_is_named_with_its_line_and_left_alone) {
    std::string unended = line_with("\"format\":1", "\"format\":2");
    unended.pop_back();
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{\"format\":1,\"exp\n" + line_with_seed(3), "not valid JSON"},
        {"my notes, with no line end", "not valid JSON"},
        {"[1]\n", "must be a JSON object"},
        {unended, "has format 2"},
        {line_with("\"n\":8", "\"n\":-8"), "\"n\" must be a whole number"},
        {line_with("\"n\":8", "\"n\":4294967296"), "\"n\" must be a whole number"},
        {line_with("\"seconds\":0.5", "\"seconds\":1e999"), "too large"},
        {line_with("\"seed\"", "\"deed\""), "\"seed\" is missing"},
        {line_with("\"outcome\"", R"("clock":"sun","outcome")"), "\"clock\" must be cpu or wall"},
        {line_with("\"outcome\"", R"("course":[[1]],"outcome")"),
         "\"course\" must be a list of pairs"},
        {line_with("solved", "won"), "unknown value won"}};
    for (const auto& [damage, cause] : cases) {
        const std::string text = line_with_seed(1) + damage;
        const auto path = write("damaged", text);
        for (const std::string& message :
             {error_of([&] { read_results({path}); }), error_of([&] { ResultsFile file(path); })}) {
            BOOST_TEST((has(message, "damaged:2: ") && has(message, cause)), message);
        }
        BOOST_TEST(read_file(path) == text);
    }
}

BOOST_AUTO_TEST_CASE(windows_line_ends_and_blank_lines_are_ordinary) {
    BOOST_TEST(read_results({write("crlf", line_with("\n", "\r\n") + "\r\n" + line_with_seed(1))})
                   .records.size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_merge_keeps_each_run_once_and_all_that_was_there) {
    const Results merged = read_results({write("one", line_with_seed(2) + line_with_seed(3)),
                                         write("two", line_with_seed(3) + line_with_seed(2, 0.7))});
    BOOST_REQUIRE(merged.warnings.size() == 1U);
    BOOST_TEST(has(merged.warnings[0], "two:2: "));

    const auto output = write("all", line_with_seed(9) + line_with_seed(3));
    BOOST_TEST(merge_into(output, merged.records) == 1U);
    BOOST_TEST(read_file(output) == line_with_seed(9) + line_with_seed(3) + line_with_seed(2));
}

BOOST_AUTO_TEST_CASE(runs_under_other_limits_are_not_mixed_in) {
    const auto path = write("limits", line_with_seed(1) + line_with_seed(2));
    const Record longer = parse_record(line_with("\"limit_seconds\":1.0", "\"limit_seconds\":9"));
    const std::string message = error_of([&] {
        merge_into(path, {parse_record(line_with_seed(5)), longer});
    });
    BOOST_TEST((has(message, "limits:2: ") && has(message, "not limits of 9 s")), message);
    BOOST_TEST(read_file(path) == line_with_seed(1) + line_with_seed(2));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::compare::test
