// The instruction sets for which the hot loops of `fast` and of counting are compiled.
#pragma once

#include <vector>

namespace qs::detail {

enum class VectorPath {
    portable,  // What the compiler's default target has: SSE2, NEON or plain words.
    avx2,
};

// The paths that this CPU can run, the fastest last.
std::vector<VectorPath> vector_paths();

}  // namespace qs::detail
