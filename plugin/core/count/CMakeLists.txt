target_sources(qs_core PRIVATE
    count.cpp
    count_classes.cpp
    count_empty.cpp
    counting_step.cpp
)
