// A function that can pause.
//
// A search must return when it is asked to stop, hand out solutions from its depths, and go on at
// the next call. Written as coroutines, its procedures still read from top to bottom: `co_await
// pause` returns to the loop that drives them, and `co_await other_task()` is a call.
#pragma once

#include <algorithm>
#include <coroutine>
#include <cstddef>
#include <exception>
#include <optional>
#include <utility>

#include "core/base/tuning.hpp"

namespace qs::detail {

inline constexpr std::suspend_always pause;

// One link in a chain of tasks that await each other.
struct TaskFrame {
    std::coroutine_handle<> handle;
    TaskFrame* callee = nullptr;

    // Runs until the innermost task pauses, or this one ends. Returns whether it has ended.
    bool run() {
        do {
            if (callee != nullptr && !callee->run()) return false;
            callee = nullptr;
            handle.resume();
        } while (callee != nullptr);
        return handle.done();
    }
};

// Keep each co_await a statement or an initialiser of its own: g++ 12 mishandles the lifetime of
// temporaries around one inside a larger expression.
template <class Value>
class [[nodiscard]] Task {
public:
    struct promise_type : TaskFrame {
        std::optional<Value> value;
        std::exception_ptr error;

        Task get_return_object() {
            handle = std::coroutine_handle<promise_type>::from_promise(*this);
            return Task(*this);
        }
        std::suspend_always initial_suspend() noexcept { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        void return_value(Value result) { value.emplace(std::move(result)); }
        void unhandled_exception() { error = std::current_exception(); }
    };

    Task(Task&& other) noexcept : promise_(std::exchange(other.promise_, nullptr)) {}
    Task& operator=(Task&&) = delete;
    ~Task() {
        if (promise_ != nullptr) promise_->handle.destroy();
    }

    // For the outermost task: runs to the next pause, and gives the result once there is one. One
    // that has ended in an exception throws it again.
    std::optional<Value> resume() {
        if (!promise_->error && !promise_->run()) return std::nullopt;
        return await_resume();
    }

    [[nodiscard]] bool await_ready() const { return false; }
    template <class Caller>
    void await_suspend(std::coroutine_handle<Caller> caller) {
        caller.promise().callee = promise_;
    }
    Value await_resume() {
        if (promise_->error) std::rethrow_exception(promise_->error);
        return std::move(*promise_->value);
    }

private:
    explicit Task(promise_type& promise) : promise_(&promise) {}

    promise_type* promise_;
};

// A long pass over `count` items: calls piece(from, to) for one piece after another, with pauses
// between them, as long as that returns true. Gives whether it always did.
template <class Piece>
Task<bool> in_pieces(std::size_t count, Piece piece, std::size_t size = tuning::items_in_a_piece) {
    for (std::size_t from = 0; from < count; from += size) {
        if (from > 0) co_await pause;
        if (!piece(from, std::min(count, from + size))) co_return false;
    }
    co_return true;
}

// The same for a pass over a model: calls step(k) for each k below `count`.
template <class Step>
Task<bool> in_steps(std::size_t count, Step step) {
    const auto piece = [step](std::size_t from, std::size_t to) {
        for (std::size_t k = from; k < to; ++k) step(k);
        return true;
    };
    return in_pieces(count, piece, tuning::steps_in_a_piece);
}

// Spaces out the pauses of a pass whose items differ in size.
class Pauses {
public:
    [[nodiscard]] bool due_after(std::size_t items) {
        items_ += items;
        if (items_ < tuning::items_in_a_piece) return false;
        items_ = 0;
        return true;
    }

private:
    std::size_t items_ = 0;
};

// For a caller that has nothing to do in the pauses.
template <class Value>
Value without_pauses(Task<Value> task) {
    while (true) {
        if (std::optional<Value> value = task.resume()) return std::move(*value);
    }
}

}  // namespace qs::detail
