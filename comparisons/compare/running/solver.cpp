#include "compare/running/solver.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <new>
#include <utility>

#include <qs/verify.hpp>

#include "compare/running/machine.hpp"

namespace qs::compare {
namespace {

// Of this process and of the programs that it has run.
struct Usage {
    double cpu_seconds = 0;
    double user_seconds = 0;
    std::uint64_t peak_kibibytes = 0;
};

Usage usage_so_far() {
    Usage sum;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        ::getrusage(who, &usage);
        const auto seconds = [](timeval time) {
            return static_cast<double>(time.tv_sec * 1'000'000 + time.tv_usec) / 1e6;
        };
        sum.user_seconds += seconds(usage.ru_utime);
        sum.cpu_seconds += seconds(usage.ru_utime) + seconds(usage.ru_stime);
        sum.peak_kibibytes = std::max<std::uint64_t>(sum.peak_kibibytes, usage.ru_maxrss);
    }
    return sum;
}

void check_answer(const Answer& answer, const Instance& instance) {
    if (answer.status == Status::unsolvable && instance.has_solution) {
        throw WrongAnswer("it calls a solvable problem unsolvable");
    }
    if (answer.status != Status::solved) return;
    if (instance.problem.n > 0) {
        const Verdict verdict = verify(instance.problem, answer.placement);
        if (!verdict) throw WrongAnswer(verdict.reason);
    }
    if (!instance.further_fault) return;
    if (const std::string fault = instance.further_fault(answer.placement); !fault.empty()) {
        throw WrongAnswer(fault);
    }
}

// Fills in the outcome and the counts.
void judge(const Solver& solver, const Trial& trial, const Answer& answer, Record& record) {
    record.counts = answer.counts;
    record.search = answer.search;
    record.course = answer.course;
    check_answer(answer, trial.instance);
    if (answer.status == Status::solved && trial.instance.cost) {
        const auto cost = trial.instance.cost(answer.placement);
        if (!cost) throw WrongAnswer("its values are no solution");
        record.counts["objective"] = *cost;
        record.outcome = Outcome::solved;
    } else if (trial.out_of_time()) {
        record.outcome = Outcome::timed_out;
    } else if (solver.role == Solver::Role::measures) {
        record.outcome = Outcome::measured;
    } else if (answer.status == Status::unknown) {
        record.outcome = Outcome::gave_up;
    } else {
        record.outcome = answer.status == Status::solved ? Outcome::solved : Outcome::unsolvable;
    }
}

}  // namespace

Trial::Trial(const Run& of_run, const Instance& on_instance, ClockWatcher watcher)
    : run(of_run),
      instance(on_instance),
      watcher_(std::move(watcher)),
      start_kibibytes_(memory_in_use().resident >> 10U) {
    start_clock();
}

void Trial::start_clock() {
    watcher_(ClockState::running);
    const Usage usage = usage_so_far();
    cpu_seconds_ = usage.cpu_seconds;
    user_seconds_ = usage.user_seconds;
    start_ = std::chrono::steady_clock::now();
}

double Trial::seconds() const {
    if (final_seconds_) return *final_seconds_;
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

double Trial::cpu_seconds() const {
    return final_seconds_ ? cpu_seconds_ : usage_so_far().cpu_seconds - cpu_seconds_;
}

bool Trial::out_of_time() const {
    if (run.clock == Clock::wall) return seconds() > run.limits.seconds;
    // The wall clock is far cheaper to read, and one thread cannot outrun it.
    return (final_seconds_ || seconds() > run.limits.seconds) && cpu_seconds() > run.limits.seconds;
}

void Trial::stop_clock() {
    if (final_seconds_) return;
    final_seconds_ = seconds();
    const Usage usage = usage_so_far();
    cpu_seconds_ = usage.cpu_seconds - cpu_seconds_;
    user_seconds_ = usage.user_seconds - user_seconds_;
    peak_kibibytes_ = usage.peak_kibibytes;
    watcher_(ClockState::stopped);
}

ProgramResult Trial::time_program(std::vector<std::string> arguments) {
    start_clock();
    ProgramResult result = run_program(std::move(arguments));
    stop_clock();
    start_kibibytes_ = 0;
    peak_kibibytes_ = result.peak_kibibytes;
    return result;
}

void Trial::fill_in(Record& record) {
    stop_clock();
    record.seconds = seconds();
    record.cpu_seconds = cpu_seconds_;
    if (run.clock == Clock::wall) record.user_seconds = user_seconds_;  // Only benchmarks show it.
    record.start_kibibytes = start_kibibytes_;
    record.peak_kibibytes = peak_kibibytes_;
}

Record attempt(const Solver& solver, const Run& run, const Instance& instance,
               ClockWatcher watcher) {
    Record record{.run = run};
    Trial trial(run, instance, std::move(watcher));
    try {
        const Answer answer = solver.solve(trial);
        trial.stop_clock();
        judge(solver, trial, answer, record);
    } catch (const std::bad_alloc&) {
        record.outcome = Outcome::out_of_memory;
    } catch (const WrongAnswer& fault) {
        record.outcome = Outcome::wrong;
        record.message = fault.what();
    } catch (const std::exception& fault) {
        record.outcome = Outcome::crashed;
        record.message = fault.what();
    }
    trial.fill_in(record);
    return record;
}

}  // namespace qs::compare
