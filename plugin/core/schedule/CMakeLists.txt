target_sources(qs_core PRIVATE
    scheduler.cpp
)
