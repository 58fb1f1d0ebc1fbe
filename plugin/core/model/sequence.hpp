// A list of integers that takes no memory while all but the last step evenly. The variables and the
// offsets of a constraint over millions of rows usually do, and any three integers always do.
#pragma once

#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <vector>

#include <qs/problem.hpp>

namespace qs::detail {

template <class Value>
class Sequence {
public:
    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = Value;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Value;

        Value operator*() const { return (*sequence)[at]; }
        Iterator& operator++() { return *this = {sequence, at + 1}; }
        bool operator==(const Iterator&) const = default;

        const Sequence* sequence;
        Index at;
    };

    Sequence() = default;
    Sequence(std::initializer_list<Value> values) {
        for (const Value value : values) push_back(value);
    }

    // 0, step, 2 * step and so on.
    static Sequence stepping(Index size, int step) {
        Sequence sequence;
        sequence.size_ = size;
        sequence.step_ = size > 1 ? step : 0;
        if (size > 0) sequence.last_ = static_cast<Value>(sequence.stepped(size - 1));
        return sequence;
    }

    void push_back(Value value) {
        if (size_ == 0) first_ = value;
        if (size_ == 1) step_ = std::int64_t{value} - first_;
        if (!steps_evenly()) list_the_last();
        last_ = value;
        ++size_;
    }

    [[nodiscard]] Value operator[](Index at) const {
        assert(at < size_);
        if (at + 1 == size_) return last_;
        return listed_.empty() ? static_cast<Value>(stepped(at)) : listed_[at];
    }
    [[nodiscard]] Index size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size_}; }

    // Nothing if the steps are uneven.
    [[nodiscard]] std::optional<std::int64_t> step() const {
        return steps_evenly() ? std::optional(step_) : std::nullopt;
    }

    [[nodiscard]] Sequence slice(Index from, Index to) const {
        Sequence part;
        for (Index at = from; at < to; ++at) part.push_back((*this)[at]);
        return part;
    }

    bool operator==(const Sequence&) const = default;

private:
    [[nodiscard]] bool steps_evenly() const {
        return size_ <= 2 || (listed_.empty() && last_ == stepped(size_ - 1));
    }

    [[gnu::noinline]] void list_the_last() {
        while (listed_.size() + 1 < size_) listed_.push_back(stepped(listed_.size()));
        listed_.push_back(last_);
    }

    [[nodiscard]] std::int64_t stepped(Index at) const { return first_ + step_ * at; }

    Value first_ = 0;
    Value last_ = 0;
    Index size_ = 0;
    std::int64_t step_ = 0;
    std::vector<Value> listed_;  // All values but the last, once those step unevenly.
};

}  // namespace qs::detail
