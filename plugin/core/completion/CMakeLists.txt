target_sources(qs_core PRIVATE
    ejection_repair.cpp
    local_search.cpp
    open_lines.cpp
    reduce.cpp
    validate.cpp
)
