/* The scripts of a design, as summaries. */
#pragma once

#include "design/design.h"
#include "script/summary.h"

typedef struct dcl_script_reader {
    const dcl_lexicon *lexicon;
    dcl_arena *scratch; /* emptied after each script */
    /*
     * Sees each script while it is parsed, and tells whether it has anything to say of it, which
     * must depend on the script's database alone. It may be NULL.
     */
    bool (*review)(void *context, const dcl_file_record *record, const dcl_tree *tree);
    void *context;
} dcl_script_reader;

/* It is kept with the database. A later call parses only those that a review may speak of. */
const dcl_script_summary *dcl_database_scripts(const dcl_database *database,
                                               const dcl_script_reader *reader);

const dcl_script_summary *dcl_design_event_scripts(const dcl_design *design, dcl_arena *arena,
                                                   const dcl_script_reader *reader);
