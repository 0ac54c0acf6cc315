/* Monsters that are weaker, slower or poorer than their lines say. */
#include "rules/world/world.h"

#include "script/source.h"

#define HOLDS(condition) DCL_HOLDS(monster, condition)
#define NUMBER(use) dcl_number(monster, DCL_USE_##use)
#define LINE(use) dcl_line_of(monster, DCL_USE_##use)
#define MISREAD(...) dcl_world_report(monster, DCL_RULE_MONSTER_MISREAD, __VA_ARGS__)

static void check_body(dcl_world_record *monster)
{
    if (HOLDS(!NUMBER(ROLLS_HIT_DICE) && NUMBER(HIT_DICE_BONUS) > 0))
        dcl_offer_value(monster,
                        MISREAD(LINE(ROLLS_HIT_DICE),
                                "this key works backwards: with `no`, the hit dice are the "
                                "monster's hit points, and the bonus is ignored\nwrite `yes` to "
                                "have the dice rolled"),
                        DCL_USE_ROLLS_HIT_DICE, "yes");
    if (HOLDS(NUMBER(MONSTER_HIT_DICE) <= 0 &&
              DCL_VALUE(monster, DCL_USE_MONSTER_HIT_DICE)->numbers[1] <= 0 &&
              NUMBER(HIT_DICE_BONUS) == 0))
        MISREAD(LINE(MONSTER_HIT_DICE), "this monster has no hit dice, so it has 1 hit point\ngive "
                                        "it some, such as `hit dice = 2`");
    if (HOLDS(!LINE(MONSTER_MOVEMENT)))
        MISREAD(NULL,
                "this monster has no `movement rate`, so it never moves in combat\nadd a line "
                "such as `movement rate = 12`, or 0 if you mean that");
}

static void check_attack(dcl_world_record *monster, const dcl_field *line)
{
    dcl_check *check = monster->check;
    dcl_parts parts = dcl_field_parts(monster->database, line);
    dcl_text first = dcl_text_trim(parts.terms[0]), second = dcl_text_trim(parts.terms[1]);
    int sides = dcl_leading_integer(second, 0);
    if (dcl_leading_integer(first, 0) != 1 ||
        !(sides == 20 || (sides >= 4 && sides <= 12 && sides % 2 == 0)))
        return;
    const char *swapped = dcl_phrase(check, "%d,1", sides);
    dcl_finding *finding =
        MISREAD(line,
                "the sides come first, so this attack rolls %d dice of one side, "
                "which always give %d\nfor 1d%d, write `%s`",
                sides, sides, sides, swapped);
    first.length = dcl_text_offset(first, second) + second.length;
    dcl_offer_text(check, finding, dcl_field_place(monster->database, line, first), swapped);
}

/* NULL if the design has no such special ability. */
static const dcl_name_set *turning_tables(dcl_world_check *world)
{
    const dcl_database *abilities =
        dcl_world_needs(world, DCL_RULE_MONSTER_MISREAD, DCL_KIND_SPECIAL_ABILITY);
    const dcl_file_record *turning = dcl_database_find(abilities, DCL_TEXT("Turn$SYS$"));
    if (!turning || world->turning_tables)
        return world->turning_tables;
    dcl_name_set *tables = DCL_NEW(world->check->work, dcl_name_set, 1);
    DCL_EACH_FIELD (entry, abilities, turning) {
        if (dcl_field_is_inert(entry)) /* the editor loses the tables after it */
            return NULL;
        if (entry->key != DCL_ENTRY_TABLE)
            continue;
        dcl_text key = dcl_field_entry_key(abilities, entry);
        dcl_name_set_add(world->check->work, tables, dcl_text_slice(key, 1, key.length - 1));
    }
    return world->turning_tables = tables;
}

