/* Starting equipment that a class cannot ready. */
#include "rules/play/play.h"

static const char *name_users(dcl_check *check, const dcl_named_lines *users)
{
    enum { MOST_NAMED = 4 };
    const char *list = "";
    for (uint32_t i = 0, named = 0; i < users->count && named < MOST_NAMED; i++)
        if (!users->items[i].earlier)
            list = dcl_phrase(check, "%s%s`%s`", list, named++ ? ", " : "",
                              dcl_show(check, users->items[i].name));
    return users->distinct > MOST_NAMED
               ? dcl_phrase(check, "%s and %u more", list, users->distinct - MOST_NAMED)
               : list;
}

void dcl_check_equipment(dcl_play_check *play, const dcl_class *class, const dcl_mix *mix)
{
    dcl_check *check = play->check;
    if (class->equipment.count == 0 || !mix->is_sure ||
        !dcl_is_on(check, DCL_RULE_UNUSABLE_EQUIPMENT))
        return;
    if (!play->armoury.items)
        play->armoury.items = dcl_design_trusted(check->design, DCL_KIND_ITEM);
    const dcl_database *items = play->armoury.items;
    if (!items) {
        dcl_play_skip(play, DCL_RULE_UNUSABLE_EQUIPMENT, DCL_KIND_ITEM);
        return;
    }

    for (uint32_t i = 0; i < class->equipment.count; i++) {
        const dcl_named_line *line = &class->equipment.items[i];
        const dcl_item_users *users = dcl_armoury_users(&play->armoury, line->name);
        if (!users || users->is_unreliable || dcl_can_ready(users, mix) ||
            dcl_field_is_broken(line->field))
            continue;
        dcl_finding *finding =
            dcl_report(check, DCL_RULE_UNUSABLE_EQUIPMENT,
                       dcl_field_place(check->database, line->field, line->name),
                       "`%s` is only for %s, so a new `" DCL_OWN_NAME
                       "` carries it but can never ready it\nadd "
                       "`baseclass = %s` to the item, or start the class with another",
                       dcl_show(check, line->name), name_users(check, &users->baseclasses),
                       dcl_show(check, mix->names[0]));
        dcl_relate(finding, dcl_field_location(items, users->baseclasses.items[0].field),
                   "who can ready it");
    }
}
