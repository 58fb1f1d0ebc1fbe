// FlatZinc's output protocol. The watchdog may end the output from its own thread at any moment, so
// each step here is whole.
#pragma once

#include <iosfwd>
#include <mutex>
#include <string>

#include <gecode/support.hh>

#include "flatzinc/settings.hpp"
#include "flatzinc/statistics.hpp"

namespace qs::flatzinc {

constexpr int exit_bad_input = 2;

class Output {
public:
    Output(const Settings& settings, std::ostream& out);

    // The model is read. If `only_best`, a solution is held back until the end.
    void begin_search(bool only_best);
    void add_solution(std::string text, std::string objective);
    // Prints the solution held back, the status line and, on request, the statistics.
    void finish(bool exhausted, const Work& work);
    void fail(std::ostream& errors, const std::string& message);
    // Finishes with what there is, and ends the process without waiting for the search.
    [[noreturn]] void finish_and_exit();

    [[nodiscard]] bool writable();

private:
    void print_ending(bool exhausted);

    std::mutex mutex_;
    std::ostream& out_;
    const bool prints_statistics_;
    Gecode::Support::Timer timer_;
    Statistics statistics_;
    bool searching_ = false;
    bool only_best_ = false;
    bool finished_ = false;
    bool failed_ = false;
    std::string held_back_;
};

}  // namespace qs::flatzinc
