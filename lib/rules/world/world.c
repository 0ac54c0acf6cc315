#include "rules/world/world.h"

#include "binary/record.h"

const dcl_database *dcl_world_needs(dcl_world_check *world, dcl_rule_id rule, dcl_kind kind)
{
    const dcl_database *database = dcl_design_trusted(world->check->design, kind);
    if (!database)
        dcl_play_skip(world->play, rule, kind);
    return database;
}

void dcl_world_add_classes(dcl_world_check *world)
{
    if (!world->has_all_classes)
        dcl_roster_add_all_classes(world->play->roster);
    world->has_all_classes = true;
}

dcl_importer *dcl_world_importer(dcl_arena *arena, const dcl_database *database)
{
    dcl_key_use uses[DCL_MOST_KEYS + 1] = {0};
    for (size_t row = 0, count = 0; row < database->table->count; row++) {
        dcl_key_use use = database->table->keys[row].use;
        if (use != DCL_USE_NONE && use != DCL_USE_SPECIAL_ABILITY && use != DCL_USE_READIED_BY &&
            use != DCL_USE_ATTACK && use != DCL_USE_LOOT)
            uses[count++] = use;
    }
    dcl_importer *importer = dcl_importer_new(arena, database);
    dcl_importer_read_only(importer, uses);
    return importer;
}

static void check_each(dcl_world_check *world, void (*check_one)(dcl_world_record *))
{
    dcl_check *check = world->check;
    dcl_importer *importer = dcl_world_importer(check->work, check->database);
    DCL_EACH_RECORD (record, check->database) {
        if (!dcl_is_in_game(record))
            continue;
        dcl_world_record subject = dcl_world_record_of(
            world, check->database, record, dcl_import_record(check->scratch, importer, record));
        check_one(&subject);
        dcl_arena_reset(check->scratch);
    }
}

static void check_max_age(dcl_world_record *race)
{
    if (DCL_HOLDS(race, dcl_word(race, DCL_USE_MAX_AGE).length == 0 ||
                            dcl_is_plain_nothing(dcl_word(race, DCL_USE_MAX_AGE))))
        dcl_world_report(race, DCL_RULE_NO_MAX_AGE, dcl_line_of(race, DCL_USE_MAX_AGE),
                         "this race has no maximum age, so its characters start at age 0 and die "
                         "on their first birthday\ngive it one, such as `maxage = 3d10+60`");
}

static void check_races(dcl_world_check *world)
{
    DCL_EACH_PRESENT (const dcl_play_race, race, world->play->roster->races) {
        const dcl_profile *profile = &race->profile;
        dcl_world_record subject =
            dcl_world_record_of(world, profile->database, profile->record, profile->stored);
        if (!race->hidden_by)
            check_max_age(&subject);
        dcl_arena_reset(world->check->scratch);
    }
}

void dcl_check_world(dcl_check *check)
{
    dcl_kind kind = check->database->kind;
    if ((kind != DCL_KIND_RACE && !dcl_kind_is_of_world(kind)) || !dcl_play_check_of(check) ||
        check->database != dcl_design_trusted(check->design, kind))
        return;
    if (!check->world) {
        check->world = DCL_NEW(check->work, dcl_world_check, 1);
        *check->world = (dcl_world_check){.check = check, .play = check->play};
    }
    dcl_world_check *world = check->world;
    if (kind == DCL_KIND_RACE) {
        check_races(world);
        return;
    }
    /* Items are checked before spells and monsters, so one reading serves all three. */
    world->items = dcl_design_trusted(check->design, DCL_KIND_ITEM);
    if (world->items && !world->item_facts)
        dcl_read_items(world);
    if (kind == DCL_KIND_SPELL)
        check_each(world, dcl_check_spell_in_play);
    if (kind == DCL_KIND_MONSTER)
        check_each(world, dcl_check_monster);
}
