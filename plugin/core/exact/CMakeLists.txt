target_sources(qs_core PRIVATE
    batched_search.cpp
    diagonal_bounds.cpp
    exact.cpp
    listed_search.cpp
    packed_search.cpp
    row_by_row.cpp
)
