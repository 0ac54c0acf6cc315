/* Items that cannot do what they are for, or whose numbers the game takes otherwise. */
#include "rules/world/world.h"

#include "play/skill_names.h"
#include "play/unreliable.h"

#define HOLDS(condition) DCL_HOLDS(item, condition)
#define NUMBER(use) dcl_number(item, DCL_USE_##use)
#define LINE(first, second) dcl_either_line(item, DCL_USE_##first, DCL_USE_##second)
#define UNUSABLE(...) dcl_world_report(item, DCL_RULE_ITEM_UNUSABLE, __VA_ARGS__)
#define MISREAD(...) dcl_world_report(item, DCL_RULE_ITEM_MISREAD, __VA_ARGS__)
#define TYPE ((dcl_weapon_type)NUMBER(WEAPON_TYPE))
#define IS_IN(slot) dcl_text_equal(dcl_word(item, DCL_USE_SLOT), DCL_TEXT(slot))
#define HAS_SPELL (dcl_word(item, DCL_USE_ITEM_SPELL).length > 0)

static bool attacks(dcl_weapon_type type)
{
    return dcl_is_melee(type) || dcl_is_missile(type);
}

static bool has_own_dice(dcl_world_record *item)
{
    const int32_t *dice = DCL_VALUE(item, DCL_USE_SMALL_DAMAGE)->numbers;
    int32_t count = dice[DCL_DICE_COUNT], sides = dice[DCL_DICE_SIDES];
    return count > 0 && sides > 0 && (count != 1 || sides != 6 || dice[DCL_DICE_BONUS] != 0);
}

static void check_attacking(dcl_world_record *item)
{
    if (HOLDS(dcl_is_melee(TYPE) && NUMBER(COMBAT_RANGE) == 0))
        dcl_offer_value(item,
                        UNUSABLE(LINE(COMBAT_RANGE, WEAPON_TYPE),
                                 "this weapon's range is 0, so it reaches nobody: even a neighbour "
                                 "is 1 away\nwrite `combat range = 1`"),
                        DCL_USE_COMBAT_RANGE, "1");
    if (HOLDS(dcl_is_missile(TYPE) && NUMBER(COMBAT_RANGE) < 2))
        UNUSABLE(LINE(COMBAT_RANGE, WEAPON_TYPE),
                 "this weapon's range is %d, but a missile cannot hit a neighbour, so it reaches "
                 "nobody\ngive it a `combat range` of 2 or more",
                 (int)NUMBER(COMBAT_RANGE));
    if (HOLDS(attacks(TYPE) && !IS_IN("WEAPON")))
        dcl_offer_value(item,
                        UNUSABLE(LINE(SLOT, SLOT),
                                 "only the item in the slot `WEAPON` attacks, so nobody can strike "
                                 "or shoot with this one\nwrite `WEAPON`"),
                        DCL_USE_SLOT, "WEAPON");
    if (HOLDS(TYPE == DCL_WEAPON_AMMO && !IS_IN("QUIVER")))
        dcl_offer_value(item,
                        UNUSABLE(LINE(SLOT, WEAPON_TYPE),
                                 "bows and crossbows fire only what is in the slot `QUIVER`, so "
                                 "this ammo is never fired\nwrite `readied location = QUIVER`"),
                        DCL_USE_SLOT, "QUIVER");
    if (HOLDS(TYPE == DCL_NOT_WEAPON && IS_IN("WEAPON") && has_own_dice(item)))
        UNUSABLE(LINE(WEAPON_TYPE, SMALL_DAMAGE),
                 "this item has damage dice, but counts as `not weapon`, so whoever readies it "
                 "cannot attack\ngive it a type, such as `weapon type = hand held cutting`");
}

