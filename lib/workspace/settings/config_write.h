/* Changing dclint.json as a person would, with every other byte left as it is. */
#pragma once

#include "workspace/files/view.h"

/* `text` is a sound file, or has NULL bytes for none. The result lasts until the call ends. */
dcl_text dcl_config_with_string(dcl_workspace *workspace, dcl_text text, const char *member,
                                const char *value);
