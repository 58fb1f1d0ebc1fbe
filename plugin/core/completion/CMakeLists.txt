target_sources(qs_core PRIVATE
    local_search.cpp
    reduce.cpp
    validate.cpp
)
