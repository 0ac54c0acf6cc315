#include "model/number.h"
#include "play/levels.h"
#include "play/sheets/sheets.h"

#define NUMBER(use) dcl_stored_number(monster, DCL_USE_##use)

enum { HIT_DIE = 8, POINTS_A_LEVEL = 10, WORST_ARMOR_CLASS = 10, MOST_RESISTANCE = 100 };

static void write_hit_points(dcl_sheet_writer *writer, const dcl_stored_record *monster)
{
    const int32_t *dice = dcl_stored_value_of(monster, DCL_USE_MONSTER_HIT_DICE)->numbers;
    int32_t whole = dice[0], bonus = NUMBER(HIT_DICE_BONUS), level = whole;
    if (NUMBER(ROLLS_HIT_DICE)) {
        int32_t count = whole >= 1 ? whole : 1;
        int32_t sides = whole >= 1 ? HIT_DIE : whole == 0 ? HIT_DIE * dice[1] / DCL_MILLION : 0;
        dcl_add_figure(writer, DCL_ROW_HIT_POINTS, dcl_roll_of(count, sides, bonus),
                       sides > 0
                           ? DCL_WORDS(writer, " (%s)", dcl_dice_words(writer, count, sides, bonus))
                           : " (too few hit dice to roll)");
    } else {
        level = whole / POINTS_A_LEVEL + 1;
        dcl_add_figure(
            writer, DCL_ROW_HIT_POINTS, DCL_EXACTLY(dcl_at_least(1, whole)),
            DCL_WORDS(writer,
                      " (`treat HD as hit points = no` makes its hit dice its hit points%s)",
                      bonus ? ", and ignores the bonus" : ""));
    }
    dcl_add_figure(writer, DCL_ROW_LEVEL,
                   DCL_EXACTLY(level > DCL_LEVEL_COUNT ? DCL_LEVEL_COUNT : dcl_at_least(1, level)),
                   "");
}

static void write_limited(dcl_sheet_writer *writer, dcl_row_type type, int32_t number, int32_t most)
{
    dcl_add_figure(
        writer, type, DCL_EXACTLY(number > most ? most : number),
        number > most ? DCL_WORDS(writer, " (%d is more than the game allows)", (int)number) : "");
}

/* What its items add. */
typedef struct {
    int64_t experience;
    bool may_be_armed;
} loot;

static loot loot_of(dcl_sheet_writer *writer, const dcl_stored_record *monster)
{
    loot found = {0};
    DCL_EACH_VALUE (line, dcl_stored_values(monster, DCL_USE_LOOT)) {
        const dcl_file_record *record = dcl_sheet_find(writer, DCL_KIND_ITEM, line->name);
        found.may_be_armed |= !dcl_sheet_database(writer, DCL_KIND_ITEM);
        if (!record)
            continue;
        dcl_stored_record item = dcl_sheet_import(writer, DCL_KIND_ITEM, record);
        dcl_weapon_type type = (dcl_weapon_type)dcl_stored_number(&item, DCL_USE_WEAPON_TYPE);
        found.may_be_armed |= type != DCL_NOT_WEAPON && type != DCL_WEAPON_AMMO;
        found.experience += dcl_stored_number(&item, DCL_USE_WORTH);
    }
    return found;
}

static void write_attacks(dcl_sheet_writer *writer, const dcl_stored_record *monster,
                          bool may_be_armed)
{
    dcl_stored_list attacks = dcl_stored_values(monster, DCL_USE_ATTACK);
    dcl_add_figure(writer, DCL_ROW_ATTACKS, DCL_EXACTLY(dcl_at_least(1, attacks.count)),
                   may_be_armed ? ", unless it readies a weapon" : "");
    if (attacks.count == 0)
        dcl_add_figure(writer, DCL_ROW_ATTACK, dcl_roll_of(1, 6, 0),
                       " damage (1d6, which the game gives a monster without an `attack`)");
    DCL_EACH_VALUE (attack, attacks) {
        int32_t sides = attack->numbers[0], count = attack->numbers[1];
        int32_t bonus = attack->numbers[DCL_DICE_BONUS];
        dcl_text spell = attack->words[1];
        dcl_add_figure(
            writer, DCL_ROW_ATTACK, dcl_roll_of(count, sides, bonus),
            DCL_WORDS(writer, " damage (%s)%s", dcl_dice_words(writer, count, sides, bonus),
                      spell.length ? DCL_WORDS(writer, ", and casts `%s`", DCL_SHOWN(writer, spell))
                                   : ""));
    }
}

static void write_experience(dcl_sheet_writer *writer, const dcl_stored_record *monster,
                             int64_t for_items)
{
    const dcl_file_record *class =
        dcl_sheet_find(writer, DCL_KIND_CLASS, dcl_stored_word(monster, DCL_USE_MONSTER_CLASS));
    const dcl_database *classes = dcl_sheet_database(writer, DCL_KIND_CLASS);
    int64_t shares =
        class ? dcl_at_least(1,
                             dcl_class_build(writer->scratch, classes, class).baseclasses.distinct)
              : 1;
    int64_t own = (NUMBER(WORTH) + shares - 1) / shares * shares;
    bool lacks_items = dcl_stored_values(monster, DCL_USE_LOOT).count > 0 &&
                       !dcl_sheet_database(writer, DCL_KIND_ITEM);
    const char *rounding =
        !classes ? "; without classes.txt, not rounded up to share among its baseclasses"
        : own != NUMBER(WORTH)
            ? DCL_WORDS(writer, "; rounded up to share among its %d baseclasses", (int)shares)
            : "";
    const char *items = lacks_items ? "; without items.txt, its items' experience is left out"
                        : for_items
                            ? DCL_WORDS(writer, "; %s of that is for items, if it still has them",
                                        dcl_figure_words(writer, DCL_EXACTLY(for_items)))
                            : "";
    dcl_add_figure(writer, DCL_ROW_EXPERIENCE, DCL_EXACTLY(own + for_items),
                   DCL_WORDS(writer, " if it is slain%s%s", rounding, items))
        ->unseen = lacks_items ? DCL_KIND_ITEM
                   : classes   ? DCL_KIND_NONE
                               : DCL_KIND_CLASS;
}

void dcl_write_monster(dcl_sheet_writer *writer, const dcl_file_record *record)
{
    dcl_stored_record stored = dcl_sheet_import(writer, DCL_KIND_MONSTER, record),
                      *monster = &stored;
    loot carried = loot_of(writer, monster);
    write_hit_points(writer, monster);
    write_limited(writer, DCL_ROW_ARMOR_CLASS, NUMBER(ARMOR_CLASS), WORST_ARMOR_CLASS);
    write_limited(writer, DCL_ROW_THAC0, NUMBER(MONSTER_THAC0), DCL_WORST_THAC0);
    if (NUMBER(MAGIC_RESISTANCE) > 0)
        write_limited(writer, DCL_ROW_MAGIC_RESISTANCE, NUMBER(MAGIC_RESISTANCE), MOST_RESISTANCE);
    write_attacks(writer, monster, carried.may_be_armed);
    write_experience(writer, monster, carried.experience);
}
