/*
 * What the editor stores of baseclasses, races and abilities, and what the game makes of them:
 * which race can take which class, with what scores, and how far it can advance.
 *
 * The conventions are those of dclint.h. A design's scripts can override any of this in play.
 */
#ifndef DCLINT_PLAY_H
#define DCLINT_PLAY_H

#include "dclint.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    DCL_LEVEL_COUNT = 40,
    DCL_SPELL_LEVEL_COUNT = 9,
    DCL_ABILITY_COUNT = 6,
    DCL_ALIGNMENT_COUNT = 9,
    DCL_SAVE_COUNT = 5
};

/* Each gives NULL past the last. */

/** Strength, Intelligence, Wisdom, Dexterity, Constitution, Charisma. */
DCL_API const char *dcl_ability_name(size_t index);

/** From "Lawful Good" to "Chaotic Evil". In a set of alignments, each has the bit `1 << index`. */
DCL_API const char *dcl_alignment_name(size_t index);

/** The skills that hold the saving throws, from "Save Vs PPDM" to "Save Vs SP". */
DCL_API const char *dcl_save_name(size_t index);

/* ---- Stored values: see dcl_linter_read() ---- */

/** After a rejected number the editor leaves the rest of a list undefined. Here they are 0. */
typedef struct dcl_numbers {
    const int32_t *values;
    size_t count, defined;
} dcl_numbers;

typedef struct dcl_requirement {
    dcl_text ability;
    int32_t min, max;
    int32_t min_modifier, max_modifier; /**< the numbers in brackets, which the game ignores */
    dcl_location location;
} dcl_requirement;

typedef struct dcl_skill {
    dcl_text name;
    int32_t value;
    dcl_location location;
} dcl_skill;

typedef struct dcl_skill_adjustment {
    dcl_text skill;
    dcl_kind by;     /**< an ability (25 scores), a baseclass (40 levels) or a race (one number) */
    dcl_text source; /**< its name; for the type `I`, a skill of the character's race */
    char type;
    dcl_numbers numbers;
    dcl_location location;
} dcl_skill_adjustment;

/* The lists of a baseclass or race, one by one; NULL past the last and for any other record. */
DCL_API const dcl_requirement *dcl_record_requirement(const dcl_record *record, size_t index);
/** Where a skill is there twice, the game uses the first. */
DCL_API const dcl_skill *dcl_record_skill(const dcl_record *record, size_t index);
DCL_API const dcl_skill_adjustment *dcl_record_skill_adjustment(const dcl_record *record,
                                                                size_t index);

/** Of a class, baseclass, race or ability, sorted by name. */
DCL_API const dcl_special_ability *dcl_record_special_ability(const dcl_record *record,
                                                              size_t index);

typedef struct dcl_hit_dice {
    dcl_numbers numbers; /**< the level, how many dice, their sides, and a bonus */
    dcl_location location;
} dcl_hit_dice;

typedef struct dcl_school {
    dcl_text name, ability;
    dcl_numbers slots[DCL_LEVEL_COUNT];      /**< for each level, by spell level */
    dcl_numbers max_spell_level, max_spells; /**< by score */
} dcl_school;

typedef struct dcl_bonus_spells {
    uint8_t score, count, spell_level;
    dcl_location location;
} dcl_bonus_spells;

typedef struct dcl_experience_bonus {
    dcl_text ability;
    char type;
    dcl_numbers numbers; /**< by score */
    dcl_location location;
} dcl_experience_bonus;

typedef struct dcl_baseclass_values {
    const dcl_text *allowed_races;
    size_t allowed_race_count;
    unsigned alignments;
    dcl_numbers experience, thac0; /**< by level */
    const dcl_hit_dice *hit_dice;  /**< for the levels that have a line, rising */
    size_t hit_dice_count;
    const dcl_school *schools;
    size_t school_count;
    dcl_text spell_bonus_ability;
    const dcl_bonus_spells *bonus_spells;
    size_t bonus_spell_count;
    const dcl_experience_bonus *experience_bonuses;
    size_t experience_bonus_count;
} dcl_baseclass_values;

typedef struct dcl_race_values {
    dcl_text weight, height, age, max_age, movement; /**< dice */
    const dcl_text *allowed_classes;
    size_t allowed_class_count;
    /** A race without a line for one of these has that of the record above. */
    bool change_class, dwarf_resistance, gnome_resistance;
    int32_t find_secret_door, find_secret_door_searching;
} dcl_race_values;

typedef struct dcl_ability_values {
    dcl_text abbreviation, roll;
} dcl_ability_values;

/* Each is NULL for a record of another kind. */
DCL_API const dcl_baseclass_values *dcl_record_baseclass(const dcl_record *record);
DCL_API const dcl_race_values *dcl_record_race(const dcl_record *record);
DCL_API const dcl_ability_values *dcl_record_ability(const dcl_record *record);

/* ---- The design in play ---- */

/**
 * Lists the races, classes and baseclasses that the game has, in file order, without `$$Help`.
 * dcl_result_skipped() tells which of those three databases are not at hand; the answers are then
 * as if they were empty. The functions below take positions in these lists and allocate nothing,
 * so a table of any size costs only the cells that are asked for.
 */
