include "qs_bin_packing.mzn";

predicate fzn_bin_packing_capa(array[int] of int: c, array[int] of var int: bin,
                               array[int] of int: w) = qs_pack_within(c, bin, w);