static bool is_carried(dcl_world_record *item)
{
    dcl_world_check *world = item->world;
    const dcl_database *monsters = dcl_world_needs(world, DCL_RULE_ITEM_UNUSABLE, DCL_KIND_MONSTER);
    if (monsters && !world->carried_items) {
        world->carried_items = DCL_NEW(item->check->work, dcl_table, 1);
        DCL_EACH_RECORD (record, monsters)
            for (uint32_t i = 0; i < record->reference_count && dcl_is_in_game(record); i++) {
                const dcl_reference *name =
                    &monsters->references.items[record->first_reference + i];
                if (name->kind == DCL_KIND_ITEM)
                    dcl_table_add(item->check->work, world->carried_items,
                                  dcl_reference_text(monsters, name), 0);
            }
    }
    return monsters && dcl_table_has(world->carried_items, item->record->name);
}

/* Other weapons cast their spell when they hit. */
static bool casts_only_by_use(dcl_world_record *item)
{
    return HAS_SPELL && (TYPE == DCL_NOT_WEAPON || dcl_is_launcher(TYPE));
}

static void check_casting(dcl_world_record *item)
{
    if (HOLDS(casts_only_by_use(item) && !NUMBER(USABLE) && !NUMBER(SCRIBABLE)))
        dcl_offer_value(item,
                        UNUSABLE(LINE(USABLE, ITEM_SPELL),
                                 "this item is not usable, so nobody can cast its spell\nwrite "
                                 "`usable = yes`%s",
                                 NUMBER(CHARGES) ? "" : ", and give it a `number of charges`"),
                        DCL_USE_USABLE, "yes");
    if (HOLDS(casts_only_by_use(item) && NUMBER(USABLE) && NUMBER(CHARGES) == 0))
        UNUSABLE(LINE(CHARGES, USABLE), "this item has no charges, so USE is always grey and its "
                                        "spell is never cast\ngive it a `number of charges`");
    if (HOLDS(dcl_is_spell_weapon(TYPE) && HAS_SPELL && NUMBER(CHARGES) == 0 && is_carried(item)))
        UNUSABLE(LINE(CHARGES, WEAPON_TYPE),
                 "this spell weapon has no charges, so a monster that picks it throws it away and "
                 "loses its turn\ngive it a `number of charges`");
    if (HOLDS(dcl_is_spell_weapon(TYPE) && !HAS_SPELL))
        UNUSABLE(LINE(ITEM_SPELL, WEAPON_TYPE), "this spell weapon has no spell, so monsters never "
                                                "use it\nname one in `spell effect`");
    if (HOLDS(NUMBER(SCRIBABLE) && NUMBER(CHARGES) == 0))
        dcl_offer_value(item,
                        UNUSABLE(LINE(CHARGES, SCRIBABLE),
                                 "this item has no charges, so the game never offers it for "
                                 "scribing\nwrite `number of charges = 1`"),
                        DCL_USE_CHARGES, "1");
}

/* The real slot that its own is one slip from, or NULL. A digit marks a second slot on purpose. */
static const char *meant_slot(dcl_world_record *item)
{
    dcl_text slot = dcl_word(item, DCL_USE_SLOT);
    if (dcl_text_has_digit(slot) || IS_IN("ARMOR") || IS_IN("SHIELD"))
        return NULL;
    return dcl_is_one_slip_apart(slot, DCL_TEXT("ARMOR"))    ? "ARMOR"
           : dcl_is_one_slip_apart(slot, DCL_TEXT("SHIELD")) ? "SHIELD"
                                                             : NULL;
}

static void check_protection(dcl_world_record *item)
{
    if (HOLDS((IS_IN("ARMOR") || IS_IN("SHIELD")) && !NUMBER(CURSED) &&
              (int64_t)NUMBER(AC_BASE) + NUMBER(AC_BONUS) > 0))
        MISREAD(dcl_line_of(item, NUMBER(AC_BASE) > 0 ? DCL_USE_AC_BASE : DCL_USE_AC_BONUS),
                "`AC base` and `AC bonus` are added to armor class, so this item makes its wearer "
                "easier to hit\nwrite the change, with a minus: -2 for armor class 8");
    const char *slot = NULL;
    if (HOLDS(TYPE == DCL_NOT_WEAPON && (slot = meant_slot(item))))
        dcl_offer_value(item,
                        MISREAD(LINE(SLOT, SLOT),
                                "the game takes this for a slot of its own, so the item can be "
                                "worn on top of one in `%s`\nwrite `%s`",
                                slot, slot),
                        DCL_USE_SLOT, slot);
}

