#include "rules/scripts/scripts.h"

void dcl_check_scripts(dcl_check *check)
{
    (void)check;
}
