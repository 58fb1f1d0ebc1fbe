target_sources(qs_core PRIVATE
    local_search.cpp
    reduce.cpp
    several_seeds.cpp
    validate.cpp
)
