#include "flatzinc/output.hpp"

#include <cstdlib>
#include <ostream>
#include <utility>

namespace qs::flatzinc {

Output::Output(const Settings& settings, std::ostream& out)
    : out_(out), prints_statistics_(settings.statistics) {
    timer_.start();
}

void Output::begin_search(bool only_best) {
    const std::lock_guard lock(mutex_);
    statistics_.reading_seconds = timer_.stop() / 1000;
    searching_ = true;
    only_best_ = only_best;
}

void Output::add_solution(std::string text, std::string objective) {
    const std::lock_guard lock(mutex_);
    ++statistics_.solutions;
    statistics_.objective = std::move(objective);
    held_back_ = std::move(text) + "----------\n";
    if (!only_best_) out_ << std::exchange(held_back_, "") << std::flush;
}

void Output::finish(bool exhausted, const Work& work) {
    const std::lock_guard lock(mutex_);
    statistics_.work = work;
    print_ending(exhausted);
}

void Output::fail(std::ostream& errors, const std::string& message) {
    const std::lock_guard lock(mutex_);
    out_ << std::exchange(held_back_, "") << "=====ERROR=====" << std::endl;
    errors << "fzn-qs: " << message << std::endl;
    finished_ = failed_ = true;
}

void Output::finish_and_exit() {
    const std::lock_guard lock(mutex_);
    if (!finished_) print_ending(false);
    std::_Exit(failed_ || !out_ ? exit_bad_input : 0);
}

bool Output::writable() {
    const std::lock_guard lock(mutex_);
    return out_.good();
}

void Output::print_ending(bool exhausted) {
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

}  // namespace qs::flatzinc
