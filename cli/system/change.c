#include "system/change.h"

design_change *change_begin(const char *design_folder)
{
    return (design_change *)copy_string(design_folder);
}

bool change_write(design_change *change, const file_change *files, size_t count)
{
    (void)change;
    return file_replace_all(files, count);
}

void change_end(design_change *change)
{
    free(change);
}

char *change_unfinished_notice(const char *design_folder)
{
    (void)design_folder;
    return NULL;
}
