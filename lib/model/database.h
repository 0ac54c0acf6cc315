/* One text database as the editor's import reads it, with the place of every value. */
#pragma once

#include "model/fault.h"
#include "model/key.h"
#include "syntax/fragments.h"

/* A line of a record that is neither blank nor a comment. */
typedef struct dcl_field {
    const char *bytes; /* the value without its escapes; the whole line if the field is inert */
    uint32_t length;
    uint32_t line;
    uint32_t start; /* of the value, in its document */
    uint8_t key;    /* a row of the key table; for an inert field, the one that was meant, if any */
    uint8_t fault;  /* a dcl_fault_code */
    uint8_t use;    /* its key's dcl_key_use, unless it is inert */
    bool rejected : 1, has_escapes : 1;
    bool leaves_percent : 1; /* its dice can certainly give less than 0 or more than 100 */
} dcl_field;

typedef struct dcl_fault {
    uint32_t field;
    dcl_span part;  /* of the field's value */
    int32_t number; /* what the editor stores in its place, or a limit */
} dcl_fault;

typedef enum {
    DCL_FORM_TEXT,      /* the whole value, which may be in quotes */
    DCL_FORM_RAW,       /* the whole value */
    DCL_FORM_TERM,      /* ends at a comma */
    DCL_FORM_PARAMETER, /* a word of one: see design/parameters.h */
    DCL_FORM_DICE,
    DCL_FORM_QUOTED_DICE
} dcl_form;

typedef struct dcl_reference {
    uint32_t field;
    dcl_span part; /* of the field's value */
    uint8_t kind, form;
} dcl_reference;

/* The numbers of a class's bonus line. */
typedef struct dcl_score_table {
    int8_t values[DCL_SCORE_COUNT];
    uint8_t written; /* how many were read, counting a bad one, after which the editor stops */
    uint32_t end;    /* of the last of those, in the field's value */
} dcl_score_table;

typedef enum {
    DCL_FATE_STORED,
    DCL_FATE_TEMPLATE,
    DCL_FATE_NAMELESS,
    DCL_FATE_DUPLICATE,
    DCL_FATE_SURPLUS,
    DCL_FATE_LOST /* never read, so that its only field is its name, if it has one */
} dcl_fate;

typedef struct dcl_file_record {
    dcl_text name;
    uint32_t first_line, last_line;
    uint32_t first_field, field_count;
    uint32_t first_reference, reference_count;
    uint32_t first_table;
    uint32_t name_field; /* or DCL_NONE */
    uint32_t namesake;   /* an earlier record of this name, or DCL_NONE */
    dcl_fate fate;
    bool has_begin, has_end; /* for a lost record, a damaged BEGIN counts */
    bool is_merged;          /* it has two names, so it was meant as two records */
    bool is_quiet;           /* the rules that need no other database have had nothing to say */
} dcl_file_record;

typedef enum {
    DCL_HEADER_EXACT,
    DCL_HEADER_DAMAGED, /* on `header_line`, which may not be the first */
    DCL_HEADER_OTHER_KIND,
    DCL_HEADER_MISSING,
    DCL_HEADER_UTF16,
    DCL_HEADER_FOREIGN /* another program's file */
} dcl_header;

/* A backslash that was dropped before this byte of a value. */
typedef struct dcl_escape {
    uint32_t field, offset;
} dcl_escape;

typedef struct dcl_database {
    dcl_arena *arena;
    dcl_kind kind;
    const dcl_key_table *table;
    const dcl_document *document; /* one file, or what fragments join into */
    uint32_t line_count;
    dcl_header header;
    uint32_t header_line;
    bool is_legible; /* false for a file that is no database at all, whose lines are only noise */
    DCL_VECTOR(dcl_file_record) records; /* every record, stored or not */
    DCL_VECTOR(dcl_field) fields;
    DCL_VECTOR(dcl_fault) faults;
    DCL_VECTOR(dcl_reference) references;
    DCL_VECTOR(dcl_score_table) tables; /* one for each bonus line */
    DCL_VECTOR(dcl_escape) escapes;
    DCL_VECTOR(uint32_t) directives;              /* the lines of `dclint:` comments */
    dcl_table stored;                             /* from a name to its record */
    const struct dcl_script_summary *scripts;     /* once dcl_database_scripts() has made it */
    const struct dcl_parameter_words *parameters; /* the same, by dcl_database_parameters() */
} dcl_database;

/* Its arena is still temporary. With `names_only`, no other key is read. */
dcl_database *dcl_database_read(dcl_heap *heap, const dcl_document *document, bool names_only);

uint32_t dcl_database_record_limit(const dcl_database *database);

/* A line without its ending. */
dcl_location dcl_database_line(const dcl_database *database, uint32_t line);

/* The place may be in the document or in one of its fragments; for any other, DCL_NONE. */
uint32_t dcl_database_line_at(const dcl_database *database, dcl_location location);

/* The record that holds a line, or else the next one; NULL after the last. */
const dcl_file_record *dcl_database_record_from(const dcl_database *database, uint32_t line);

/* NULL between records. */
const dcl_file_record *dcl_database_record_at(const dcl_database *database, uint32_t line);

/* The last field that starts on or before a line, or NULL. */
const dcl_field *dcl_database_field_before(const dcl_database *database, uint32_t line);

/* A field's reference after `previous`, or its first if that is NULL; NULL if there is no more. */
const dcl_reference *dcl_field_next_reference(const dcl_database *database, const dcl_field *field,
                                              const dcl_reference *previous);

