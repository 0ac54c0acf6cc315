/* Record names out of the .dat files of version 5.24 and later. */
#pragma once

#include "syntax/document.h"

/* Fills `document->saved`. Fails with DCL_UNREADABLE or DCL_OVER_LIMIT. */
void dcl_saved_read(dcl_document *document);
