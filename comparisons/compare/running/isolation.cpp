#include "compare/running/isolation.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cmath>
#include <csignal>
#include <utility>

#include "compare/records/open_file.hpp"
#include "compare/running/machine.hpp"

namespace qs::compare {
namespace {

// Leads a process group, which ends as a whole even if the supervisor is killed outright.
void lead_process_group(pid_t supervisor) {
    ::setpgid(0, 0);
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT})
        std::signal(number, SIG_DFL);
    std::signal(SIGUSR2, [](int) { ::kill(0, SIGKILL); });
    sigset_t none;
    sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    ::prctl(PR_SET_PDEATHSIG, SIGUSR2);
    if (::getppid() != supervisor) ::_exit(1);
}

void redirect_streams(const OpenFile& errors) {
    const OpenFile nothing("/dev/null", O_RDWR);
    ::dup2(nothing.number(), STDIN_FILENO);
    ::dup2(nothing.number(), STDOUT_FILENO);
    ::dup2(errors.number(), STDERR_FILENO);
}

// Returns the limit that held before.
rlim_t set_soft_limit(int resource, rlim_t value) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    const rlim_t before = limit.rlim_cur;
    limit.rlim_cur = std::min(value, limit.rlim_max);
    ::setrlimit(resource, &limit);
    return before;
}

// On `messages` the worker writes each ClockState as a byte, and at last the record as a line.
Record work(const OpenFile& messages, const Run& run, const Solver& solver,
            const MakeInstance& make_instance, const std::optional<ScratchFolder>& folder) {
    set_soft_limit(RLIMIT_CORE, 0);
    // The libraries that qs-compare has mapped are not charged to a solver.
    const rlim_t before =
        set_soft_limit(RLIMIT_AS, memory_in_use().mapped + (run.limits.mebibytes << 20U));
    try {
        const Instance instance = make_instance(run);
        if (folder) std::filesystem::current_path(folder->path());
        return attempt(solver, run, instance, [&](ClockState state) {
            messages.write_all(std::string(1, static_cast<char>(state)));
            // Nor is the verifier's memory.
            if (state == ClockState::stopped) set_soft_limit(RLIMIT_AS, before);
        });
    } catch (const std::bad_alloc&) {
        return {.run = run, .outcome = Outcome::out_of_memory};
    } catch (const std::exception& fault) {
        return {.run = run, .message = std::string("cannot make the instance: ") + fault.what()};
    }
}

using WallClock = std::chrono::steady_clock;

double seconds_since(WallClock::time_point start) {
    return std::chrono::duration<double>(WallClock::now() - start).count();
}

// While it lives, interruptions arrive on a descriptor instead of ending this process, which would
// leave the worker running.
class HeldInterruptions {
public:
    HeldInterruptions() : arrivals_(::signalfd(-1, &held_, SFD_CLOEXEC), "a signal descriptor") {
        ::sigprocmask(SIG_BLOCK, &held_, &before_);
    }
    ~HeldInterruptions() { ::sigprocmask(SIG_SETMASK, &before_, nullptr); }

    [[nodiscard]] const OpenFile& arrivals() const { return arrivals_; }

private:
    // Leaves out those that are ignored, as under nohup.
    static sigset_t interruptions() {
        sigset_t signals;
        sigemptyset(&signals);
        for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
            struct sigaction action {};
            ::sigaction(number, nullptr, &action);
            if (action.sa_handler != SIG_IGN) sigaddset(&signals, number);
        }
        return signals;
    }

    sigset_t held_ = interruptions();
    sigset_t before_{};
    OpenFile arrivals_;
};

// The worker and whatever it has started. None of them outlives this object.
class ProcessGroup {
public:
    explicit ProcessGroup(pid_t leader) : leader_(leader) { ::setpgid(leader, leader); }
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;
    ~ProcessGroup() { end(); }

    void end() {
        if (leader_ == 0) return;
        ::kill(-leader_, SIGKILL);
        while (::wait4(leader_, &status, 0, &usage) < 0 && errno == EINTR) {
        }
        leader_ = 0;
    }

    int status = 0;
    rusage usage{};

private:
    pid_t leader_;
};

// What the worker had told by the time it ended or overran.
struct WorkerOutput {
    std::string messages;
    std::string errors;  // The end of its standard error.
    double seconds = 0;  // On the run's clock.
    bool overran = false;

    [[nodiscard]] bool clock_is_running() const {
        return messages.ends_with(static_cast<char>(ClockState::running));
    }
};

double seconds_allowed(const Run& run, const WorkerOutput& output) {
    // The grace lets a solver that watches the clock hand in its counts, or its best solution.
    if (output.clock_is_running()) return run.limits.seconds * 1.1 + 0.25;
    // Making the instance and verifying are not timed, but must not hang a campaign either.
    return 60 + run.limits.seconds + run.n * 1e-6;
}

