#include "model/number.h"
#include "play/sheets/sheets.h"

#define NUMBER(use) dcl_stored_number(item, DCL_USE_##use)

static dcl_weapon_type type_of(const dcl_stored_record *item)
{
    return (dcl_weapon_type)NUMBER(WEAPON_TYPE);
}

/* The launchers and the ammo of one ammo type. */
typedef struct {
    dcl_roll_call launchers, ammo;
} quiver;

typedef struct dcl_quivers {
    DCL_VECTOR(quiver) all;
    dcl_table place_of;
} quivers;

static quivers *read_quivers(dcl_sheet_writer *writer)
{
    static const dcl_key_use needed[] = {DCL_USE_WEAPON_TYPE, DCL_USE_AMMO_TYPE, DCL_USE_NONE};
    dcl_arena *work = writer->work;
    quivers *found = DCL_NEW(work, quivers, 1);
    dcl_importer *importer = dcl_importer_new(work, writer->database);
    dcl_importer_read_only(importer, needed);
    DCL_EACH_RECORD (record, writer->database) {
        dcl_stored_record item = dcl_import_record(work, importer, record);
        bool is_ammo = type_of(&item) == DCL_WEAPON_AMMO;
        if (!dcl_is_in_game(record) || (!is_ammo && !dcl_is_launcher(type_of(&item))))
            continue;
        dcl_text type = dcl_stored_word(&item, DCL_USE_AMMO_TYPE);
        if (dcl_table_add(work, &found->place_of, type, found->all.count) == DCL_NONE)
            DCL_PUSH(work, found->all, (quiver){0});
        quiver *own = &found->all.items[dcl_table_get(&found->place_of, type)];
        dcl_roll_call_add(writer, is_ammo ? &own->ammo : &own->launchers, &record->name);
    }
    return found;
}

/* Names what a launcher fires, or what fires ammo. */
static const dcl_sheet_row *write_partners(dcl_sheet_writer *writer, const dcl_stored_record *item)
{
    if (!writer->quivers)
        writer->quivers = read_quivers(writer);
    dcl_text type = dcl_stored_word(item, DCL_USE_AMMO_TYPE);
    const quiver *own =
        &writer->quivers->all.items[dcl_table_get(&writer->quivers->place_of, type)];
    bool is_ammo = type_of(item) == DCL_WEAPON_AMMO;
    const dcl_roll_call *partners = is_ammo ? &own->launchers : &own->ammo;
    const char *some = is_ammo ? "bows and crossbows with" : "ammo with";
    const char *none = is_ammo ? "nothing, as no bow or crossbow has" : "nothing, as no ammo has";
    dcl_sheet_row *row =
        dcl_add_row(writer, is_ammo ? DCL_ROW_FIRED_BY : DCL_ROW_FIRES, "%s the ammo type `%s`",
                    partners->count ? some : none, DCL_SHOWN(writer, type));
    dcl_row_name(row, DCL_KIND_ITEM, partners);
    return row;
}

/* `item` is what hits, and `launcher` may be NULL. */
static void write_damage(dcl_sheet_writer *writer, const dcl_stored_record *item,
                         const dcl_stored_record *launcher)
{
    if (NUMBER(NON_LETHAL)) {
        dcl_add_figure(
            writer, DCL_ROW_DAMAGE, DCL_EXACTLY(0),
            DCL_WORDS(writer, ", as `%s` is `non lethal`", DCL_SHOWN(writer, item->name)));
        return;
    }
    int64_t bonus = NUMBER(ATTACK_BONUS);
    int64_t extra = launcher ? dcl_stored_number(launcher, DCL_USE_ATTACK_BONUS) : 0;
    const char *with =
        launcher ? DCL_WORDS(writer, " with `%s`", DCL_SHOWN(writer, item->name)) : "";
    const char *own =
        bonus ? DCL_WORDS(writer, ", and the attack bonus of %+d twice", (int)bonus) : "";
    const char *launchers =
        extra ? DCL_WORDS(writer, ", and the launcher's %+d once", (int)extra) : "";
    for (int is_large = 0; is_large <= 1; is_large++) {
        const int32_t *dice =
            dcl_stored_value_of(item, is_large ? DCL_USE_LARGE_DAMAGE : DCL_USE_SMALL_DAMAGE)
                ->numbers;
        int32_t count = dice[DCL_DICE_COUNT], sides = dice[DCL_DICE_SIDES];
        dcl_figure roll = dcl_roll_of(count, sides, dice[DCL_DICE_BONUS] + bonus);
        dcl_add_figure(writer, is_large ? DCL_ROW_LARGE_DAMAGE : DCL_ROW_DAMAGE,
                       (dcl_figure){roll.least + bonus + extra, roll.most + bonus + extra},
                       DCL_WORDS(writer, "%s (%s%s%s)", with,
                                 dcl_dice_words(writer, count, sides, dice[DCL_DICE_BONUS]), own,
                                 launchers));
    }
}

