add_subdirectory(read)
add_subdirectory(constraints)

if(TARGET qs_models)
    qs_add_test(engine
        SOURCES any_model_test.cpp differential_test.cpp groups_test.cpp hybrid_test.cpp
                meta_engines_test.cpp planted_test.cpp promises_test.cpp random_model.cpp
                root_test.cpp schedule_test.cpp seams_test.cpp
        LIBRARIES qs::gecode qs_models
        THREADED threads any_model/*thread*)
    qs_allow_meta_engines_on_the_stack(test-engine)
endif()

if(TARGET qs::driver)
    qs_add_test(script SOURCES script_test.cpp LIBRARIES qs::driver)
endif()
