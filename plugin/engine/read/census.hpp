// What a model holds, counted for the report and for estimates of work.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "core/base/tuning.hpp"
#include "engine/read/reading.hpp"

namespace qs::engine {

struct Census {
    detail::tuning::Extent extent;
    std::map<std::string, std::uint64_t> understood;  // By kind of constraint.
    std::map<std::string, std::uint64_t> opaque;      // By class of propagator.
};

Census census_of(const read::Reading& reading);

}  // namespace qs::engine