#define DCL_EACH_REFERENCE(reference, database, field)                                             \
    for (const dcl_reference *reference = NULL;                                                    \
         (reference = dcl_field_next_reference(database, field, reference));)

/* The words after `dclint:` in a comment; their bytes are NULL in any other comment. */
dcl_text dcl_comment_directive(dcl_text comment);

#define DCL_EACH_RECORD(record, database)                                                          \
    for (const dcl_file_record *record = dcl_database_first_record(database); record;              \
         record = record + 1 < (database)->records.items + (database)->records.count ? record + 1  \
                                                                                     : NULL)

static inline const dcl_file_record *dcl_database_first_record(const dcl_database *database)
{
    return database->records.count ? database->records.items : NULL;
}

static inline const dcl_field *dcl_file_record_field(const dcl_database *database,
                                                     const dcl_file_record *record, uint32_t index)
{
    return index < record->field_count ? &database->fields.items[record->first_field + index]
                                       : NULL;
}

#define DCL_EACH_FIELD(field, database, record)                                                    \
    for (const dcl_field *                                                                         \
             field = dcl_file_record_field(database, record, 0),                                   \
            *last_##field = dcl_file_record_field(database, record, (record)->field_count - 1);    \
         field; field = field < last_##field ? field + 1 : NULL)

/* Templates and `$$Help` records are not part of the game. */
bool dcl_file_record_is_scaffolding(const dcl_file_record *record);

static inline bool dcl_is_in_game(const dcl_file_record *record)
{
    return record->fate == DCL_FATE_STORED && !dcl_file_record_is_scaffolding(record);
}

/* The stored record of a name, or NULL. `database` may be NULL. */
static inline const dcl_file_record *dcl_database_find(const dcl_database *database, dcl_text name)
{
    uint32_t index = database ? dcl_table_get(&database->stored, name) : DCL_NONE;
    return index == DCL_NONE ? NULL : &database->records.items[index];
}

/* Whether a line was meant to have this use, even if the editor rejects it. */
bool dcl_file_record_attempts(const dcl_database *database, const dcl_file_record *record,
                              dcl_key_use use);

/* The name, or the first line if there is none. */
dcl_location dcl_file_record_name_location(const dcl_database *database,
                                           const dcl_file_record *record);

static inline dcl_text dcl_field_value(const dcl_field *field)
{
    return (dcl_text){field->bytes, field->length};
}

static inline bool dcl_field_is_inert(const dcl_field *field)
{
    return field->fault != DCL_FAULT_NONE && field->fault < DCL_FAULT_FIRST_VALUE;
}

/* Whether its own fault says all that is worth saying about it. */
static inline bool dcl_field_is_broken(const dcl_field *field)
{
    return field->fault != DCL_FAULT_NONE && field->fault < DCL_FAULT_FIRST_MISREAD;
}

/* The field must not be inert. */
static inline const dcl_key *dcl_field_key(const dcl_database *database, const dcl_field *field)
{
    return &database->table->keys[field->key];
}

/* For any field. NULL if it is inert and resembles no key. */
static inline const dcl_key *dcl_field_meant_key(const dcl_database *database,
                                                 const dcl_field *field)
{
    return field->key == DCL_NO_KEY ? NULL : dcl_field_key(database, field);
}

/* Whether the editor rejects a line whole that was meant to have this use. */
static inline bool dcl_field_attempts(const dcl_database *database, const dcl_field *field,
                                      dcl_key_use use)
{
    return dcl_field_is_inert(field) && field->key != DCL_NO_KEY &&
           dcl_field_key(database, field)->use == use;
}

/* For an inert field that has a meant key: what its line would set that key to. */
dcl_text dcl_field_meant_value(const dcl_database *database, const dcl_field *field);

/* Where a slice of the field's value was written. */
dcl_location dcl_field_place(const dcl_database *database, const dcl_field *field, dcl_text part);

dcl_location dcl_field_location(const dcl_database *database, const dcl_field *field);

/* Fails with DCL_OVER_LIMIT if the field's dice were too deeply nested to be read. */
void dcl_refuse_deep_dice(dcl_heap *heap, const dcl_database *database, const dcl_field *field);

/* The key as it was written. */
dcl_location dcl_field_key_location(const dcl_database *database, const dcl_field *field);

static inline dcl_text dcl_field_slice(const dcl_field *field, dcl_span part)
{
    return dcl_text_slice(dcl_field_value(field), part.start, part.end);
}

static inline const dcl_field *dcl_reference_field(const dcl_database *database,
                                                   const dcl_reference *reference)
{
    return &database->fields.items[reference->field];
}

static inline bool dcl_reference_is_in_dice(const dcl_reference *reference)
{
    return reference->form == DCL_FORM_DICE || reference->form == DCL_FORM_QUOTED_DICE;
}

static inline dcl_text dcl_reference_text(const dcl_database *database,
                                          const dcl_reference *reference)
{
    return dcl_field_slice(dcl_reference_field(database, reference), reference->part);
}

/* The name that is looked up, which in dice has lost its blanks. */
static inline dcl_text dcl_reference_name(dcl_arena *arena, const dcl_database *database,
                                          const dcl_reference *reference)
{
    dcl_text text = dcl_reference_text(database, reference);
    return dcl_reference_is_in_dice(reference) ? dcl_text_squeeze(arena, text) : text;
}

dcl_location dcl_reference_location(const dcl_database *database, const dcl_reference *reference);
