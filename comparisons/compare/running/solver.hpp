// What qs-compare asks of a solver. A solver runs in a process of its own, so it may leak or crash.
#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <qs/problem.hpp>
#include <qs/solve.hpp>

#include "compare/records/record.hpp"
#include "compare/running/program.hpp"

namespace qs::models {
struct SideConstrainedInstance;
}

namespace qs::compare {

// A run's problem. It is made before the clock starts, from the run's size, parameter and seed.
struct Instance {
    Problem problem{};          // Left empty for a model that is no board of queens.
    bool has_solution = false;  // Known for certain, so that "unsolvable" is a wrong answer.
    std::shared_ptr<const models::SideConstrainedInstance> side_constraints{};
    // Checks what `problem` cannot state, and returns the fault or nothing.
    std::function<std::string(const Placement&)> further_fault{};
    // If set, it is to be least, and the best solution that the solver holds at the time limit
    // counts. What is no solution has none.
    std::function<std::optional<std::uint64_t>(const Placement&)> cost{};
    // What an outside solver is told: the model's name, and its tables by their names.
    std::string model = "queens";
    std::map<std::string, std::vector<std::vector<int>>> tables{};
    Placement witness{};  // A solution, if one is at hand. Only a yardstick may look at it.
};

// The values are the bytes by which a worker tells its supervisor.
enum class ClockState : char { held = '.', running = '<', stopped = '>' };
using ClockWatcher = std::function<void(ClockState)>;

// A run as its solver sees it. The clock starts with its construction.
class Trial {
public:
    Trial(const Run& of_run, const Instance& on_instance, ClockWatcher watcher);

    const Run& run;
    const Instance& instance;

    [[nodiscard]] double seconds() const;  // Of wall time.
    [[nodiscard]] double cpu_seconds() const;

    // A solver that asks this can return its counts at the limit. Any other is killed.
    [[nodiscard]] bool out_of_time() const;

    // What comes between these two is not timed, nor is anything before them.
    void hold_clock() { watcher_(ClockState::held); }
    void start_clock();

    // Keeps tidying up out of the time and the peak memory. Returning does the same.
    void stop_clock();

    // Makes the run's time and peak memory those of this program alone.
    ProgramResult time_program(std::vector<std::string> arguments);

    // Stops the clock, and writes the times and the memory into the record.
    void fill_in(Record& record);

private:
    ClockWatcher watcher_;
    std::chrono::steady_clock::time_point start_;
    std::optional<double> final_seconds_;
    // While the clock runs, their readings at the start.
    double cpu_seconds_ = 0;
    double user_seconds_ = 0;
    std::uint64_t start_kibibytes_;
    std::uint64_t peak_kibibytes_ = 0;
};

struct Answer {
    Status status = Status::unknown;
    Placement placement{};
    Counts counts{};
    std::string search{};  // See Record::search.
    Course course{};
};

// For a solver to throw where what it found is no placement, or fails a check of its own.
class WrongAnswer : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Solver {
    enum class Role {
        solves,      // Any empty board, so it may join any open experiment.
        specialist,  // It needs its own experiment's parameter or weights.
        measures,    // It answers with counts and no placement.
    };

    std::string name;
    std::string summary{};
    std::function<Answer(Trial&)> solve;
    Role role = Role::solves;
    std::string command{};      // Of an outside solver.
    bool needs_folder = false;  // It then runs in an empty one, which is removed afterwards.
    // Of a peer: asks its program for its version, and throws an Error if it is not installed.
    std::function<std::string()> version{};
};

// Runs the solver in this process and verifies its answer.
Record attempt(const Solver& solver, const Run& run, const Instance& instance,
               ClockWatcher watcher);

}  // namespace qs::compare