// On a busy machine, a run with a limit in CPU time needs more wall time than that.
class Overtime {
public:
    explicit Overtime(pid_t worker) : worker_(worker), cpu_at_start_(cpu_seconds_of(worker)) {}

    [[nodiscard]] double seconds() const { return granted_; }

    // Grants what the run lacks of its CPU time, unless it has stopped using any.
    bool extend(double limit, double allowed) {
        constexpr double least_progress = 0.02;  // Two of the kernel's ticks.
        const double used_before =
            std::exchange(used_, cpu_seconds_of_group(worker_) - cpu_at_start_);
        if (used_ - used_before < least_progress || used_ > limit) return false;
        granted_ += allowed - used_;
        return true;
    }

private:
    pid_t worker_;
    double cpu_at_start_;
    double used_ = 0;
    double granted_ = 0;
};

WorkerOutput listen(const Run& run, pid_t worker, const OpenFile& messages, const OpenFile& errors,
                    const OpenFile& interruptions) {
    constexpr std::size_t errors_kept = 300;
    WorkerOutput output;
    std::array<pollfd, 3> watched{{{interruptions.number(), POLLIN, 0},
                                   {errors.number(), POLLIN, 0},
                                   {messages.number(), POLLIN, 0}}};
    Overtime overtime(worker);
    for (auto stage_start = WallClock::now(); watched[2].fd >= 0 && !output.overran;) {
        const double allowed = seconds_allowed(run, output);
        const double left = allowed + overtime.seconds() - seconds_since(stage_start);
        const auto milliseconds = static_cast<int>(std::clamp(std::ceil(left * 1e3), 0.0, 1e6));
        if (::poll(watched.data(), watched.size(), milliseconds) < 0) {
            if (errno == EINTR) continue;
            throw_system_error("cannot wait for a run");
        }
        if (output.clock_is_running()) output.seconds = seconds_since(stage_start);
        if (std::string signal; watched[0].revents != 0 && interruptions.read_some(signal)) {
            throw Interrupted();
        }
        if (watched[1].revents != 0 && !errors.read_some(output.errors)) watched[1].fd = -1;
        if (output.errors.size() > errors_kept) {
            output.errors.erase(0, output.errors.size() - errors_kept);
        }
        if (watched[2].revents != 0) {
            if (!messages.read_some(output.messages)) watched[2].fd = -1;
            stage_start = WallClock::now();
            overtime = Overtime(worker);
        } else if (left <= 0) {
            output.overran = run.clock == Clock::wall || !output.clock_is_running() ||
                             !overtime.extend(run.limits.seconds, allowed);
        }
    }
    return output;
}

// For a worker that did not live to hand in a record.
Record post_mortem(const Run& run, const WorkerOutput& output, const ProcessGroup& worker) {
    Record record{.run = run,
                  .seconds = output.seconds,
                  .peak_kibibytes = static_cast<std::uint64_t>(worker.usage.ru_maxrss)};
    if (!output.overran) {
        record.message = describe_ending(worker.status);
    } else if (output.clock_is_running()) {
        record.outcome = Outcome::timed_out;
    } else {
        record.message = "it hung while the clock was not running";
    }
    return record;
}

}  // namespace

Record run_isolated(const Run& run, const Solver& solver, const MakeInstance& make_instance) {
    const HeldInterruptions held;
    std::optional<ScratchFolder> scratch;
    if (solver.needs_folder) scratch.emplace();
    Pipe messages = make_pipe();
    Pipe errors = make_pipe();
    const pid_t supervisor = ::getpid();
    const pid_t child = ::fork();
    if (child < 0) throw_system_error("cannot start a process");
    if (child == 0) {
        // No exception may carry the worker back into its supervisor's code.
        [&]() noexcept {
            lead_process_group(supervisor);
            redirect_streams(errors.writing);
            const Record record = work(messages.writing, run, solver, make_instance, scratch);
            messages.writing.write_all(to_json(record) + '\n');
            ::_exit(0);
        }();
    }
    ProcessGroup worker(child);
    messages.writing.close();
    errors.writing.close();
    const WorkerOutput output =
        listen(run, child, messages.reading, errors.reading, held.arrivals());
    worker.end();

    const std::string& told = output.messages;
    Record record = told.ends_with('\n') ? parse_record(told.substr(told.find('{')))
                                         : post_mortem(run, output, worker);
    for (double* time : {&record.seconds, &record.cpu_seconds, &record.user_seconds}) {
        *time = std::round(*time * 1e6) / 1e6;
    }
    const auto last_words = output.errors.substr(0, output.errors.find_last_not_of('\n') + 1);
    if (record.outcome == Outcome::crashed && !last_words.empty()) {
        record.message += ": " + last_words;
    }
    return record;
}

}  // namespace qs::compare
