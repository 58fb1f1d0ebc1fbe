// Keeps the time limit, and answers SIGINT and SIGTERM. A search stops when it is asked to, but
// nothing interrupts Gecode's parser or one of its propagations, which may take minutes. So after a
// short grace the watchdog finishes the output itself and ends the process.
#pragma once

#include <atomic>
#include <future>
#include <thread>

#include "flatzinc/output.hpp"

namespace qs::flatzinc {

class Watchdog {
public:
    // The time counts from here; 0 means no limit.
    Watchdog(unsigned int milliseconds, Output& output);
    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;
    ~Watchdog();

    [[nodiscard]] bool time_is_up() const { return time_is_up_; }

private:
    std::atomic<bool> time_is_up_ = false;
    std::promise<void> dismissal_;
    std::thread thread_;
};

}  // namespace qs::flatzinc
