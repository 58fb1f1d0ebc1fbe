// Runs the real MiniZinc, or fzn-qs alone, and takes the output apart.
#pragma once

#include <algorithm>
#include <cstdio>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include <sys/wait.h>

#include <boost/test/unit_test.hpp>

namespace qs::test {

struct Answer {
    int exit_code = 0;
    std::string text;                    // Standard output and standard error.
    std::vector<std::string> solutions;  // In the order of printing.
    std::string status;                  // The status line, if any.
    std::map<std::string, std::string> statistics;

    [[nodiscard]] std::vector<std::string> sorted_solutions() const {
        std::vector<std::string> sorted = solutions;
        std::sort(sorted.begin(), sorted.end());
        return sorted;
    }
};

inline const std::string exhausted = "==========";

inline Answer run(const std::string& command, const std::string& input = "") {
    Answer answer;
    FILE* pipe = popen((command + " 2>&1 <<'INPUT'\n" + input + "\nINPUT\n").c_str(), "r");
    BOOST_REQUIRE(pipe != nullptr);
    for (int byte = 0; (byte = std::fgetc(pipe)) != EOF;) answer.text += static_cast<char>(byte);
    const int status = pclose(pipe);
    answer.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;

    const std::string statistic = "%%%mzn-stat: ";
    std::istringstream lines(answer.text);
    std::string solution;
    for (std::string line; std::getline(lines, line);) {
        if (line == "----------") {
            answer.solutions.push_back(solution);
            solution.clear();
        } else if (line.starts_with("=====")) {
            answer.status = line;
        } else if (line.starts_with(statistic)) {
            line.erase(0, statistic.size());
            answer.statistics[line.substr(0, line.find('='))] = line.substr(line.find('=') + 1);
        } else if (!line.empty() && line[0] != '%') {
            solution += line + '\n';
        }
    }
    return answer;
}

inline Answer fzn_qs(const std::string& arguments, const std::string& input = "") {
    return run("'" QS_FZN_PROGRAM "' " + arguments, input);
}

inline const std::string minizinc_command =
    "MZN_SOLVER_PATH='" QS_MZN_SOLVERS "' minizinc -I '" QS_MZN_MODELS "' --input-from-stdin ";

// Without --non-unique, MiniZinc would hide a repeated solution.
inline Answer minizinc(const std::string& arguments, const std::string& model) {
    Answer answer = run(minizinc_command + "--non-unique " + arguments, model);
    BOOST_TEST_REQUIRE(answer.exit_code == 0, arguments << '\n' << model << '\n' << answer.text);
    return answer;
}

inline Answer ours(const std::string& model, const std::string& flags = "") {
    return minizinc("--solver qs -s " + flags, model);
}

// With the standard library's decompositions, which owe nothing to our mznlib.
inline Answer gecodes(const std::string& model, const std::string& flags = "") {
    return minizinc("--solver gecode -G std " + flags, model);
}

// Returns our answer.
inline Answer check_same_solutions(const std::string& model, const std::string& flags = "") {
    Answer answer = ours(model, "-a " + flags);
    const Answer expected = gecodes(model, "-a");
    BOOST_TEST(answer.status == expected.status, model << '\n' << answer.text);
    BOOST_TEST((answer.sorted_solutions() == expected.sorted_solutions()), model << "\nours:\n"
                                                                                 << answer.text
                                                                                 << "Gecode's:\n"
                                                                                 << expected.text);
    return answer;
}

inline boost::test_tools::assertion_result has_minizinc(boost::unit_test::test_unit_id /*unit*/) {
    boost::test_tools::assertion_result found(std::system("command -v minizinc >/dev/null") == 0);
    found.message() << "minizinc is not installed";
    return found;
}

}  // namespace qs::test
