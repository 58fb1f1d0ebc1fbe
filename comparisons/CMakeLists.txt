add_subdirectory(baselines)
add_subdirectory(compare)
