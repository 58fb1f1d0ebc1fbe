#include "core/base/thread_pool.hpp"

#include <cassert>
#include <utility>

#include "core/base/tuning.hpp"

namespace qs::detail {

ThreadPool::ThreadPool(unsigned int threads) {
    while (size() < threads) {
        try {
            helpers_.emplace_back([this] { help(); });
        } catch (const std::exception&) {
            return;
        }
    }
}

ThreadPool::~ThreadPool() {
    {
        const std::lock_guard lock(mutex_);
        dismissed_ = true;
        announce_change();
    }
    for (std::thread& helper : helpers_) helper.join();
}

void ThreadPool::run(std::size_t count, const std::function<void(std::size_t)>& task) {
    std::unique_lock lock(mutex_);
    assert(over_ == count_);
    task_ = &task;
    count_ = count;
    begun_ = over_ = 0;
    announce_change();
    take_tasks(lock);
    while (over_ < count_) await_change(lock);
    if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
}

// With the mutex held.
void ThreadPool::announce_change() {
    ++changes_;
    changed_.notify_all();
}

// Waking a sleeping thread can take a good part of a slice, so we first stay awake for a moment.
void ThreadPool::await_change(std::unique_lock<std::mutex>& lock) {
    const unsigned int seen = changes_;
    lock.unlock();
    for (int poll = 0; poll < tuning::polls_before_sleep && changes_ == seen; ++poll) {
        std::this_thread::yield();
    }
    lock.lock();
    changed_.wait(lock, [&] { return changes_ != seen; });
}

void ThreadPool::help() {
    std::unique_lock lock(mutex_);
    for (take_tasks(lock); !dismissed_; take_tasks(lock)) await_change(lock);
}

void ThreadPool::take_tasks(std::unique_lock<std::mutex>& lock) {
    while (begun_ < count_) {
        const std::size_t index = begun_++;
        std::exception_ptr error;
        lock.unlock();
        try {
            (*task_)(index);
        } catch (...) {
            error = std::current_exception();
        }
        lock.lock();
        if (error) error_ = std::move(error);
        if (++over_ == count_) announce_change();
    }
}

}  // namespace qs::detail
