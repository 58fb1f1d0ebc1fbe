target_sources(qs_core PRIVATE
    shared_time.cpp
)
