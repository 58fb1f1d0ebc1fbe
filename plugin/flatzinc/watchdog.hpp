// Keeps the time limit, and answers SIGINT and SIGTERM. A search stops when it is asked to, but
// nothing interrupts Gecode's parser or one of its propagations, which may take minutes. So after a
// short grace the watchdog finishes the output itself and ends the process.
#pragma once

#include <atomic>
#include <chrono>
#include <csignal>
#include <future>
#include <thread>

#include "flatzinc/output.hpp"

namespace qs::flatzinc {

class Watchdog {
public:
    // The time counts from here; 0 means no limit.
    Watchdog(unsigned int milliseconds, Output& output) {
        for (const int signal : {SIGINT, SIGTERM}) {
            std::signal(signal, [](int /*signal*/) { interrupted = true; });
        }
        using Clock = std::chrono::steady_clock;
        const Clock::time_point deadline =
            milliseconds == 0 ? Clock::time_point::max()
                              : Clock::now() + std::chrono::milliseconds(milliseconds);
        thread_ = std::thread([this, &output, deadline, dismissed = dismissal_.get_future()] {
            while (!interrupted && Clock::now() < deadline) {
                if (dismissed.wait_for(between_looks) == std::future_status::ready) return;
            }
            time_is_up_ = true;
            if (dismissed.wait_for(grace) != std::future_status::ready) output.finish_and_exit();
        });
    }

    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;
    ~Watchdog() {
        dismissal_.set_value();
        thread_.join();
    }

    [[nodiscard]] bool time_is_up() const { return time_is_up_; }

private:
    static constexpr std::chrono::milliseconds between_looks{5};
    // MiniZinc waits 200 ms after a signal before it sends a harder one.
    static constexpr std::chrono::milliseconds grace{150};
    // A signal handler can reach nothing but a global.
    static inline std::atomic<bool> interrupted = false;

    std::atomic<bool> time_is_up_ = false;
    std::promise<void> dismissal_;
    std::thread thread_;
};

}  // namespace qs::flatzinc
