// FlatZinc's output protocol. The watchdog may end the output from its own thread at any moment, so
// each step here is whole.
#pragma once

#include <cstdlib>
#include <mutex>
#include <ostream>
#include <string>
#include <utility>

#include <gecode/support.hh>

#include "flatzinc/settings.hpp"
#include "flatzinc/statistics.hpp"

namespace qs::flatzinc {

constexpr int exit_bad_input = 2;

class Output {
public:
    Output(const Settings& settings, std::ostream& out)
        : out_(out), prints_statistics_(settings.statistics) {
        timer_.start();
    }

    // The model is read. If `only_best`, a solution is held back until the end.
    void begin_search(bool only_best) {
        const std::lock_guard lock(mutex_);
        statistics_.reading_seconds = timer_.stop() / 1000;
        searching_ = true;
        only_best_ = only_best;
    }

    void add_solution(std::string text, std::string objective) {
        const std::lock_guard lock(mutex_);
        ++statistics_.solutions;
        statistics_.objective = std::move(objective);
        held_back_ = std::move(text) + "----------\n";
        if (!only_best_) out_ << std::exchange(held_back_, "") << std::flush;
    }

    // Prints the solution held back, the status line and, on request, the statistics.
    void finish(bool exhausted, const Work& work) {
        const std::lock_guard lock(mutex_);
        statistics_.work = work;
        print_ending(exhausted);
    }

    void fail(std::ostream& errors, const std::string& message) {
        const std::lock_guard lock(mutex_);
        out_ << std::exchange(held_back_, "") << "=====ERROR=====" << std::endl;
        errors << "fzn-qs: " << message << std::endl;
        finished_ = failed_ = true;
    }

    // Finishes with what there is, and ends the process without waiting for the search.
    [[noreturn]] void finish_and_exit() {
        const std::lock_guard lock(mutex_);
        if (!finished_) print_ending(false);
        std::_Exit(failed_ || !out_ ? exit_bad_input : 0);
    }

    [[nodiscard]] bool writable() {
        const std::lock_guard lock(mutex_);
        return out_.good();
    }

private:
    void print_ending(bool exhausted) {
        out_ << std::exchange(held_back_, "");
        if (exhausted) {
            out_ << (statistics_.solutions > 0 ? "==========\n" : "=====UNSATISFIABLE=====\n");
        } else if (statistics_.solutions == 0) {
            out_ << "=====UNKNOWN=====\n";
        }
        const double seconds = timer_.stop() / 1000;
        if (!searching_) statistics_.reading_seconds = seconds;
        statistics_.solving_seconds = seconds - statistics_.reading_seconds;
        if (prints_statistics_) print(out_, statistics_);
        out_.flush();
        finished_ = true;
    }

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