DCL_API dcl_status dcl_linter_play(dcl_linter *linter, dcl_result **result);

typedef struct dcl_scores {
    int32_t min, max;
} dcl_scores;

typedef struct dcl_playable {
    dcl_text name, shown_name;
    dcl_location location;                   /**< of the name */
    bool hidden;                             /**< by `race_RaceSuppress` or `class_ClassSuppress` */
    unsigned alignments;                     /**< all nine, for a race */
    dcl_scores abilities[DCL_ABILITY_COUNT]; /**< its own limits; `min` may exceed `max` */

    const dcl_text *baseclasses; /**< of a class, whether they exist or not */
    size_t baseclass_count;

    const dcl_text *schools; /**< of a baseclass */
    size_t school_count;
    uint32_t level_count; /**< of a baseclass: one for each `ExpLevel`, but from 1 to 40 */
    uint32_t top_level;   /**< the highest of those that the level caps let anybody reach */
} dcl_playable;

/** `kind` is race, class or baseclass. NULL past the last. */
DCL_API const dcl_playable *dcl_result_playable(const dcl_result *result, dcl_kind kind,
                                                size_t index);

/** The position of the one with this name, or SIZE_MAX. */
DCL_API size_t dcl_result_find_playable(const dcl_result *result, dcl_kind kind, dcl_text name);

typedef enum dcl_reason {
    DCL_OFFERED_BY_RACE,      /**< an `AllowedMultiClass` line names the class */
    DCL_OFFERED_BY_BASECLASS, /**< an `Allowed Race` line of its only baseclass names the race */
    DCL_OFFERED_ALWAYS,       /**< the race is from a .dat file, and was saved without a list */
    DCL_RACE_HIDDEN,
    DCL_CLASS_HIDDEN,
    DCL_NOT_LISTED,   /**< the race does not name the class, which has several baseclasses */
    DCL_NOT_ALLOWED,  /**< neither the race nor the only baseclass names the other */
    DCL_NO_BASECLASS, /**< the class has none, or names one that is not at hand */
    DCL_NO_ALIGNMENT, /**< only as a verdict */
    DCL_BROKEN_CAP    /**< only as a verdict: with some scores, a level cap is below 1 */
} dcl_reason;

/** A reason's short name for programs, such as "race-hidden", and a sentence for people. */
DCL_API const char *dcl_reason_id(dcl_reason reason);
DCL_API const char *dcl_reason_text(dcl_reason reason);

/** One cell of the table. It is filled in whether the pair is offered or not. */
typedef struct dcl_pairing {
    size_t size; /**< sizeof(dcl_pairing) */
    bool offered;
    dcl_reason reason;
    dcl_location location;                   /**< the line that offers or hides, if there is one */
    dcl_scores abilities[DCL_ABILITY_COUNT]; /**< after the race's limits and then the class's */

    bool playable;                 /**< it is offered, and gives a character that works */
    dcl_reason verdict;            /**< `reason`, or why a pair that is offered is not playable */
    dcl_location verdict_location; /**< the line that decides, or the record that lacks one */
} dcl_pairing;

/** False if there is no such race or class. */
DCL_API bool dcl_result_pairing(const dcl_result *result, size_t race, size_t class_index,
                                dcl_pairing *pairing);

enum { DCL_NO_CAP = -1 };

/**
 * The highest level that a race may reach in one of a class's `baseclasses`, with the best scores
 * that it can have; 0 if the cap is broken. The experience table may end sooner.
 */
DCL_API int32_t dcl_result_level_cap(const dcl_result *result, size_t race, size_t class_index,
                                     size_t baseclass_of_class);

/** A baseclass at one level. A location has no document where the line is missing. */
typedef struct dcl_level {
    size_t size; /**< sizeof(dcl_level) */
    int32_t experience;
    int32_t thac0; /**< as the game uses it: never above 20 */
    int32_t dice_count, dice_sides, dice_bonus;
    /** Totals for a character made at level 1 and trained, before the class's ability bonus. */
    double least_hit_points, mean_hit_points, most_hit_points;
    /** From the baseclass alone, before race and scores. */
    int32_t saves[DCL_SAVE_COUNT];
    bool has_save[DCL_SAVE_COUNT];
    dcl_location experience_location, thac0_location, hit_dice_location;
} dcl_level;

/** `level` runs from 1 to 40. False if there is no such baseclass or level. */
DCL_API bool dcl_result_level(const dcl_result *result, size_t baseclass, uint32_t level,
                              dcl_level *figures);

/**
 * The spells a day, for spell levels 1 to 9, in one of a baseclass's `schools`. Spell levels that
 * no score can cast count as 0. False if there is no such school or level.
 */
DCL_API bool dcl_result_spell_slots(const dcl_result *result, size_t baseclass, size_t school,
                                    uint32_t level, uint8_t slots[DCL_SPELL_LEVEL_COUNT]);

#ifdef __cplusplus
}
#endif

#endif
