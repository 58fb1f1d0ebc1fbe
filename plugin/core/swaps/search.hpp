// QS for any model: a local search over the constraints that are understood.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/base/method.hpp"
#include "core/model/model.hpp"

namespace qs::detail::swaps {

// One for each decision variable.
using Values = std::vector<int>;
constexpr int no_value = std::numeric_limits<int>::min();

class Search {
public:
    enum class Step {
        running,
        closer,     // Fewer constraints are broken than ever before.
        abandoned,  // A start was given up; the next slice makes another.
        solved,     // values() is ready; the next slice looks for other, or better, ones.
        finished,   // It has nothing to offer on this model, which proves nothing.
    };

    virtual ~Search() = default;

    // Works for a slice, and charges its ticks. The first slices lay the search out.
    virtual Step advance() = 0;

    // They meet all constraints but the opaque ones, and beat the best objective so far. A variable
    // that is better left to propagation, as one in opaque constraints alone is, has no value.
    [[nodiscard]] virtual Values values() const = 0;

    // The latest values were rejected. The suspects are positions among them, and may be none.
    virtual void refuse(std::span<const Index> suspects) = 0;

    // A solution from elsewhere, whose objective is the one to beat from now on.
    virtual void beat(const Values& solution) = 0;

    // How many constraints are broken at the moment.
    [[nodiscard]] virtual std::uint64_t conflicts() const = 0;

    // Whether the next slice has values from a helper to hand over, or a verdict to hand back.
    [[nodiscard]] virtual bool has_news() const { return false; }
};

// A search on one thread.
class SingleSearch : public Search {
public:
    [[nodiscard]] virtual bool laid_out() const = 0;

    // Another that shares the lay-out, which must be complete, and what there is to beat.
    [[nodiscard]] virtual std::unique_ptr<SingleSearch> sibling(Context& context) const = 0;

    // The least of those that it has offered or been told to beat.
    [[nodiscard]] virtual std::optional<std::int64_t> objective() const = 0;

    // False if its values only ever improve, and nothing that it does not see can refuse them.
    [[nodiscard]] virtual bool needs_verdicts() const = 0;
};

// The decision variables may be assigned, defined by others or repeated. Unless `start` is empty,
// the search begins from as many of its values as it can keep.
std::unique_ptr<SingleSearch> make_search(std::shared_ptr<const Model> model, Variables decisions,
                                          Values start, Context& context);

// Adds so many siblings on threads of their own. For any, the context must have a gate.
std::unique_ptr<Search> with_helpers(std::unique_ptr<SingleSearch> search, unsigned int helpers,
                                     Context& context);

}  // namespace qs::detail::swaps
