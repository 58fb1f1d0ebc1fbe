#include "compare/running/program.hpp"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "compare/records/open_file.hpp"
#include "compare/records/record.hpp"

namespace qs::compare {

void ProgramResult::require_success(const std::vector<int>& success_codes) const {
    if (!WIFEXITED(status) || std::ranges::count(success_codes, WEXITSTATUS(status)) == 0) {
        throw Error(describe_ending(status));
    }
}

ProgramResult run_program(std::vector<std::string> arguments, std::string_view input) {
    // A file in memory and not a second pipe, which could fill while the first one does.
    const OpenFile source = file_in_memory(input);
    Pipe output = make_pipe();
    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) pointers.push_back(argument.data());
    pointers.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, source.number(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, output.writing.number(), STDOUT_FILENO);
    pid_t child = 0;
    const int fault =
        ::posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    errno = fault;
    if (fault != 0) throw_system_error("cannot run " + arguments[0]);

    output.writing.close();
    ProgramResult result{.output = output.reading.read_all()};
    rusage usage{};
    while (::wait4(child, &result.status, 0, &usage) < 0 && errno == EINTR) {
    }
    result.peak_kibibytes = static_cast<std::uint64_t>(usage.ru_maxrss);
    return result;
}

std::string describe_ending(int status) {
    if (!WIFSIGNALED(status)) return "exit status " + std::to_string(WEXITSTATUS(status));
    return "signal " + std::to_string(WTERMSIG(status)) + " (" + ::strsignal(WTERMSIG(status)) +
           ")";
}

}  // namespace qs::compare
