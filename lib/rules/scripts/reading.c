/* What the rules for scripts share. */
#include "rules/scripts/scripts.h"

/* About a quarter of a second. Past it, a mistake is only described as the compiler meets it. */
enum { EFFORT = 32 * 1024 * 1024 };

dcl_script_check *dcl_script_check_of(dcl_check *check)
{
    if (!check->scripts) {
        dcl_script_check *made = DCL_NEW(check->work, dcl_script_check, 1);
        made->lexicon = dcl_lexicon_new(check->work);
        made->effort = EFFORT;
        check->scripts = made;
    }
    return check->scripts;
}

bool dcl_script_check_spend(dcl_check *check, size_t effort)
{
    bool is_affordable = check->scripts->effort >= effort;
    check->scripts->effort -= is_affordable ? effort : 0;
    return is_affordable;
}
