// The search on the calling thread, and more like it on helpers. They share the lay-out, and the
// solutions to beat.
#include <algorithm>
#include <deque>
#include <optional>
#include <utility>

#include "core/base/helper.hpp"
#include "core/swaps/search.hpp"

namespace qs::detail::swaps {
namespace {

class SeveralSeeds final : public Search {
public:
    SeveralSeeds(std::unique_ptr<SingleSearch> own, unsigned int helpers, Context& context)
        : own_(std::move(own)), unstarted_(helpers), context_(context) {}

    Step advance() override {
        // Its values have been judged by now.
        if (finder_ != nullptr) finder_->helper.visit([this] { return !finder_->offer; });
        finder_ = nullptr;
        for (Sibling& sibling : siblings_) {
            if (sibling.helper.has_news() && take_offer(sibling)) return Step::solved;
        }
        const Step step = own_->advance();
        if (step == Step::finished || !own_->laid_out()) return step;
        for (; unstarted_ > 0; --unstarted_) start_sibling();
        return step;
    }

    [[nodiscard]] Values values() const override {
        return finder_ != nullptr ? found_ : own_->values();
    }

    void refuse(std::span<const Index> suspects) override {
        if (finder_ == nullptr) return own_->refuse(suspects);
        finder_->helper.visit([&] {
            finder_->search->refuse(suspects);
            return false;
        });
    }

    void beat(const Values& solution) override {
        own_->beat(solution);
        for (Sibling& sibling : siblings_) {
            sibling.helper.visit([&] {
                sibling.search->beat(solution);
                return false;
            });
        }
    }

    [[nodiscard]] std::uint64_t conflicts() const override {
        return finder_ != nullptr ? 0 : own_->conflicts();
    }

    [[nodiscard]] bool has_news() const override {
        return std::ranges::any_of(siblings_, [this](const Sibling& sibling) {
            return &sibling == finder_ || sibling.helper.has_news();
        });
    }

private:
    struct Offer {
        Values values;
        std::optional<std::int64_t> objective;
    };
    struct Sibling {
        explicit Sibling(Context& owner) : helper(owner) {}

        std::unique_ptr<SingleSearch> search;
        std::optional<Offer> offer;
        Helper helper;  // Last, so that its thread ends first.
    };

    void start_sibling() {
        Sibling& sibling = siblings_.emplace_back(context_);
        sibling.search = own_->sibling(sibling.helper.context);
        sibling.helper.start([&sibling] {
            SingleSearch& search = *sibling.search;
            const Step step = search.advance();
            if (step == Step::finished) return Helper::News::finished;
            if (step != Step::solved) return Helper::News::none;
            sibling.offer = {search.values(), search.objective()};
            return search.needs_verdicts() ? Helper::News::awaits_a_visit : Helper::News::some;
        });
    }

    // False if it has been beaten meanwhile.
    bool take_offer(Sibling& sibling) {
        sibling.helper.visit([&] {
            std::optional<Offer> offer = std::exchange(sibling.offer, std::nullopt);
            const std::optional<std::int64_t> to_beat = own_->objective();
            if (!offer || (to_beat && offer->objective >= to_beat)) return true;
            found_ = std::move(offer->values);
            finder_ = &sibling;
            return false;
        });
        return finder_ != nullptr;
    }

    std::unique_ptr<SingleSearch> own_;
    unsigned int unstarted_;
    Context& context_;
    std::deque<Sibling> siblings_;
    Sibling* finder_ = nullptr;  // Of the latest values, unless they are this thread's.
    Values found_;
};

}  // namespace

std::unique_ptr<Search> with_helpers(std::unique_ptr<SingleSearch> search, unsigned int helpers,
                                     Context& context) {
    if (helpers == 0) return search;
    return std::make_unique<SeveralSeeds>(std::move(search), helpers, context);
}

}  // namespace qs::detail::swaps
