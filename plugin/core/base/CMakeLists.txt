target_sources(qs_core PRIVATE
    open_squares.cpp
    helper.cpp
    huge_pages.cpp
    seen_placements.cpp
    thread_pool.cpp
)
