/// \file
/// Everything in qs::gecode: the engines, the queens constraint and the brancher, and the core.
#pragma once

#include <qs/constraints.hpp>
#include <qs/core.hpp>
#include <qs/engine.hpp>
#include <qs/engine_options.hpp>
#include <qs/schedule.hpp>
#include <qs/seeded.hpp>
#include <qs/strategy.hpp>
