#include "compare/benchmarks/csplib_cases.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "formats/reader.hpp"

namespace qs::compare {

Problem CsplibCase::read() const {
    Problem problem = formats::read_problem(file.string()).problem;
    if (diagonals) formats::keep_diagonals(problem, *diagonals);
    return problem;
}

std::string CsplibCase::name() const {
    const std::string base = file.filename().string();
    return diagonals ? base + " with " + std::to_string(*diagonals) + " diagonals" : base;
}

std::vector<CsplibCase> csplib_cases(const std::filesystem::path& folder, const std::string& kind) {
    const std::string path = (folder / (kind + ".tsv")).string();
    std::ifstream table(path);
    std::string line;
    if (!std::getline(table, line)) throw std::runtime_error("cannot read " + path);
    std::vector<CsplibCase> cases;
    while (std::getline(table, line)) {
        std::istringstream fields(line);
        CsplibCase entry;
        std::string file;
        std::string answer;
        fields >> file >> entry.n;
        if (kind == "diagonals") fields >> entry.diagonals.emplace(0U);
        if (!(fields >> answer) || (answer != "sat" && answer != "unsat")) {
            throw std::runtime_error(path + ", line " + std::to_string(cases.size() + 2) +
                                     ": expected a file, its sizes, and sat or unsat");
        }
        entry.file = folder / kind / file;
        entry.solvable = answer == "sat";
        cases.push_back(entry);
    }
    return cases;
}

}  // namespace qs::compare
