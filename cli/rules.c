#include "rules.h"

#include <other_games.h>

static const char *const severity_names[] = {"off", "note", "warning", "error"};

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

const char *severity_name(dcl_severity severity)
{
    return severity_names[severity];
}

bool severity_named(const char *name, dcl_severity *severity)
{
    for (size_t i = 0; i < COUNT(severity_names); i++) {
        if (strcmp(name, severity_names[i]) == 0) {
            *severity = (dcl_severity)i;
            return true;
        }
    }
    return false;
}
