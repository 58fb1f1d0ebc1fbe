add_library(qs_baselines STATIC
    min_conflicts.cpp
    plain_search.cpp
    recursive_counter.cpp
    textbook_qs4.cpp
)
# A slow baseline would flatter every ratio, so it is optimised in any build type.
target_compile_options(qs_baselines PRIVATE -O3)
target_include_directories(qs_baselines PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/comparisons)
target_link_libraries(qs_baselines PUBLIC qs::core)
