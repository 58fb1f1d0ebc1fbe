// One run: what was asked, and what came of it. A line of a results file holds one record.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include <qs/problem.hpp>

namespace qs::compare {

// Bad flags, a damaged file, a full disk: whatever the user can put right.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Raise it only where an old reader would misread new records. Adding a field needs no new version.
inline constexpr std::uint64_t record_format = 1;

struct Limits {
    double seconds = 1;
    std::uint64_t mebibytes = 4096;

    bool operator==(const Limits&) const = default;
};

// The time that a run's limit and its figures are in.
enum class Clock { wall, cpu };

struct Run {
    std::string experiment{};
    std::string solver{};
    Index n = 0;
    Index parameter = 0;  // What the experiment varies besides n, such as C2 or the free rows.
    std::uint64_t seed = 1;
    Limits limits{};
    std::string command{};  // Of an outside solver.
    Clock clock = Clock::wall;
};

// What makes two runs the same run.
using RunKey = std::tuple<std::string, std::string, Index, Index, std::uint64_t>;
inline RunKey key_of(const Run& run) {
    return {run.experiment, run.solver, run.n, run.parameter, run.seed};
}

// "qs4 at n = 1000 with seed 3 (scaling)".
std::string describe(const Run& run);

enum class Outcome {
    solved,         // With a solution that passed verification.
    unsolvable,     // The solver says so, and no solution is known.
    measured,       // The run took a measurement and was not asked for a solution.
    timed_out,      // It reached the time limit.
    out_of_memory,  // It reached the memory limit.
    gave_up,        // It ended in time without an answer.
    crashed,        // A signal, an exception or an exit status.
    wrong,          // Its answer failed verification.
};

inline constexpr std::array all_outcomes{
    Outcome::solved,        Outcome::unsolvable, Outcome::measured, Outcome::timed_out,
    Outcome::out_of_memory, Outcome::gave_up,    Outcome::crashed,  Outcome::wrong};
inline constexpr std::array<std::string_view, all_outcomes.size()> outcome_names{
    "solved",        "unsolvable", "measured", "timed-out",
    "out-of-memory", "gave-up",    "crashed",  "wrong"};

inline std::string_view name(Outcome outcome) {
    return outcome_names.at(static_cast<std::size_t>(outcome));
}

// Whether the run did its job. The time and work of any other run are only lower bounds.
inline bool finished(Outcome outcome) {
    return outcome == Outcome::solved || outcome == Outcome::unsolvable ||
           outcome == Outcome::measured;
}

using Counts = std::map<std::string, std::uint64_t>;

// Seconds, each with the collisions that were left by then.
using Course = std::vector<std::pair<double, std::uint64_t>>;

struct Machine {
    std::string release{};
    std::string compiler{};
    std::string cpu{};
};

struct Record {
    Run run{};
    Outcome outcome = Outcome::crashed;
    double seconds = 0;
    std::uint64_t peak_kibibytes = 0;
    Counts counts{};        // The figures that were measured and do not depend on the machine.
    std::string message{};  // Why it crashed or was wrong.
    Machine machine{};
    std::string search{};  // Which of our searches ran last, whichever the solver asked for.
    // These are 0 where they were not measured.
    double cpu_seconds = 0;
    std::uint64_t start_kibibytes = 0;  // Resident when the solver was called.
    double user_seconds = 0;            // The part of cpu_seconds outside the kernel.
    std::string version{};              // Of a peer.
    Course course{};

    // 0 if it was not measured.
    [[nodiscard]] std::uint64_t count(const std::string& counter) const {
        const auto found = counts.find(counter);
        return found == counts.end() ? 0 : found->second;
    }
};

// The run, its outcome and its message.
std::string describe(const Record& record);

// One line of JSON, without the line end.
std::string to_json(Record record);

// Throws an Error that names the cause.
Record parse_record(std::string_view line);

// Whether the line is the beginning of a record, and lacks only its end.
bool is_torn_record(std::string_view line);

bool is_utf8(const std::string& text);

}  // namespace qs::compare
