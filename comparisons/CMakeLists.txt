add_subdirectory(baselines)
# Under the sanitizers, optimising the harness takes far longer than running it.
add_compile_options($<$<CONFIG:Debug>:-O0>)
add_subdirectory(compare)
