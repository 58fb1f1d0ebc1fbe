// Threads that help the calling thread through one list of tasks after another.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace qs::detail {

// Between calls of run() the helpers soon fall asleep, so a paused search takes no processor time.
class ThreadPool {
public:
    // The caller counts as one of the threads. If the system refuses a helper, we do without it.
    explicit ThreadPool(unsigned int threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    [[nodiscard]] std::size_t size() const { return helpers_.size() + 1; }

    // Calls task(0) to task(count - 1) and returns when all are over. They begin in that order, so
    // a task may wait for an earlier one. If any throw, one of the exceptions is thrown from here.
    void run(std::size_t count, const std::function<void(std::size_t)>& task);

private:
    void announce_change();
    void await_change(std::unique_lock<std::mutex>& lock);
    void help();
    void take_tasks(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable changed_;
    std::atomic<unsigned int> changes_ = 0;
    const std::function<void(std::size_t)>* task_ = nullptr;
    std::size_t count_ = 0;
    std::size_t begun_ = 0;
    std::size_t over_ = 0;
    std::exception_ptr error_;
    bool dismissed_ = false;
    std::vector<std::thread> helpers_;
};

}  // namespace qs::detail
