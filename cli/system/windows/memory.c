#include "system/system.h"

/* Windows gives large pages only to an account with a special right. */
const dcl_allocator *system_allocator(void)
{
    return NULL;
}
