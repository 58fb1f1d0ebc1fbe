target_sources(qs_core PRIVATE
    band.cpp
    count_classes.cpp
    count_empty.cpp
    counting_step.cpp
    crew.cpp
    end_game.cpp
    fast.cpp
    fresh_memory.cpp
    interior_counter.cpp
    plan.cpp
    sweep.cpp
    vector_path.cpp
)

# The note is about calls that pass wide vectors, and all of ours are inlined.
target_compile_options(qs_core PRIVATE -Wno-psabi)
