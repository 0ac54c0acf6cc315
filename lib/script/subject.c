#include "script/subject.h"

const char *dcl_subject_noun(dcl_subject subject)
{
    static const char nouns[][12] = {"character", "combatant", "aura",        "event",
                                     "attacker",  "target",    "to-hit roll", "myself"};
    return subject < DCL_SUBJECT_CHARACTER ? dcl_kind_describe((dcl_kind)subject)->noun
                                           : nouns[subject - DCL_SUBJECT_CHARACTER];
}

static const char *noun_at(size_t index)
{
    return dcl_subject_noun((dcl_subject)index);
}

const char *dcl_subjects_list(dcl_arena *arena, dcl_subjects subjects, const char *last_joint)
{
    return dcl_list_set(arena, subjects, noun_at, "", last_joint);
}

const char *dcl_subjects_any(dcl_arena *arena, dcl_subjects subjects)
{
    const char *list = dcl_subjects_list(arena, subjects, " or ");
    return dcl_arena_format(arena, "%s %s", strchr("aeiou", list[0]) ? "an" : "a", list);
}