static void write_attacks(dcl_sheet_writer *writer, const dcl_stored_record *item)
{
    const int32_t *rate = dcl_stored_value_of(item, DCL_USE_RATE_OF_FIRE)->numbers;
    if (rate[0] < 1 || rate[1] == 0) {
        dcl_add_figure(writer, DCL_ROW_ATTACKS, DCL_EXACTLY(dcl_at_least(1, rate[0])), "");
    } else {
        int fraction = (int)rate[1], digits = 6;
        for (; fraction % 10 == 0; fraction /= 10)
            digits--;
        dcl_add_row(writer, DCL_ROW_ATTACKS, "%d.%0*d", (int)rate[0], digits, fraction);
    }

    dcl_figure reach = {dcl_is_missile(type_of(item)) ? 2 : 1, NUMBER(COMBAT_RANGE)};
    if (reach.most < reach.least)
        dcl_add_row(writer, DCL_ROW_REACH, "nobody, as its `combat range` is below %d",
                    (int)reach.least);
    else
        dcl_add_figure(writer, DCL_ROW_REACH, reach, reach.most == 1 ? " square" : " squares");
}

static void write_weapon(dcl_sheet_writer *writer, const dcl_stored_record *item)
{
    dcl_weapon_type type = type_of(item);
    if (dcl_is_launcher(type)) {
        const dcl_sheet_row *fires = write_partners(writer, item);
        if (fires->name_count > 0) {
            dcl_stored_record ammo = dcl_sheet_import(
                writer, DCL_KIND_ITEM, dcl_sheet_find(writer, DCL_KIND_ITEM, *fires->names[0]));
            write_damage(writer, NUMBER(NON_LETHAL) ? item : &ammo, item);
        }
    } else {
        if (type == DCL_WEAPON_AMMO)
            write_partners(writer, item);
        write_damage(writer, item, NULL);
    }
    if (type != DCL_WEAPON_AMMO)
        write_attacks(writer, item);
}

static void write_slot(dcl_sheet_writer *writer, const dcl_stored_record *item)
{
    dcl_text slot = dcl_stored_word(item, DCL_USE_SLOT);
    dcl_weapon_type type = type_of(item);
    const char *note = "";
    if ((dcl_is_melee(type) || dcl_is_missile(type)) && !dcl_text_equal(slot, DCL_TEXT("WEAPON")))
        note = ", where it never attacks";
    else if (type == DCL_WEAPON_AMMO && !dcl_text_equal(slot, DCL_TEXT("QUIVER")))
        note = ", where it is never fired";
    else if (dcl_text_equal(slot, DCL_TEXT("CANNOT")))
        note = ", so it is used without readying";
    dcl_add_row(writer, DCL_ROW_SLOT, "%s%s",
                slot.length ? DCL_SHOWN(writer, slot) : "one without a name", note);
}

static void write_protection(dcl_sheet_writer *writer, const dcl_stored_record *item)
{
    int64_t change = (int64_t)NUMBER(AC_BASE) + NUMBER(AC_BONUS);
    if (change != 0)
        dcl_add_figure(writer, DCL_ROW_PROTECTION, DCL_EXACTLY(change),
                       change < 0 ? " to armor class, so harder to hit"
                                  : " added to armor class, so easier to hit");
}

static void write_casting(dcl_sheet_writer *writer, const dcl_stored_record *item)
{
    dcl_text spell = dcl_stored_word(item, DCL_USE_ITEM_SPELL);
    if (spell.length == 0)
        return;
    const char *name = DCL_SHOWN(writer, spell);
    dcl_weapon_type type = type_of(item);
    int charges = (int)NUMBER(CHARGES);
    const char *times = DCL_WORDS(writer, "%d charge%s", charges, charges == 1 ? "" : "s");
    uint32_t before = writer->rows.count;
    if (NUMBER(USABLE) && charges > 0)
        dcl_add_row(writer, DCL_ROW_CASTS, "`%s` with USE (%s)", name, times);
    if (type != DCL_NOT_WEAPON && !dcl_is_launcher(type))
        dcl_add_row(writer, DCL_ROW_CASTS, "`%s` on a hit%s", name,
                    dcl_is_spell_weapon(type) && NUMBER(USABLE) ? ", twice" : "");
    if (dcl_is_spell_weapon(type) && charges > 0)
        dcl_add_row(writer, DCL_ROW_CASTS, "`%s` for a monster that can ready it (%s)", name,
                    times);
    if (NUMBER(SCRIBABLE) && charges > 0)
        dcl_add_row(writer, DCL_ROW_CASTS, "`%s` can be scribed from it", name);
    if (writer->rows.count == before)
        dcl_add_row(writer, DCL_ROW_CASTS, "nothing: `%s` needs `usable = yes` and a charge", name);
}

void dcl_write_item(dcl_sheet_writer *writer, const dcl_file_record *record)
{
    dcl_stored_record stored = dcl_sheet_import(writer, DCL_KIND_ITEM, record), *item = &stored;
    dcl_write_readiers(writer, record);
    write_slot(writer, item);
    if (type_of(item) != DCL_NOT_WEAPON && !dcl_is_spell_weapon(type_of(item)))
        write_weapon(writer, item);
    write_protection(writer, item);
    write_casting(writer, item);
    if (NUMBER(WORTH) > 0)
        dcl_add_figure(writer, DCL_ROW_EXPERIENCE, DCL_EXACTLY(NUMBER(WORTH)),
                       " more for a slain monster that carries it");
}
