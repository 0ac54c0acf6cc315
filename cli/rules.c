#include "rules.h"

static const char *const severity_names[] = {"off", "note", "warning", "error"};

const dcl_rule *rules_at(size_t index)
{
    return dcl_rule_at(index);
}

const dcl_rule *rules_require(const char *id, const char *context)
{
    const dcl_rule *rule = dcl_rule_find(id);
    if (rule)
        return rule;
    const dcl_rule *near = dcl_rule_suggest(id);
    if (near)
        complain("%sthere is no rule named `%s`; did you mean `%s`?", context, id, near->id);
    else
        complain("%sthere is no rule named `%s`; `dclint explain` lists them", context, id);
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
