/* The rules on the lines and records of any database. */
#pragma once

#include "rules/report.h"

/* ---- blanks.c ---- */

void dcl_check_blanks(dcl_check *check, const dcl_file_record *record);

/* ---- bytes.c ---- */

void dcl_check_bytes(dcl_check *check);

/* Whether the import would miss this line. */
bool dcl_line_is_read(dcl_text line);

/* Whether this is a last line without an ending, of just the length that makes the editor lose it.
 */
bool dcl_is_lost_last_line(const dcl_database *database, uint32_t line);

/* ---- delimiter.c ---- */

/* What to write at `place` for a damaged delimiter: itself, and any words on lines of their own. */
dcl_text dcl_mend_delimiter(dcl_check *check, dcl_location place, dcl_text delimiter);

/* ---- conflicts.c ---- */

/* It must come first, since nothing else is said of the lines of a conflict. */
void dcl_check_conflicts(dcl_check *check);

/* ---- dice_fault.c ---- */

void dcl_check_dice_fault(dcl_check *check, const dcl_fault *fault);

/* ---- entry_fault.c ---- */

void dcl_check_entry_fault(dcl_check *check, const dcl_field *field);

/* ---- fault.c ---- */

void dcl_check_fault(dcl_check *check, const dcl_fault *fault, const dcl_file_record *record);

/* ---- header.c ---- */

void dcl_check_header(dcl_check *check);

/* ---- line_fault.c ---- */

void dcl_check_line_fault(dcl_check *check, const dcl_field *field);

/* Whether a line holds only more numbers for the list on the line above. */
bool dcl_is_wrapped_list(const dcl_database *database, const dcl_field *field);

/* ---- misreading.c ---- */

/* A fault in a value, ready to be put into words. */
typedef struct dcl_bad_value {
    dcl_check *check;
    const dcl_field *field;
    const dcl_key *key;
    dcl_text part;
    const char *shown; /* the part, for a message */
    dcl_location place;
    int number;
} dcl_bad_value;

void dcl_report_misreading(const dcl_bad_value *value);

/* ---- punctuation.c ---- */

/*
 * If the value has a word processor's quotes, or full stops for its commas, reports that under
 * the rule that would otherwise have described the effect, and returns true.
 */
bool dcl_report_punctuation(dcl_check *check, dcl_rule_id rule, const dcl_field *field);

/* The same for a line that may have a fault of its own, under which that is reported already. */
bool dcl_blame_punctuation(dcl_check *check, dcl_rule_id rule, const dcl_field *field);

/* Whether those would return true. */
bool dcl_is_mispunctuated(dcl_check *check, const dcl_field *field);

/* Curly quotes in the values that nothing else finds fault with. */
void dcl_check_quotes(dcl_check *check, const dcl_file_record *record);

/* ---- record.c ---- */

/* A record that passes is not shown to it again, so it must look at no other database. */
void dcl_check_record(dcl_check *check, const dcl_file_record *record);

/* The `\(END)` at the end of the last value of a record with fields; no document if none. */
dcl_location dcl_swallowed_end(const dcl_database *database, const dcl_file_record *record);

/* ---- remark.c ---- */

/* Explanations pasted after a class's values, among the findings from `first` on. */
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

/* ---- repeats.c ---- */

void dcl_check_repeats(dcl_check *check, const dcl_file_record *record);

/* ---- safety.c ---- */

/* For a fix after which `field`, which has a meant key, sets that key to `value`. */
dcl_safety dcl_safety_of_setting(const dcl_database *database, const dcl_field *field,
                                 dcl_text value);

/* For a fix after which the editor reads a line that a bad line ending had lost or garbled. */
dcl_safety dcl_safety_of_restoring(const dcl_database *database, uint32_t line);

/* For a fix that changes a list of numbers from `part` of its value on. */
dcl_safety dcl_safety_of_numbers(const dcl_database *database, const dcl_field *field,
                                 dcl_text part);

/* For a fix that makes a comment of a special ability's bad entry, so that the rest is read. */
dcl_safety dcl_safety_of_reading_on(const dcl_database *database, const dcl_field *field);

/* ---- seams.c ---- */

void dcl_check_seams(dcl_check *check);

/* Reports a lost record if a seam is the cause, and says whether one is. */
bool dcl_check_lost_at_seam(dcl_check *check, const dcl_file_record *record);

/* ---- value_fault.c ---- */

void dcl_check_value_fault(dcl_check *check, const dcl_fault *fault);