static void check_undead(dcl_world_record *monster)
{
    enum { MOST_TRIED = 64 };
    dcl_check *check = monster->check;
    dcl_text sort = dcl_word(monster, DCL_USE_UNDEAD);
    const dcl_name_set *tables = NULL;
    if (!HOLDS(dcl_word(monster, DCL_USE_UNDEAD).length > 0 &&
               !dcl_text_equal_any_case(sort, DCL_TEXT("none")) &&
               (tables = turning_tables(monster->world)) && !dcl_table_has(&tables->table, sort)))
        return;
    dcl_text meant = dcl_near_name(sort, &tables->list, MOST_TRIED);
    const dcl_field *line = LINE(UNDEAD);
    bool is_guessed = !line || line->length == 0;
    dcl_finding *finding =
        MISREAD(line,
                "%s`Turn$SYS$` has no table `<%s>`, so a cleric of any level turns this monster on "
                "a roll of 10 or more\n%s, or `Undead = none`",
                is_guessed ? "the editor guesses the sort of undead from the name, but " : "",
                dcl_show(check, sort),
                meant.length ? dcl_phrase(check, "write `Undead = %s`", dcl_show(check, meant))
                             : "write the name of one of its tables");
    if (meant.length > 0 && !is_guessed)
        dcl_offer_word(check, finding, meant);
}

static bool cannot_ready(dcl_world_record *monster, dcl_text item)
{
    dcl_play_check *play = monster->world->play;
    const dcl_database *classes =
        dcl_world_needs(monster->world, DCL_RULE_MONSTER_MISREAD, DCL_KIND_CLASS);
    const dcl_file_record *class =
        dcl_database_find(classes, dcl_word(monster, DCL_USE_MONSTER_CLASS));
    if (!class)
        return false;
    dcl_world_add_classes(monster->world);
    play->armoury.items = monster->world->items;
    const dcl_mix *mix = play->roster->classes.items[class - classes->records.items].mix;
    const dcl_item_users *users = dcl_armoury_users(&play->armoury, item);
    return mix && mix->is_sure && !users->is_unreliable && !dcl_can_ready(users, mix);
}

/* Returns whether it is a spell weapon that the monster can never use. */
static bool check_loot(dcl_world_record *monster, const dcl_field *line, bool has_useless)
{
    dcl_check *check = monster->check;
    dcl_stored_value loot;
    dcl_value_read(check->scratch, dcl_field_key(monster->database, line), dcl_field_value(line),
                   &loot);
    const dcl_database *items =
        dcl_world_needs(monster->world, DCL_RULE_MONSTER_MISREAD, DCL_KIND_ITEM);
    uint32_t index = items ? dcl_table_get(&items->stored, loot.name) : DCL_NONE;
    dcl_item_facts item =
        index == DCL_NONE ? (dcl_item_facts){0} : monster->world->item_facts[index];
    if (loot.numbers[0] < 1)
        MISREAD(line, "with a quantity below 1, the monster gets no such item\nwrite 1, or delete "
                      "the line");
    else if (loot.numbers[0] > 1 && item.is_single)
        MISREAD(line,
                "`%s` does not come in bundles, so the monster gets only one\nwrite an `item` line "
                "for each, or raise the item's `bundle quantity`",
                dcl_show(check, loot.name));
    if (has_useless ||
        !HOLDS(item.is_innate_spell && LINE(MONSTER_CLASS) && cannot_ready(monster, loot.name)))
        return false;
    const dcl_item_users *users = dcl_armoury_users(&monster->world->play->armoury, loot.name);
    dcl_finding *finding =
        MISREAD(line,
                "a monster of the class `%s` cannot ready this spell weapon, so it never casts the "
                "spell\ngive the monster a class with the baseclass " DCL_DETAIL(
                    "`%s`") ", or delete the item's `baseclass` "
                            "lines",
                dcl_show(check, dcl_word(monster, DCL_USE_MONSTER_CLASS)),
                dcl_show(check, users->baseclasses.items[0].name));
    dcl_relate(finding, dcl_field_location(items, users->baseclasses.items[0].field),
               "who can ready it");
    return true;
}

/* These go by the lines, as the stored record has lost some of them. */
static void check_lists(dcl_world_record *monster)
{
    bool has_useless = false;
    DCL_EACH_FIELD (line, monster->database, monster->record) {
        if ((line->use != DCL_USE_ATTACK && line->use != DCL_USE_LOOT) ||
            line->fault != DCL_FAULT_NONE ||
            dcl_key_means_none(dcl_field_key(monster->database, line), dcl_field_value(line)))
            continue;
        if (line->use == DCL_USE_ATTACK)
            check_attack(monster, line);
        else
            has_useless |= check_loot(monster, line, has_useless);
    }
}

void dcl_check_monster(dcl_world_record *monster)
{
    check_body(monster);
    check_undead(monster);
    check_lists(monster);
}
