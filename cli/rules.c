#include "rules.h"

#include <other_games.h>

const dcl_rule *rules_at(size_t index)
{
    size_t own = 0;
    while (own <= index && dcl_rule_at(own))
        own++;
    return index < own ? dcl_rule_at(index) : game_rule_at(index - own);
}

const dcl_rule *rules_require(const char *id)
{
    const dcl_rule *rule = dcl_rule_find(id);
    if (rule || (rule = game_rule_find(id)))
        return rule;
    const dcl_rule *near = dcl_rule_suggest(id);
    if (!near)
        near = game_rule_suggest(id);
    if (near)
        complain("there is no rule named `%s`; did you mean `%s`?", id, near->id);
    else
        complain("there is no rule named `%s`; `dclint explain` lists them", id);
    return NULL;
}

bool severity_named(const char *name, dcl_severity *severity)
{
    for (dcl_severity one = DCL_SEVERITY_OFF; one <= DCL_SEVERITY_ERROR; one++) {
        if (strcmp(name, severity_name(one)) == 0) {
            *severity = one;
            return true;
        }
    }
    return false;
}
