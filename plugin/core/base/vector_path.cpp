#include "core/base/vector_path.hpp"

namespace qs::detail {

std::vector<VectorPath> vector_paths() {
    std::vector<VectorPath> paths{VectorPath::portable};
#ifdef __x86_64__
    __builtin_cpu_init();  // In case we are called from a static constructor.
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2")) {
        paths.push_back(VectorPath::avx2);
    }
#endif
    return paths;
}

}  // namespace qs::detail
