#include "compare/running/worker.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <new>
#include <string>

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

Record work(const OpenFile& messages, const Run& run, const Solver& solver,
            const MakeInstance& make_instance, const std::filesystem::path& folder) {
    set_soft_limit(RLIMIT_CORE, 0);
    // The libraries that qs-compare has mapped are not charged to a solver.
    const rlim_t before =
        set_soft_limit(RLIMIT_AS, memory_in_use().mapped + (run.limits.mebibytes << 20U));
    try {
        const Instance instance = make_instance(run);
        if (!folder.empty()) std::filesystem::current_path(folder);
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

}  // namespace

void be_worker(pid_t supervisor, const OpenFile& messages, const OpenFile& errors, const Run& run,
               const Solver& solver, const MakeInstance& make_instance,
               const std::filesystem::path& folder) noexcept {
    lead_process_group(supervisor);
    redirect_streams(errors);
    messages.write_all(to_json(work(messages, run, solver, make_instance, folder)) + '\n');
    ::_exit(0);
}

}  // namespace qs::compare
