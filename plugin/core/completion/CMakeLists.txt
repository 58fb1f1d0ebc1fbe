target_sources(qs_core PRIVATE
    ejection_repair.cpp
    local_search.cpp
    reduce.cpp
    validate.cpp
)
