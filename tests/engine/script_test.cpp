// The engines under Gecode's driver.
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

// Ours first, to show that the order does not matter.
#include <qs/gecode.hpp>

#include <gecode/driver.hh>

#include "mentions.hpp"

#ifdef GECODE_HAS_GIST
// Takes the place of the library's window.
int Gecode::Gist::explore(Space* root, bool bab, const Options& /*options*/) {
    std::cout << (bab ? "branch and bound" : "depth first");
    delete root;
    return 0;
}
#endif

namespace qs::tests {
namespace {

using namespace Gecode;
using testing::mentions;

class Plain : public IntMinimizeScript {
public:
    explicit Plain(const SizeOptions& options) : IntMinimizeScript(options) {
        const auto n = static_cast<int>(options.size());
        q_ = IntVarArray(*this, n, 0, n - 1);
        for (const int slope : {0, 1, -1}) distinct(*this, IntArgs::create(n, 0, slope), q_);
        branch(*this, q_, INT_VAR_NONE(), INT_VAL_MIN());
    }
    Plain(Plain& other) : IntMinimizeScript(other) { q_.update(*this, other.q_); }
    Space* copy() override { return new Plain(*this); }
    bool master(const MetaInfo& info) override {
        return info.type() == MetaInfo::PORTFOLIO || IntMinimizeScript::master(info);
    }
    [[nodiscard]] IntVar cost() const override { return q_[0]; }
    void print(std::ostream& out) const override { out << "q = " << q_ << '\n'; }

private:
    IntVarArray q_;
};

class Incomplete : public Plain, public Configured {
public:
    explicit Incomplete(const SizeOptions& options) : Plain(options) {}
    Incomplete(Incomplete& other) = default;
    Space* copy() override { return new Incomplete(*this); }
    [[nodiscard]] EngineOptions engine_options() const override {
        return {.algorithm = Algorithm::qs2, .complete = false};
    }
};

using Reporting = Seeded<Incomplete, &std::cout>;

// What the script prints, given this command line.
template <class Model, template <class> class Engine = QS>
std::string output_of(std::vector<std::string> words) {
    words.insert(words.begin(), "script");
    std::vector<char*> arguments;
    arguments.reserve(words.size());
    for (std::string& word : words) arguments.push_back(word.data());
    auto count = static_cast<int>(arguments.size());
    SizeOptions options("queens");
    options.parse(count, arguments.data());

    std::ostringstream text;
    std::streambuf* const terminal = std::cout.rdbuf(text.rdbuf());
    IntMinimizeScript::run<Model, Engine, SizeOptions>(options);
    std::cout.rdbuf(terminal);
    return text.str();
}

std::string solution_in(const std::string& output) {
    const std::size_t begin = output.find("q = ");
    return output.substr(begin, output.find('\n', begin) - begin);
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_seed_reaches_the_engine) {
    const auto solution = [](const char* seed) {
        return solution_in(output_of<Seeded<Plain>>({"-seed", seed, "100"}));
    };
    BOOST_TEST(solution("7") == solution("7"));
    BOOST_TEST(solution("7") != solution("8"));
    BOOST_TEST(solution("1") == solution_in(output_of<Plain>({"100"})));
}

BOOST_AUTO_TEST_CASE(the_report_is_printed_once_after_the_summary) {
    for (const char* restart : {"none", "luby"}) {
        const std::string output = output_of<Reporting>({"-restart", restart, "100"});
        const std::size_t report = output.find("100 open queens");
        BOOST_TEST_REQUIRE(report != std::string::npos);
        BOOST_TEST(report == output.rfind("100 open queens"));
        BOOST_TEST(report > output.find("peak depth"));
        BOOST_TEST(mentions(output, "qs2:"));
    }
    BOOST_TEST(!mentions(output_of<Seeded<Plain>>({"100"}), "open queens"));
}

BOOST_AUTO_TEST_CASE(an_incomplete_engine_that_nothing_can_stop_ends_with_a_proof) {
    const std::vector<std::vector<std::string>> ways{
        {"-restart", "none"}, {"-restart", "luby"}, {"-assets", "2"}};
    for (const auto& way : ways) {
        const std::string output =
            output_of<Reporting>({way[0], way[1], "-interrupt", "false", "3"});
        BOOST_TEST(mentions(output, "backtracking proved that none is left"));
        BOOST_TEST(!mentions(output, "stopped"));
    }
    BOOST_TEST(mentions(output_of<Incomplete>({"-fail", "50000", "3"}), "fail limit reached"));
}

#ifdef GECODE_HAS_GIST
BOOST_AUTO_TEST_CASE(gist_optimises_under_the_optimising_engine) {
    BOOST_TEST((output_of<Plain, QSBAB>({"-mode", "gist", "8"})) == "branch and bound");
    BOOST_TEST((output_of<Plain, QS>({"-mode", "gist", "8"})) == "depth first");
}
#endif

}  // namespace qs::tests
