/*
 * The parameters of `Special Ability` lines that name records. The game only hands a parameter to
 * scripts, so what an ability's parameters name is learnt by counting the design's own uses.
 */
#pragma once

#include "design/scripts.h"

/* A part of a parameter that has a letter in it, on a line that counts. */
typedef struct dcl_parameter_word {
    uint32_t field;
    dcl_span part;              /* of the field's value */
    uint32_t ability, spelling; /* their numbers in the lists below */
} dcl_parameter_word;

typedef struct dcl_parameter_words {
    DCL_VECTOR(dcl_parameter_word) all; /* in file order */
    dcl_name_set abilities, spellings;
} dcl_parameter_words;

/* It depends on the database alone, and is kept with it. */
const dcl_parameter_words *dcl_database_parameters(const dcl_database *database);

/* A field's words follow one another. */
const dcl_parameter_word *dcl_field_parameter_words(const dcl_database *database,
                                                    const dcl_field *field, uint32_t *count);

static inline bool dcl_parameter_is_list(dcl_text parameter)
{
    return dcl_text_at(parameter, 0) == '$';
}

static inline dcl_reference dcl_parameter_reference(const dcl_parameter_word *word, dcl_kind kind)
{
    return (dcl_reference){word->field, word->part, (uint8_t)kind, DCL_FORM_PARAMETER};
}

bool dcl_parameters_may_name(dcl_kind kind);

/* What one ability's words are, over the whole design. */
typedef struct dcl_parameter_tally {
    dcl_kind kind;      /* that they name, or DCL_KIND_NONE */
    dcl_kind likeliest; /* the same, even if too few words name one for it to count */
    bool is_stated;     /* by the host, and not inferred */
    uint32_t words;
    struct {
        uint32_t count, first_spelling;
        bool vary;
    } names[DCL_KIND_COUNT];
} dcl_parameter_tally;

/* The kind that it has if it is taken to have this many words. */
static inline dcl_kind dcl_parameter_kind_among(const dcl_parameter_tally *tally, uint32_t words)
{
    return tally->is_stated || tally->names[tally->likeliest].count > words / 2 ? tally->likeliest
                                                                                : DCL_KIND_NONE;
}

typedef struct dcl_parameters dcl_parameters;

/* It reads every database, and lasts until a document changes. */
dcl_parameters *dcl_design_parameters(dcl_design *design, dcl_arena *arena);

const dcl_parameter_tally *dcl_parameters_of(const dcl_parameters *all, dcl_text ability);

/* How many lines, of any abilities, hold a word. */
uint32_t dcl_parameters_lines_with(const dcl_parameters *all, dcl_text word);

/* A database that may have more such lines but cannot be read, or DCL_KIND_NONE. */
dcl_kind dcl_parameters_unread(const dcl_parameters *all);

/* Whether too little speaks for the kind to rule out a label that is only spelt like a name. */
bool dcl_parameter_kind_is_doubtful(const dcl_parameter_tally *tally);

/*
 * Whether a word is certainly the name of a record of this kind, so that a rename changes it. One
 * that the ability's scripts compare with must keep its spelling for as long as they do.
 */
bool dcl_parameter_is_use(dcl_parameters *all, const dcl_database *database,
                          const dcl_parameter_word *word, dcl_kind kind);
