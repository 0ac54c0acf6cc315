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

bool dcl_is_one_slip_apart(dcl_text a, dcl_text b)
{
    if (a.length > b.length)
        return dcl_is_one_slip_apart(b, a);
    if (b.length - a.length > 1)
        return false;
    size_t at = 0;
    while (at < a.length && dcl_to_upper(a.bytes[at]) == dcl_to_upper(b.bytes[at]))
        at++;
    if (at == a.length)
        return true;
    if (a.length < b.length)
        return dcl_text_equal_any_case(dcl_text_from(a, at), dcl_text_from(b, at + 1));
    bool is_swap =
        at + 1 < a.length && a.bytes[at] == b.bytes[at + 1] && a.bytes[at + 1] == b.bytes[at];
    at += is_swap ? 2 : 1;
    return dcl_text_equal_any_case(dcl_text_from(a, at), dcl_text_from(b, at));
}
