target_sources(qs_core PRIVATE
    open_board.cpp
    open_squares.cpp
    fresh_memory.cpp
    huge_pages.cpp
    seen_placements.cpp
    thread_pool.cpp
    vector_path.cpp
)