static bool rolls_nothing(dcl_world_record *item, dcl_key_use use)
{
    const int32_t *dice = DCL_VALUE(item, use)->numbers;
    return (dice[DCL_DICE_COUNT] == 0 || dice[DCL_DICE_SIDES] == 0) && dice[DCL_DICE_BONUS] <= 0;
}

static bool has_special_ability(const dcl_world_record *item)
{
    DCL_EACH_FIELD (field, item->database, item->record)
        if (dcl_field_meant_use(item->database, field) == DCL_USE_SPECIAL_ABILITY &&
            field->length > 0)
            return true;
    return false;
}

static void check_damage(dcl_world_record *item)
{
    if (HOLDS(attacks(TYPE) && NUMBER(RATE_OF_FIRE) == 0 &&
              DCL_VALUE(item, DCL_USE_RATE_OF_FIRE)->numbers[1] > 0))
        MISREAD(LINE(RATE_OF_FIRE, RATE_OF_FIRE),
                "the game counts a rate below 1 as 1, so this weapon attacks in every round\nwrite "
                "1, or slow it down with a special ability's script");
    for (dcl_key_use use = DCL_USE_SMALL_DAMAGE; use <= DCL_USE_LARGE_DAMAGE; use++) {
        /* With no dice at all, a special ability may do its work. */
        if (HOLDS((attacks(TYPE) || TYPE == DCL_WEAPON_AMMO) && !dcl_is_launcher(TYPE) &&
                  rolls_nothing(item, use) && !HAS_SPELL && !NUMBER(NON_LETHAL) &&
                  !(has_special_ability(item) && rolls_nothing(item, DCL_USE_SMALL_DAMAGE) &&
                    rolls_nothing(item, DCL_USE_LARGE_DAMAGE)))) {
            MISREAD(dcl_line_of(item, use), "these dice roll nothing, so a hit does only the least "
                                            "damage\ngive it dice, such as `1d6+0`");
            return;
        }
    }
}

/* ---- Launchers and their ammo ---- */

typedef struct {
    dcl_text type;
    const dcl_field *line;
    bool is_launcher;
} shooting_part;

typedef struct {
    DCL_VECTOR(shooting_part) parts;
    dcl_table types[2]; /* of ammo and of launchers */
    dcl_table unsure;   /* any of these may be the type of an item that went wrong */
} ammo_supply;

static void add_unsure(dcl_world_check *world, ammo_supply *supply, const dcl_file_record *record)
{
    dcl_arena *work = world->check->work;
    dcl_table own = {0};
    dcl_add_unreliable_values(work, &supply->unsure, world->items, record);
    dcl_add_unreliable_values(world->check->scratch, &own, world->items, record);
    if (dcl_table_has(&own, DCL_TEXT("bow")) || dcl_table_has(&own, DCL_TEXT("ammo")))
        dcl_table_add(work, &supply->unsure, DCL_TEXT("Bow"), 0);
    if (dcl_table_has(&own, DCL_TEXT("crossbow")))
        dcl_table_add(work, &supply->unsure, DCL_TEXT("CrossBow"), 0);
}

static void add_to_supply(dcl_world_record *item, ammo_supply *supply)
{
    dcl_arena *work = item->check->work;
    if (HOLDS(!dcl_is_launcher(TYPE) && TYPE != DCL_WEAPON_AMMO))
        return;
    shooting_part part = {dcl_word(item, DCL_USE_AMMO_TYPE), .is_launcher = dcl_is_launcher(TYPE)};
    if (item->read & item->unreliable) {
        add_unsure(item->world, supply, item->record);
        dcl_table_add(work, &supply->unsure, part.type.length ? part.type : DCL_TEXT("Bow"), 0);
        return;
    }
    part.line = LINE(AMMO_TYPE, WEAPON_TYPE);
    dcl_table_add(work, &supply->types[part.is_launcher], part.type, 0);
    DCL_PUSH(work, supply->parts, part);
}

