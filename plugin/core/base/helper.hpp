// Threads that search beside the calling one, each with a seed of its own.
//
// A helper's search belongs to it during a step, and to its owner during a visit. So the searches
// themselves need no locks, and nothing that a user wrote runs on another thread.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "core/base/method.hpp"

namespace qs::detail {

// Helpers work only while their owner's gate is open, so a paused search takes no processor time.
class Gate {
public:
    // Opens the context's gate, if it has one. In the end it adds the helpers' work to the
    // counters.
    class Opening {
    public:
        explicit Opening(Context& context);
        Opening(const Opening&) = delete;
        Opening& operator=(const Opening&) = delete;
        ~Opening();

    private:
        Context& context_;
    };

private:
    friend class Helper;

    std::mutex mutex_;
    std::condition_variable changed_;
    bool open_ = false;
    Counters work_;
};

class Helper {
public:
    enum class News {
        none,
        some,            // It wants a visit, and works on meanwhile.
        awaits_a_visit,  // It does nothing until then.
        finished,
    };

    // The owner must have a gate.
    explicit Helper(Context& owner) : context(owner.random.next()), gate_(*owner.gate) {}
    Helper(const Helper&) = delete;
    Helper& operator=(const Helper&) = delete;
    ~Helper();

    // Repeats the step, which must be short. What it uses must outlive this. A helper that cannot
    // get a thread, or memory, is finished: the owner's search does not depend on it.
    void start(std::function<News()> step);

    [[nodiscard]] bool has_news() const {
        const News news = news_;
        return news == News::some || news == News::awaits_a_visit;
    }

    // Calls the function between two steps. That settles the news if it returns true.
    void visit(const std::function<bool()>& function);

    Context context;

private:
    void run(const std::function<News()>& step);

    Gate& gate_;
    std::atomic<News> news_ = News::none;
    bool busy_ = false;
    bool visited_ = false;
    bool dismissed_ = false;
    std::thread thread_;
};

}  // namespace qs::detail
