/* The rules that look across a design. */
#pragma once

#include "binary/mismatch.h"
#include "rules/misspelt.h"

/* ---- advice.c ---- */

typedef struct dcl_advice {
    const char *words;
    const char *fix_title; /* NULL unless the edits are a fix */
    dcl_edit edits[2];
    size_t edit_count;
    dcl_hint hint;
    dcl_blamed_name blamed;
} dcl_advice;

/* Tries the likelier readings of the line before `hint`, which is for the name alone. */
dcl_advice dcl_advise(dcl_check *check, const dcl_reference *reference, dcl_text name,
                      dcl_hint hint);

/* Gives the finding the advice's fix and second place, if it has them. */
void dcl_offer_advice(dcl_check *check, dcl_finding *finding, const dcl_reference *reference,
                      const dcl_advice *advice);

/* ---- definition.c ---- */

/* A slip in the name of one of the six abilities. */
void dcl_check_ability_name(dcl_check *check, const dcl_file_record *record);

/* ---- dice_names.c ---- */

/* For a bare word that the import does not take as an ability. */
void dcl_report_word_in_dice(dcl_check *check, const dcl_reference *reference, dcl_text name,
                             bool is_scaffolding);

/* Returns whether this missing name is the first part of one with a hyphen. */
bool dcl_report_unquoted_hyphen(dcl_check *check, const dcl_reference *reference);

/* ---- difference.c ---- */

typedef struct dcl_described_difference {
    dcl_location place; /* in the text */
    const char *words;  /* the key, and both values */
} dcl_described_difference;

dcl_described_difference dcl_describe_difference(dcl_check *check, const dcl_file_record *record,
                                                 dcl_difference difference, const char *file);

/* ---- doubled_prefix.c ---- */

/* Reports a missing name under `rule` if that is its cause, and says whether it is. */
bool dcl_report_doubled_prefix(dcl_check *check, dcl_rule_id rule, const dcl_reference *reference,
                               dcl_text name);

/* ---- imported.c ---- */

void dcl_check_imported(dcl_check *check);

/* ---- joined.c ---- */

void dcl_check_joined(dcl_check *check);

/* ---- missing.c ---- */

dcl_rule_id dcl_rule_for_missing(dcl_kind kind);

/* Reports it, with whatever it may have meant. */
void dcl_report_missing(dcl_check *check, const dcl_reference *reference, dcl_text name);

/* ---- parameter.c ---- */

void dcl_check_parameters(dcl_check *check);

/* ---- reference.c ---- */

void dcl_check_references(dcl_check *check, const dcl_file_record *record);

/* ---- special_ability.c ---- */

/* For a name that is not defined. */
void dcl_check_undefined_special_ability(dcl_check *check, const dcl_reference *reference,
                                         dcl_text name);

/* What an item's parameter would name but for a space after the comma, or DCL_KIND_NONE. */
dcl_kind dcl_kind_behind_space(dcl_check *check, const dcl_field *field);

/* Reports such a space. */
void dcl_check_special_ability_value(dcl_check *check, const dcl_reference *reference);

/* ---- spell.c ---- */

void dcl_check_spell(dcl_check *check, const dcl_file_record *record);
