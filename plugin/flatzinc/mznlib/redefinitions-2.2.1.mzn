predicate int_pow_fixed(var int: base, int: exponent, var int: power) =
    if exponent in 0..30 then
        gecode_int_pow(base, exponent, power)
    else
        int_pow(base, exponent, power)
    endif;
