#pragma once

#include <dclint/history.h>

/* Takes all the steps or none, and Ctrl-C waits for that. It complains on failure. */
bool steps_take(const dcl_writing *writing);
