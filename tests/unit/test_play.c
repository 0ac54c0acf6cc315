/* The stored values and the design in play, as a host sees them. */
#include <dclint/play.h>

#include "unit.h"

#define BASECLASSES "// BaseClass database file\n//\n"
#define ABILITIES "// Ability database file\n//\n"

/* clang-format off */
static const char baseclasses[] = BASECLASSES RECORD(
    "name = warden\n"
    "Allowed Race = Elf\n"
    "Allowed Alignment = Neutral Good\n"
    "AbilityRequirement = Strength 12/18(50)\n"
    "ExpLevel = 0\nExpLevel = 900\nExpLevel = 2000\n"
    "THAC0 = 25,19\n"
    "HitDice = 3,0,0,2\nHitDice = 1,2,6,1\n"
    "Skill = Save Vs PP,15\n"
    "SkillAdjBaseclass = Save Vs PP,warden,-,0,2\n"
    "Base Spell Levels = 2,Song,3,1\n"
    "MaxSpellLevelByPrime = Song,Wisdom,0,3\n"
    "BonusSpells = 13,2,1");
static const char races[] = RACES
    RECORD("name = $$Help")
    RECORD("name = Elf\nAbilityRequirement = Strength 3/16\nSkill = MaxLevel$SYS$,2\nage = 1d4 + 9")
    RECORD("name = Ghost\nSpecial Ability = race_RaceSuppress");
static const char classes[] = CLASSES
    RECORD("name = Warden" SOUND)
    RECORD("name = Warden/Red" SOUND "\nBaseclass = red");
/* clang-format on */

enum { ELF, GHOST };
enum { STRENGTH = 0, SAVE_VS_PP = 1, NEUTRAL_GOOD = 1 };

static dcl_linter *linter;
static dcl_result *play;

static int open_design(void **state)
{
    (void)state;
    linter = dcl_linter_new(NULL);
    add(linter, DCL_KIND_BASECLASS, baseclasses);
    add(linter, DCL_KIND_RACE, races);
    add(linter, DCL_KIND_CLASS, classes);
    return (int)dcl_linter_play(linter, &play);
}

static int close_design(void **state)
{
    (void)state;
    dcl_result_free(play);
    dcl_linter_free(linter);
    return 0;
}

static void assert_place(dcl_location place, const char *expected)
{
    assert_non_null(place.document);
    assert_text(text_at(place.document, place.span), expected);
}

static dcl_result *records_of(dcl_kind kind)
{
    dcl_result *read = NULL;
    const char *name = dcl_kind_describe(kind)->stem;
    assert_ok(dcl_linter_read(linter, dcl_linter_find_document(linter, name), &read));
    return read;
}

TEST(fixed_names_end_with_null)
{
    assert_string_equal(dcl_ability_name(DCL_ABILITY_COUNT - 1), "Charisma");
    assert_string_equal(dcl_alignment_name(NEUTRAL_GOOD), "Neutral Good");
    assert_string_equal(dcl_save_name(DCL_SAVE_COUNT - 1), "Save Vs SP");
    assert_null(dcl_ability_name(DCL_ABILITY_COUNT));
    assert_null(dcl_alignment_name(DCL_ALIGNMENT_COUNT));
    assert_null(dcl_save_name(DCL_SAVE_COUNT));
    assert_string_equal(dcl_reason_id(DCL_NOT_ALLOWED), "not-allowed");
    assert_null(dcl_reason_text(DCL_BROKEN_CAP + 1));
}

