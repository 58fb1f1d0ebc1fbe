/// \file
/// Everything in qs::core: the solvers without Gecode.
#pragma once

#include <qs/options.hpp>
#include <qs/parts.hpp>
#include <qs/problem.hpp>
#include <qs/random.hpp>
#include <qs/solve.hpp>
#include <qs/trace.hpp>
#include <qs/verify.hpp>
