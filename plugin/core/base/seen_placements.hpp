// Remembers solutions, so that none is given twice.
#pragma once

#include <string>
#include <unordered_set>

#include <qs/problem.hpp>

namespace qs::detail {

// Placements of up to 256 rows are kept whole. A longer one is kept as a 128-bit fingerprint, so
// that enumerating a huge board does not keep every solution in memory. Equal placements always
// match; among a billion different ones, the odds that any two do are below 1 in 10^20.
class SeenPlacements {
public:
    // Returns whether the placement is new.
    bool insert(const Placement& placement) { return keys_.insert(key(placement)).second; }

    [[nodiscard]] bool contains(const Placement& placement) const {
        return !keys_.empty() && keys_.contains(key(placement));
    }

    [[nodiscard]] bool empty() const { return keys_.empty(); }

private:
    static std::string key(const Placement& placement);

    std::unordered_set<std::string> keys_;
};

}  // namespace qs::detail