TEST(a_baseclass_keeps_its_values_with_their_places)
{
    dcl_result *read = records_of(DCL_KIND_BASECLASS);
    const dcl_record *record = dcl_result_record(read, 0);
    const dcl_baseclass_values *values = dcl_record_baseclass(record);
    assert_text(values->allowed_races[0], "Elf");
    assert_int_equal(values->alignments, 1U << NEUTRAL_GOOD);
    assert_int_equal(values->experience.values[2], 2000);
    assert_int_equal(values->thac0.values[0], 25);
    assert_int_equal(values->thac0.values[DCL_LEVEL_COUNT - 1], 19);
    assert_int_equal(values->hit_dice_count, 2);
    assert_place(values->hit_dice[0].location, "1,2,6,1");
    assert_int_equal(values->schools[0].slots[1].values[0], 3);
    assert_int_equal(values->bonus_spells[0].count, 2);

    const dcl_requirement *requirement = dcl_record_requirement(record, 0);
    assert_int_equal(requirement->min, 12);
    assert_int_equal(requirement->max_modifier, 50);
    assert_place(dcl_record_skill(record, 0)->location, "Save Vs PP,15");
    const dcl_skill_adjustment *change = dcl_record_skill_adjustment(record, 0);
    assert_int_equal(change->by, DCL_KIND_BASECLASS);
    assert_int_equal(change->type, '-');
    assert_int_equal(change->numbers.count, DCL_LEVEL_COUNT);
    assert_null(dcl_record_requirement(record, 1));
    assert_null(dcl_record_skill(record, 1));
    assert_null(dcl_record_skill_adjustment(record, 1));
    assert_null(dcl_record_race(record));
    dcl_result_free(read);
}

TEST(races_and_abilities_keep_theirs)
{
    dcl_result *read = records_of(DCL_KIND_RACE);
    assert_text(dcl_record_race(dcl_result_record(read, 1))->age, "1d4+9");
    assert_text(dcl_record_special_ability(dcl_result_record(read, 2), 0)->name,
                "race_RaceSuppress");
    assert_null(dcl_record_ability(dcl_result_record(read, 1)));
    dcl_result_free(read);

    dcl_linter *other = dcl_linter_new(NULL);
    const dcl_document *abilities = add(
        other, DCL_KIND_ABILITY, ABILITIES RECORD("name = Wisdom\nAbbreviation = WIS\nRoll = 3d6"));
    assert_ok(dcl_linter_read(other, abilities, &read));
    const dcl_record *record = dcl_result_record(read, 0);
    assert_text(dcl_record_ability(record)->abbreviation, "WIS");
    assert_text(dcl_record_ability(record)->roll, "3d6");
    assert_null(dcl_record_baseclass(record));
    assert_null(dcl_record_skill(record, 0));
    dcl_result_free(read);
    dcl_linter_free(other);
}

TEST(the_lists_hold_what_the_game_has)
{
    assert_int_equal(dcl_result_find_playable(play, DCL_KIND_RACE, text("Ghost")), GHOST);
    assert_true(dcl_result_find_playable(play, DCL_KIND_RACE, text("$$Help")) == SIZE_MAX);
    assert_true(dcl_result_playable(play, DCL_KIND_RACE, GHOST)->hidden);
    assert_null(dcl_result_playable(play, DCL_KIND_RACE, GHOST + 1));
    assert_null(dcl_result_playable(play, DCL_KIND_ITEM, 0));

    const dcl_playable *class = dcl_result_playable(play, DCL_KIND_CLASS, 1);
    assert_text(class->shown_name, "Wardened");
    assert_place(class->location, "Warden/Red");
    assert_int_equal(class->baseclass_count, 2);
    assert_int_equal(class->alignments, 1U << NEUTRAL_GOOD);
    const dcl_playable *baseclass = dcl_result_playable(play, DCL_KIND_BASECLASS, 0);
    assert_int_equal(baseclass->level_count, 3);
    assert_int_equal(baseclass->top_level, 2);
    assert_text(baseclass->schools[0], "Song");
}

