/* What the rules for scripts share. */
#pragma once

#include "rules/report.h"
#include "script/parser.h"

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
