target_sources(qs_core PRIVATE
    fast.cpp
    plan.cpp
)

# The note is about calls that pass wide vectors, and all of ours are inlined.
target_compile_options(qs_core PRIVATE -Wno-psabi)
