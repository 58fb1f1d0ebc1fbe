// A second local search that takes over for good where the first keeps failing.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <utility>

#include "core/base/method.hpp"

namespace qs::detail {

class Fallback final : public Method {
public:
    // `attempts` is how many permutations in a row the first may abandon.
    Fallback(std::unique_ptr<Method> first, std::unique_ptr<Method> second, std::uint64_t attempts)
        : current_(std::move(first)), second_(std::move(second)), attempts_(attempts) {}

    Step advance() override {
        if (second_ && abandoned_ == attempts_) current_ = std::move(second_);
        Step step = Step::running;
        try {
            step = current_->advance();
        } catch (const std::invalid_argument&) {
            // A user's part may be written for the whole board, and not fit its free rows.
            if (!second_) throw;
            abandoned_ = attempts_;
        }
        if (step == Step::abandoned) ++abandoned_;
        if (step == Step::solved) abandoned_ = 0;
        return step;
    }

    Placement take_solution() override { return current_->take_solution(); }
    [[nodiscard]] Progress progress() const override { return current_->progress(); }
    [[nodiscard]] Algorithm algorithm() const override { return current_->algorithm(); }

private:
    std::unique_ptr<Method> current_;
    std::unique_ptr<Method> second_;
    std::uint64_t attempts_;
    std::uint64_t abandoned_ = 0;
};

}  // namespace qs::detail
