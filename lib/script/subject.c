#include "script/subject.h"

const char *dcl_subject_noun(dcl_subject subject)
{
    static const char nouns[][12] = {"character", "combatant", "aura",        "event",
                                     "attacker",  "target",    "to-hit roll", "myself"};
    return subject < DCL_SUBJECT_CHARACTER ? dcl_kind_describe((dcl_kind)subject)->noun
                                           : nouns[subject - DCL_SUBJECT_CHARACTER];
}

const char *dcl_subjects_list(dcl_arena *arena, dcl_subjects subjects, const char *last_joint)
{
    const char *list = "";
    for (dcl_subject subject = DCL_SUBJECT_NONE; subject < DCL_SUBJECT_COUNT; subject++) {
        if (!(subjects & DCL_ONLY(subject)))
            continue;
        subjects &= ~DCL_ONLY(subject);
        const char *joint = !list[0] ? "" : subjects ? ", " : last_joint;
        list = dcl_arena_format(arena, "%s%s%s", list, joint, dcl_subject_noun(subject));
    }
    return list;
}

const char *dcl_subjects_any(dcl_arena *arena, dcl_subjects subjects)
{
    const char *list = dcl_subjects_list(arena, subjects, " or ");
    return dcl_arena_format(arena, "%s %s", strchr("aeiou", list[0]) ? "an" : "a", list);
}