static bool lacks_partner(const ammo_supply *supply, const shooting_part *part)
{
    return !dcl_table_has(&supply->types[!part->is_launcher], part->type) &&
           !dcl_table_has(&supply->unsure, part->type);
}

static void check_supply(dcl_check *check, const ammo_supply *supply)
{
    enum { MOST_TRIED = 64 };
    dcl_world_record *item = &(dcl_world_record){.check = check, .database = check->database};
    dcl_name_set lone[2] = {0};
    for (uint32_t i = 0; i < supply->parts.count; i++) {
        const shooting_part *part = &supply->parts.items[i];
        if (lacks_partner(supply, part) && lone[part->is_launcher].list.count < MOST_TRIED)
            dcl_name_set_add(check->work, &lone[part->is_launcher], part->type);
    }
    for (uint32_t i = 0; i < supply->parts.count; i++) {
        const shooting_part *part = &supply->parts.items[i];
        if (!lacks_partner(supply, part))
            continue;
        const dcl_text *near = dcl_near_among(part->type, &lone[!part->is_launcher].list);
        const char *type = dcl_show(check, part->type);
        if (part->is_launcher)
            UNUSABLE(part->line,
                     "this weapon's ammo type is `%s`, which no `ammo` item has, so it can never "
                     "shoot\n%s",
                     type,
                     near ? dcl_phrase(check, "spell the two alike: the ammo has `%s`",
                                       dcl_show(check, *near))
                          : "give it and its ammo the same `ammo type`");
        else if (!near)
            UNUSABLE(part->line,
                     "this ammo's type is `%s`, which no bow or crossbow has, so it is never "
                     "fired (slings use no ammo)\ngive it and its weapon the same `ammo type`",
                     type);
        dcl_arena_reset(check->scratch);
    }
}

static void note_facts(dcl_world_record *item)
{
    dcl_world_check *world = item->world;
    dcl_item_facts *facts = &world->item_facts[item->record - item->database->records.items];
    facts->is_single = HOLDS(NUMBER(BUNDLE) == 1);
    facts->is_innate_spell = HOLDS(dcl_is_spell_weapon(TYPE) && !NUMBER(CAN_DROP));
    uint32_t way = HOLDS(HAS_SPELL && dcl_is_spell_weapon(TYPE)) ? DCL_CAST_BY_SPELL_WEAPON : 0;
    if (HOLDS(HAS_SPELL && !dcl_is_spell_weapon(TYPE) && NUMBER(USABLE) && NUMBER(CHARGES) > 0))
        way = DCL_CAST_BY_WAND;
    if (way)
        *dcl_table_tally(item->check->work, &world->item_spells,
                         dcl_word(item, DCL_USE_ITEM_SPELL)) |= way;
}

void dcl_read_items(dcl_world_check *world)
{
    dcl_check *check = world->check;
    const dcl_database *items = world->items;
    dcl_importer *importer = dcl_world_importer(check->work, items);
    world->item_facts = DCL_NEW(check->work, dcl_item_facts, items->records.count);
    ammo_supply supply = {0};
    DCL_EACH_RECORD (record, items) {
        if (dcl_is_in_game(record)) {
            dcl_world_record item = dcl_world_record_of(
                world, items, record, dcl_import_record(check->scratch, importer, record));
            note_facts(&item);
            if (items == check->database) {
                check_attacking(&item);
                check_casting(&item);
                check_protection(&item);
                check_damage(&item);
                add_to_supply(&item, &supply);
            }
        } else if (record->fate == DCL_FATE_LOST || record->fate == DCL_FATE_NAMELESS) {
            add_unsure(world, &supply, record);
        }
        dcl_arena_reset(check->scratch);
    }
    check_supply(check, &supply);
}
