#include "rules/registry.h"

#include "base/near.h"

static const dcl_rule rules[DCL_RULE_COUNT] = {
#define RULE(constant, name, family, level, ...)                                                   \
    {.id = name, DCL_GROUP_##family, DCL_SEVERITY_##level, __VA_ARGS__},
#include "rules/registry/all.def"
#undef RULE
};

const dcl_rule *dcl_rule_at(size_t index)
{
    return index < DCL_RULE_COUNT ? &rules[index] : NULL;
}

dcl_rule_id dcl_rule_named(dcl_text id)
{
    dcl_rule_id rule = 0;
    while (rule < DCL_RULE_COUNT && !dcl_text_equal(id, dcl_text_of(rules[rule].id)))
        rule++;
    return rule;
}

const dcl_rule *dcl_rule_nearest(dcl_text id)
{
    dcl_nearest nearest = DCL_NEAREST(id);
    for (size_t rule = 0; rule < DCL_RULE_COUNT; rule++)
        dcl_nearest_offer(&nearest, dcl_text_of(rules[rule].id), rule);
    return dcl_rule_at(nearest.index);
}

const dcl_rule *dcl_rule_find(const char *id)
{
    return dcl_rule_at(dcl_rule_named(dcl_text_of(id)));
}

const dcl_rule *dcl_rule_suggest(const char *id)
{
    return dcl_rule_nearest(dcl_text_of(id));
}
