/* The rules of the group "Scripts". */
#pragma once

#include "design/script_names.h"
#include "rules/report.h"
#include "script/parser.h"

/* ---- scripts.c ---- */

/* The scripts of `check->database`. */
void dcl_check_scripts(dcl_check *check);

/* ---- reading.c ---- */

/* It lasts for a run. */
typedef struct dcl_script_check {
    const dcl_lexicon *lexicon;
    uint16_t negation, get_parameter, set_parameter; /* the words of `$NOT` and `$..._HOOK_PARAM` */
    dcl_arena *trials;                               /* for a changed copy of a script */
    size_t effort; /* left for finding causes and near names, in bytes parsed or the like */
    struct dcl_survey *survey;
    struct dcl_name_check *names;
} dcl_script_check;

/* One script of `check->database`. It lasts as long as `check->scratch`. */
typedef struct dcl_script_reading {
    dcl_check *check;
    const dcl_file_record *record;
    const dcl_script *script;
    const dcl_parse *parse;
} dcl_script_reading;

dcl_script_check *dcl_script_check_of(dcl_check *check);

/* Takes some of the run's effort. False if too little is left. */
bool dcl_script_check_spend(dcl_check *check, size_t effort);

/* Whether one is the other with a character added, lost, changed or swapped, or in other capitals.
 */
bool dcl_is_one_slip_apart(dcl_text a, dcl_text b);

/* For the value of an entry that is no script. */
static inline bool dcl_reads_as_script(dcl_text value)
{
    return dcl_text_has(value, ';') && dcl_text_has(value, '$');
}

static inline const dcl_node *dcl_reading_node(const dcl_script_reading *reading, uint32_t node)
{
    return &reading->parse->nodes.items[node];
}

/* A node's own token: its operator, its function's name, or all of it. */
static inline const dcl_script_token *dcl_reading_token(const dcl_script_reading *reading,
                                                        uint32_t node)
{
    return &reading->script->tokens.items[dcl_reading_node(reading, node)->token];
}

static inline dcl_location dcl_reading_place(const dcl_script_reading *reading, uint32_t node)
{
    uint32_t token = dcl_reading_node(reading, node)->token;
    return dcl_script_place(reading->script, token, token);
}

static inline const char *dcl_reading_show(const dcl_script_reading *reading, uint32_t node)
{
    return dcl_show(reading->check,
                    dcl_script_slice(reading->script, dcl_reading_token(reading, node)->span));
}

/* NULL unless it is a call of one of the engine's functions. */
static inline const dcl_function *dcl_reading_function(const dcl_script_reading *reading,
                                                       uint32_t node)
{
    return dcl_reading_node(reading, node)->type == DCL_NODE_CALL
               ? dcl_word_function(dcl_reading_token(reading, node)->word)
               : NULL;
}

/* For a binary node: whether it is `==` or `!=`. */
static inline bool dcl_reading_compares_texts(const dcl_script_reading *reading, uint32_t node)
{
    const dcl_script_token *sign = dcl_reading_token(reading, node);
    return (sign->type == DCL_LEX_EQUAL || sign->type == DCL_LEX_UNEQUAL) && !sign->is_numeric;
}

/* What a string or an integer stands for. Its bytes are NULL for any other node. */
dcl_text dcl_reading_literal(const dcl_script_reading *reading, uint32_t node);

/* ---- survey.c ---- */

typedef struct dcl_survey {
    dcl_script_name_set scripts; /* those that are defined */
    bool *is_quoted;             /* for each of them: some script holds its name as a text */
    dcl_table called;            /* the texts that are a whole `script` argument */
    dcl_name_set attached;       /* the special abilities that scripts attach */
    dcl_table called_openings, attached_openings; /* how such arguments start, if they go on */
    bool has_read[DCL_KIND_COUNT];
} dcl_survey;

/* So far. Each script is added as it is checked, so that none is read twice without need. */
dcl_survey *dcl_survey_of(dcl_check *check);
void dcl_survey_script(dcl_check *check, const dcl_script *script,
                       const dcl_script_name_list *names);

/* With the scripts that have not been checked as well. */
const dcl_survey *dcl_survey_complete(dcl_check *check);

/* Whether a name starts with one of these openings. */
bool dcl_openings_cover(const dcl_table *openings, dcl_text name);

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

/* The arguments that name something, and the texts that a record's name is compared with. */
void dcl_check_script_names(const dcl_script_reading *reading, const dcl_script_name_list *names);

/* The special abilities that the scripts so far look for, which only all of them can judge. */
void dcl_check_deferred_tags(dcl_check *check);

/* ---- quirks.c ---- */

void dcl_check_quirks(const dcl_script_reading *reading);

/* ---- results.c ---- */

void dcl_check_result(const dcl_script_reading *reading);

/* Whether a line of a spell gives it an effect. */
bool dcl_field_is_effect(const dcl_database *database, const dcl_field *field);

/* ---- values.c ---- */

void dcl_check_values(const dcl_script_reading *reading);
