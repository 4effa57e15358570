#pragma once

#include "ir/types.h"
