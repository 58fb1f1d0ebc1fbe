target_sources(qs_core PRIVATE
    crew.cpp
    fresh_memory.cpp
    huge_pages.cpp
    seen_placements.cpp
    vector_path.cpp
)
