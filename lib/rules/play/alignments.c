/* Classes whose baseclasses leave no alignment. */
#include "rules/play/play.h"

static const char *name_alignments(dcl_check *check, uint16_t set)
{
    return dcl_list_set(check->scratch, set, dcl_alignment_word, "", " or ");
}

void dcl_check_alignments(dcl_play_check *play, const dcl_class *class, const dcl_mix *mix)
{
    dcl_check *check = play->check;
    uint16_t left = DCL_ANY_ALIGNMENT;
    for (uint32_t i = 0; mix->alignments == 0 && i < class->baseclasses.count; i++) {
        const dcl_named_line *line = &class->baseclasses.items[i];
        const dcl_play_baseclass *baseclass = dcl_roster_baseclass(play->roster, line->name);
        if (!baseclass || baseclass->profile.unreliable.alignments)
            continue;
        uint16_t allowed = baseclass->alignments;
        if (left & allowed) {
            left &= allowed;
            continue;
        }
        dcl_finding *finding = dcl_report(
            check, DCL_RULE_NO_ALIGNMENT, dcl_field_place(check->database, line->field, line->name),
            "`%s` must be %s, but the lines above leave only %s, so a player who picks "
            "`" DCL_OWN_NAME "` gets "
            "an empty alignment menu and cannot finish the character\ngive the baseclasses an "
            "`Allowed Alignment` in common, or combine others",
            dcl_show(check, line->name), name_alignments(check, allowed),
            name_alignments(check, left));
        dcl_relate(finding, dcl_profile_place(&baseclass->profile), "the baseclass");
        return;
    }
}
