#pragma once

// Transitional: the earlier place.
#include "support/source_table.h"
