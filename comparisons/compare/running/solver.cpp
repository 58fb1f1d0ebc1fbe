#include "compare/running/solver.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <new>
#include <utility>

#include <qs/verify.hpp>

namespace qs::compare {
namespace {

std::uint64_t peak_of(int who) {
    rusage usage{};
    ::getrusage(who, &usage);
    return static_cast<std::uint64_t>(usage.ru_maxrss);
}

void check_answer(const Answer& answer, const Instance& instance) {
    if (answer.status == Status::unsolvable && instance.has_solution) {
        throw WrongAnswer("it calls a solvable problem unsolvable");
    }
    if (answer.status != Status::solved) return;
    if (const Verdict verdict = verify(instance.problem, answer.placement); !verdict) {
        throw WrongAnswer(verdict.reason);
    }
    if (!instance.further_fault) return;
    if (const std::string fault = instance.further_fault(answer.placement); !fault.empty()) {
        throw WrongAnswer(fault);
    }
}

std::uint64_t total_weight(const Placement& placement, const Instance& instance) {
    std::uint64_t total = 0;
    for (std::size_t row = 0; row < placement.size(); ++row) {
        total += static_cast<std::uint64_t>(instance.weights[row][placement[row]]);
    }
    return total;
}

// Fills in the outcome and the counts.
void judge(const Solver& solver, const Trial& trial, const Answer& answer, Record& record) {
    record.counts = answer.counts;
    record.search = answer.search;
    check_answer(answer, trial.instance);
    if (answer.status == Status::solved && !trial.instance.weights.empty()) {
        record.counts["objective"] = total_weight(answer.placement, trial.instance);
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

Trial::Trial(const Run& of_run, const Instance& on_instance, std::function<void()> on_stop)
    : run(of_run), instance(on_instance), on_stop_(std::move(on_stop)) {}

double Trial::seconds() const {
    if (final_seconds_) return *final_seconds_;
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Trial::stop_clock() {
    if (final_seconds_) return;
    final_seconds_ = seconds();
    peak_kibibytes_ = std::max(peak_of(RUSAGE_SELF), peak_of(RUSAGE_CHILDREN));
    on_stop_();
}

Record attempt(const Solver& solver, const Run& run, const Instance& instance,
               std::function<void()> on_stop) {
    Record record{.run = run};
    Trial trial(run, instance, std::move(on_stop));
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
    trial.stop_clock();
    record.seconds = trial.seconds();
    record.peak_kibibytes = trial.peak_kibibytes();
    return record;
}

}  // namespace qs::compare
