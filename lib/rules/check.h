/* One run of the rules over a design, and how a rule reports. */
#pragma once

#include "design/catalog.h"
#include "design/rename.h"
#include "model/class.h"
#include "rules/registry.h"

typedef struct dcl_compiled_house_rule {
    dcl_kind kind;
    uint8_t key; /* DCL_NO_KEY for a naming convention */
    dcl_pattern *pattern;
    const char *source, *message;
    bool forbidden;
} dcl_compiled_house_rule;

typedef struct dcl_settings {
    dcl_severity severities[DCL_RULE_COUNT];
    DCL_VECTOR(dcl_compiled_house_rule) house_rules;
} dcl_settings;

typedef DCL_VECTOR(dcl_finding *) dcl_finding_list;

typedef struct dcl_check {
    dcl_design *design;
    const dcl_settings *settings;
    dcl_arena *arena;   /* of the findings */
    dcl_arena *work;    /* lasts for the run */
    dcl_arena *scratch; /* emptied between records */
    dcl_finding_list findings;
    bool skipped[DCL_KIND_COUNT];

    const dcl_database *database;   /* the one being checked */
    bool undecided[DCL_RULE_COUNT]; /* a rule lacked a database that it needed for this one */
    const dcl_table *stored[DCL_KIND_COUNT]; /* each kind's names in text, once they are needed */
    bool is_out_of_reach[DCL_KIND_COUNT];    /* a reference to that kind has been skipped */
    size_t suggestion_budget;
    dcl_uses *uses;          /* of this database's names; collected on first need */
    dcl_table planned_names; /* those that a fix has already proposed */
    struct dcl_offers *offers;
} dcl_check;

/* The findings end up sorted, in `arena`. */
dcl_check dcl_check_design(dcl_design *design, const dcl_settings *settings, dcl_arena *arena);

/*
 * The format holds the problem, a newline, and the advice. The result is NULL if the finding is
 * not wanted, and the functions below accept that.
 */
dcl_finding *dcl_report(dcl_check *check, dcl_rule_id rule, dcl_location location,
                        const char *format, ...) DCL_PRINTF(4, 5);

/* Ends the problem in such a format. */
#define DCL_REJECTED ", so the editor rejects the line\n"

void dcl_relate(dcl_finding *finding, dcl_location location, const char *label);

/* One finding for several faults is a new one to a baseline when their number changes. */
void dcl_stand_for(dcl_finding *finding, uint32_t count);

typedef enum { DCL_UNSAFE, DCL_SAFE } dcl_safety;

/* These copy what they are given. */
void dcl_offer(dcl_check *check, dcl_finding *finding, dcl_safety safety, const char *title,
               dcl_location location, dcl_text replacement);
void dcl_offer_edits(dcl_check *check, dcl_finding *finding, dcl_safety safety, const char *title,
                     const dcl_edit *edits, size_t count);
void dcl_offer_deletion(dcl_check *check, dcl_finding *finding, dcl_safety safety,
                        const dcl_field *field);

/* Offers to add a line below another. */
void dcl_offer_line(dcl_check *check, dcl_finding *finding, dcl_safety safety, uint32_t below,
                    const char *text);

/* Text for messages. It lasts as long as `scratch`. */
const char *dcl_show(dcl_check *check, dcl_text text);
const char *dcl_phrase(dcl_check *check, const char *format, ...) DCL_PRINTF(2, 3);

/* The members of a NULL-ended list, each in backticks. */
const char *dcl_list_words(dcl_check *check, const char *const *words);

/* What to call a byte for which dcl_text_is_invisible() holds. */
const char *dcl_invisible_name(dcl_check *check, char byte);

static inline bool dcl_is_on(const dcl_check *check, dcl_rule_id rule)
{
    return check->settings->severities[rule] != DCL_SEVERITY_OFF;
}

/* Notes that a rule could not decide, for want of a database. */
void dcl_skip(dcl_check *check, dcl_rule_id rule, dcl_kind wanted);

/* The rule families, each in the file of its name. All look at `check->database`. */
void dcl_check_header(dcl_check *check);
void dcl_check_bytes(dcl_check *check);
void dcl_check_record(dcl_check *check, const dcl_file_record *record);
void dcl_check_repeats(dcl_check *check, const dcl_file_record *record);
void dcl_check_line_fault(dcl_check *check, const dcl_field *field);
void dcl_check_entry_fault(dcl_check *check, const dcl_field *field);
void dcl_check_value_fault(dcl_check *check, const dcl_fault *fault);
void dcl_check_dice_fault(dcl_check *check, const dcl_fault *fault);
void dcl_check_references(dcl_check *check, const dcl_file_record *record);
void dcl_check_name(dcl_check *check, const dcl_file_record *record);
void dcl_check_class(dcl_check *check, const dcl_class *class);
void dcl_check_bonuses(dcl_check *check, const dcl_class *class);
void dcl_check_offered(dcl_check *check, const dcl_class *class);
void dcl_check_spell(dcl_check *check, const dcl_file_record *record);
void dcl_check_house_rules(dcl_check *check);
void dcl_check_imported(dcl_check *check);
void dcl_check_joined(dcl_check *check);

/* Explanations pasted after a class's values, among the findings from `first` on. See remark.c. */
void dcl_check_pasted_prose(dcl_check *check, const dcl_class *class, uint32_t first);

/* Offers to move the end of a value, from `remark` on, to a comment line above. */
void dcl_offer_remark_move(dcl_check *check, dcl_finding *finding, const dcl_field *field,
                           dcl_text remark);

/* What follows the first word of a value, from where it reads like a sentence; may be empty. */
dcl_text dcl_find_prose(dcl_text value);

/* Whether a value is this name and then prose. */
bool dcl_is_explained_name(dcl_text value, dcl_text name);

/* Whether text starts like a word, where a number or nothing was due. */
bool dcl_is_prose(dcl_text text);

/* Whether a line holds only more numbers for the list on the line above. */
bool dcl_is_wrapped_list(const dcl_database *database, const dcl_field *field);

/* Reports a name that its database lacks, with whatever it may have meant. */
void dcl_report_missing(dcl_check *check, const dcl_reference *reference, dcl_text name);

/* Drops what suppression comments cover, among the findings from `first` on. */
void dcl_apply_suppressions(dcl_check *check, uint32_t first);
