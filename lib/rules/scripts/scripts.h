/* The rules of the group "Scripts". */
#pragma once

#include "design/script_names.h"
#include "design/scripts.h"
#include "model/stored.h"
#include "rules/report.h"

/* ---- scripts.c ---- */

/* The scripts of `check->database`, or those of the events if that is NULL. */
void dcl_check_scripts(dcl_check *check);

/* Whether any script that works has this text between quotes. It empties `check->scratch`. */
bool dcl_is_held_by_a_script(dcl_check *check, dcl_text text);

/* ---- What the rules share; in judging.c ---- */

/* What the scripts that share ten parameters do with them, a bit for each. */
typedef struct dcl_family {
    uint16_t reads, sets;
    uint16_t
        sets_from_result; /* in a script that reads parameter 0, the result of the one before */
} dcl_family;

/* It lasts for a run. */
typedef struct dcl_script_check {
    const dcl_lexicon *lexicon;
    dcl_arena *trials; /* for a changed copy of a script */
    size_t effort;     /* left for finding causes and near names, in bytes parsed or the like */
    const dcl_script_summary *summaries[DCL_KIND_COUNT]; /* the events' is at DCL_KIND_NONE */
    dcl_family families[DCL_MOST_HOOKS];
    struct dcl_placements *placements;
    struct dcl_name_check *names;
    const dcl_importer *spells;
} dcl_script_check;

/* One script of `check->database`. It lasts as long as `check->scratch`. */
typedef struct dcl_script_reading {
    dcl_check *check;
    const dcl_file_record *record;
    const dcl_tree *tree;
    const dcl_script *script; /* these two are the tree's */
    const dcl_parse *parse;
} dcl_script_reading;

dcl_script_check *dcl_script_check_of(dcl_check *check);

/* Takes some of the run's effort. False if too little is left. */
bool dcl_script_check_spend(dcl_check *check, size_t effort);

/* For the value of an entry that is no script. */
static inline bool dcl_reads_as_script(dcl_text value)
{
    return dcl_text_has(value, ';') && dcl_text_has(value, '$');
}

static inline dcl_text dcl_reading_text(const dcl_script_reading *reading, uint32_t node)
{
    return dcl_script_slice(reading->script, dcl_tree_token(reading->tree, node)->span);
}

#define dcl_reading_show(reading, node) dcl_show((reading)->check, dcl_reading_text(reading, node))

/* ---- survey.c ---- */

/* Whether any script uses a text in one of these ways, such as DCL_TEXT_HELD. */
bool dcl_is_used_as(const dcl_check *check, dcl_text text, uint32_t uses);

void dcl_survey_families(dcl_check *check);

typedef struct dcl_given_value {
    dcl_text text;
    struct dcl_given_value *earlier;
} dcl_given_value;

/* Where a special ability is put, and with which values. */
typedef struct dcl_placement {
    dcl_text name;
    dcl_subjects on, perhaps_on;
    bool has_computed_value;
    dcl_given_value *values;
} dcl_placement;

typedef struct dcl_placements {
    DCL_VECTOR(dcl_placement) abilities;
    dcl_table numbers;
    dcl_table openings; /* from the start of a computed name to where it is put */
    dcl_kind unread;
} dcl_placements;

/* NULL if the rule is off, or has to skip because a database that may put more cannot be read. */
const dcl_placements *dcl_placements_for(dcl_check *check, dcl_rule_id rule);

/* NULL if no record, script or level names it as one to have. */
const dcl_placement *dcl_placement_of(const dcl_placements *all, dcl_text ability);

enum { DCL_LONGEST_OPENING = 256 };

/* Where computed names may put it, whose known start has at least this length. */
dcl_subjects dcl_openings_cover(const dcl_placements *all, dcl_text ability, size_t shortest);

/* ---- judging.c ---- */

/* One script of a summary. */
typedef struct dcl_judging {
    dcl_check *check;
    const dcl_script_summary *summary;
    const dcl_script_outline *script;
    const dcl_hook *hook; /* NULL also if a script may call it, with other contexts */
    bool has_looked_below, is_cut;
} dcl_judging;

static inline dcl_location dcl_judging_place(const dcl_judging *j, dcl_span span)
{
    return (dcl_location){j->script->source.written.document, span};
}

/* False for a script that is cut, which has a finding that says so. */
bool dcl_judging_is_whole(dcl_judging *j);

/* Like dcl_report(), but not for such a script, nor if the rule has a finding on that line. */
dcl_finding *dcl_judging_report(dcl_judging *j, dcl_rule_id rule, dcl_span span, const char *format,
                                ...) DCL_PRINTF(4, 5);

/* Offers another text between quotes, if it can stand there. */
void dcl_judging_offer_text(const dcl_judging *j, dcl_finding *finding, dcl_span span,
                            dcl_text text);

/* Offers to turn a note's call and its repeats to another subject, if these contexts allow it. */
void dcl_judging_offer_functions(const dcl_judging *j, dcl_finding *finding, const dcl_note *first,
                                 dcl_subject subject, dcl_subjects contexts);

/* ---- contexts.c ---- */

void dcl_judge_context(dcl_judging *j, const dcl_note *note);

/* ---- stores.c ---- */

void dcl_judge_lookup(dcl_judging *j, const dcl_note *note);
void dcl_judge_value(dcl_judging *j, const dcl_note *note);

/* Whether the script's special ability is ever where its hook is looked for. */
void dcl_judge_owner(dcl_judging *j);

/* ---- chains.c ---- */

/* Compares the tests on the two sides of an `&&` or `||`. Returns whether it has a finding. */
bool dcl_check_chain(const dcl_script_reading *reading, uint32_t node);

/* ---- cut.c ---- */

/* Whether an entry, perhaps one that the editor rejects, is really the rest of the script above it.
 */
bool dcl_is_rest_of_script(dcl_check *check, const dcl_file_record *record, const dcl_field *field);

/*
 * Reports a script that is cut. Returns whether it is, or is unfinished because of a line below
 * that has a finding of its own; then there is no more to say about it.
 */
bool dcl_check_cut(const dcl_script_reading *reading);

/* ---- hooks.c ---- */

/* The keys of `check->database`, which holds the special abilities. */
void dcl_check_hooks(dcl_check *check);

/* ---- names.c ---- */

void dcl_judge_name(dcl_judging *j, const dcl_note *note);

/* ---- quirks.c ---- */

void dcl_check_quirks(const dcl_script_reading *reading);
void dcl_judge_skill_call(dcl_judging *j, const dcl_note *note);

/* ---- results.c ---- */

void dcl_judge_never_one(dcl_judging *j, const dcl_note *note);
void dcl_judge_result(dcl_judging *j, const dcl_note *note);

/* ---- values.c ---- */

void dcl_check_values(const dcl_script_reading *reading);
void dcl_judge_truth(dcl_judging *j, const dcl_note *note);