TEST(a_pairing_says_why)
{
    dcl_pairing pairing = {.size = sizeof pairing};
    assert_true(dcl_result_pairing(play, ELF, 0, &pairing));
    assert_true(pairing.offered);
    assert_int_equal(pairing.reason, DCL_OFFERED_BY_BASECLASS);
    assert_place(pairing.location, "Elf");
    assert_int_equal(pairing.abilities[STRENGTH].min, 12);
    assert_int_equal(pairing.abilities[STRENGTH].max, 16);
    assert_int_equal(dcl_result_level_cap(play, ELF, 0, 0), 2);
    assert_int_equal(dcl_result_level_cap(play, GHOST, 0, 0), DCL_NO_CAP);

    assert_true(dcl_result_pairing(play, ELF, 1, &pairing));
    assert_int_equal(pairing.reason, DCL_NOT_LISTED);
    assert_null(pairing.location.document);
    assert_false(dcl_result_pairing(play, ELF, 2, &pairing));
    assert_false(dcl_result_pairing(play, SIZE_MAX, 0, &pairing));
    assert_int_equal(dcl_result_level_cap(play, ELF, 0, 1), DCL_NO_CAP);
}

TEST(a_shorter_struct_is_not_overrun)
{
    dcl_pairing pairing = {.size = offsetof(dcl_pairing, abilities), .abilities = {{-7, -7}}};
    assert_true(dcl_result_pairing(play, ELF, 0, &pairing));
    assert_true(pairing.offered);
    assert_int_equal(pairing.size, offsetof(dcl_pairing, abilities));
    assert_int_equal(pairing.abilities[0].min, -7);
}

TEST(levels_are_as_the_game_uses_them)
{
    dcl_level level = {.size = sizeof level};
    assert_true(dcl_result_level(play, 0, 1, &level));
    assert_int_equal(level.thac0, 20);
    assert_place(level.thac0_location, "25");
    assert_true(dcl_result_level(play, 0, 2, &level));
    assert_null(level.hit_dice_location.document);
    assert_true(dcl_result_level(play, 0, 3, &level));
    assert_place(level.experience_location, "2000");
    /* 2d6 without its bonus, nothing, and 2. */
    assert_int_equal((int)level.least_hit_points, 4);
    assert_int_equal((int)level.most_hit_points, 14);
    assert_int_equal(level.saves[SAVE_VS_PP], 13);
    assert_false(level.has_save[0]);
    assert_false(dcl_result_level(play, 0, 0, &level));
    assert_false(dcl_result_level(play, 0, DCL_LEVEL_COUNT + 1, &level));
    assert_false(dcl_result_level(play, 1, 1, &level));

    uint8_t slots[DCL_SPELL_LEVEL_COUNT];
    assert_true(dcl_result_spell_slots(play, 0, 0, 2, slots));
    assert_memory_equal(slots, ((uint8_t[DCL_SPELL_LEVEL_COUNT]){3, 1, 1}), sizeof slots);
    assert_false(dcl_result_spell_slots(play, 0, 1, 2, slots));
    assert_false(dcl_result_spell_slots(play, 0, 0, 0, slots));
}

TEST(a_missing_database_is_told_and_another_result_is_empty)
{
    dcl_linter *other = dcl_linter_new(NULL);
    add(other, DCL_KIND_CLASS, classes);
    dcl_result *result = NULL;
    assert_ok(dcl_linter_play(other, &result));
    assert_true(dcl_result_skipped(result, DCL_KIND_RACE));
    assert_false(dcl_result_skipped(result, DCL_KIND_CLASS));
    assert_non_null(dcl_result_playable(result, DCL_KIND_CLASS, 1));
    dcl_result_free(result);

    assert_ok(dcl_linter_check(other, &result));
    assert_null(dcl_result_playable(result, DCL_KIND_CLASS, 0));
    assert_false(dcl_result_pairing(result, 0, 0, &(dcl_pairing){.size = sizeof(dcl_pairing)}));
    dcl_result_free(result);
    dcl_linter_free(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fixed_names_end_with_null),
        cmocka_unit_test(a_baseclass_keeps_its_values_with_their_places),
        cmocka_unit_test(races_and_abilities_keep_theirs),
        cmocka_unit_test(the_lists_hold_what_the_game_has),
        cmocka_unit_test(a_pairing_says_why),
        cmocka_unit_test(a_shorter_struct_is_not_overrun),
        cmocka_unit_test(levels_are_as_the_game_uses_them),
        cmocka_unit_test(a_missing_database_is_told_and_another_result_is_empty),
    };
    return cmocka_run_group_tests(tests, open_design, close_design);
}
