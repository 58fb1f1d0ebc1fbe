target_sources(qs_core PRIVATE
    open_squares.cpp
    huge_pages.cpp
    seen_placements.cpp
    thread_pool.cpp
)
