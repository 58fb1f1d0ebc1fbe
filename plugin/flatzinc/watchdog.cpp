#include "flatzinc/watchdog.hpp"

#include <chrono>
#include <csignal>

namespace qs::flatzinc {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<bool> interrupted{false};

constexpr std::chrono::milliseconds between_looks{5};
// MiniZinc waits 200 ms after a signal before it sends a harder one.
constexpr std::chrono::milliseconds grace{150};

}  // namespace

Watchdog::Watchdog(unsigned int milliseconds, Output& output) {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int /*signal*/) { interrupted = true; });
    }
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = milliseconds == 0
                                           ? Clock::time_point::max()
                                           : Clock::now() + std::chrono::milliseconds(milliseconds);
    thread_ = std::thread([this, &output, deadline, dismissed = dismissal_.get_future()] {
        while (!interrupted && Clock::now() < deadline) {
            if (dismissed.wait_for(between_looks) == std::future_status::ready) return;
        }
        time_is_up_ = true;
        if (dismissed.wait_for(grace) != std::future_status::ready) output.finish_and_exit();
    });
}

Watchdog::~Watchdog() {
    dismissal_.set_value();
    thread_.join();
}

}  // namespace qs::flatzinc
