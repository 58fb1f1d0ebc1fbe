#include "core/base/helper.hpp"

#include <new>
#include <system_error>
#include <utility>

namespace qs::detail {
namespace {

void move_work(Counters& from, Counters& to) {
    for (const auto count : {&Counters::permutations, &Counters::swaps_tested,
                             &Counters::swaps_made, &Counters::draws}) {
        to.*count += std::exchange(from.*count, 0);
    }
}

}  // namespace

Gate::Opening::Opening(Context& context) : context_(context) {
    if (!context_.gate) return;
    const std::lock_guard lock(context_.gate->mutex_);
    context_.gate->open_ = true;
    context_.gate->changed_.notify_all();
}

Gate::Opening::~Opening() {
    if (!context_.gate) return;
    const std::lock_guard lock(context_.gate->mutex_);
    context_.gate->open_ = false;
    move_work(context_.gate->work_, context_.counters);
}

Helper::~Helper() {
    if (!thread_.joinable()) return;
    {
        const std::lock_guard lock(gate_.mutex_);
        dismissed_ = true;
        gate_.changed_.notify_all();
    }
    thread_.join();
}

void Helper::start(std::function<News()> step) {
    try {
        thread_ = std::thread(&Helper::run, this, std::move(step));
    } catch (const std::system_error&) {
        news_ = News::finished;
    }
}

void Helper::run(const std::function<News()>& step) {
    std::unique_lock lock(gate_.mutex_);
    while (news_ != News::finished) {
        gate_.changed_.wait(lock, [this] {
            return dismissed_ || (gate_.open_ && !visited_ && news_ != News::awaits_a_visit);
        });
        if (dismissed_) return;
        busy_ = true;
        lock.unlock();
        News news = News::finished;
        try {
            news = step();
        } catch (const std::bad_alloc&) {
            news = News::finished;
        }
        lock.lock();
        busy_ = false;
        if (news != News::none) news_ = news;
        move_work(context.counters, gate_.work_);
        if (visited_) gate_.changed_.notify_all();
    }
}

void Helper::visit(const std::function<bool()>& function) {
    std::unique_lock lock(gate_.mutex_);
    visited_ = true;
    gate_.changed_.wait(lock, [this] { return !busy_; });
    visited_ = false;
    gate_.changed_.notify_all();
    if (news_ != News::finished && function()) news_ = News::none;
}

}  // namespace qs::detail
