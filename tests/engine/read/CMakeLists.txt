qs_add_test(recognition
    SOURCES branchers_test.cpp forms_test.cpp meaning.cpp meaning_test.cpp objective_test.cpp styles.cpp weights_test.cpp
    LIBRARIES qs::gecode qs_models)
