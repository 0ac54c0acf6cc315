#include "rules/play/play.h"

#include "rules/play/offered.h"

void dcl_check_class_in_play(dcl_check *check, const dcl_class *class)
{
    dcl_check_offered(check, class);
}

void dcl_check_in_play(dcl_check *check)
{
    (void)check;
}
