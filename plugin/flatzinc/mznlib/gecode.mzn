% Gecode's own search annotations, for models that were written for its solver.

annotation action_max;
annotation action_min;
annotation action_size_max;
annotation action_size_min;
annotation afc_max;
annotation afc_min;
annotation afc_size_max;
annotation afc_size_min;
annotation random;

annotation bool_default_search(ann: variable_choice, ann: value_choice);
annotation float_default_search(ann: variable_choice, ann: value_choice);
annotation int_default_search(ann: variable_choice, ann: value_choice);
annotation set_default_search(ann: variable_choice, ann: value_choice);

annotation int_assign(array[int] of var int: variables, ann: value_choice);
annotation relax_and_reconstruct(array[int] of var int: variables, int: percent_kept,
                                 array[int] of int: first_solution);
