#include "design/scripts.h"

#include "design/levels.h"

/* Returns whether the review had nothing to say. `summary` is NULL if it has the script already. */
static bool read_script(const dcl_script_reader *reader, dcl_script_summary *summary,
                        const dcl_database *database, const dcl_file_record *record,
                        dcl_script_source source)
{
    dcl_script script = dcl_script_read(reader->scratch, reader->lexicon, source);
    dcl_tree tree = {reader->scratch, &script, dcl_script_parse(reader->scratch, &script)};
    if (summary)
        dcl_summary_add(summary, database, record, &tree);
    bool is_quiet = reader->review && !reader->review(reader->context, record, &tree);
    dcl_arena_reset(reader->scratch);
    return is_quiet;
}

static void read_record(const dcl_script_reader *reader, dcl_script_summary *summary,
                        const dcl_database *database, const dcl_file_record *record)
{
    DCL_EACH_FIELD (field, database, record) {
        if (!dcl_field_may_hold_scripts(database, field))
            continue;
        dcl_script_source sources[DCL_MOST_FIELD_SCRIPTS];
        size_t count = dcl_field_scripts(database, field, sources);
        for (size_t i = 0; i < count; i++) {
            bool is_quiet = read_script(reader, summary, database, record, sources[i]);
            summary->scripts.items[summary->scripts.count - 1].is_quiet = is_quiet;
        }
    }
}

const dcl_script_summary *dcl_database_scripts(const dcl_database *database,
                                               const dcl_script_reader *reader)
{
    if (!database->scripts) {
        dcl_script_summary *summary = dcl_summary_new(database->arena);
        DCL_EACH_RECORD (record, database)
            read_record(reader, summary, database, record);
        /* It is derived from the database, and so is no change to it. */
        return ((dcl_database *)database)->scripts = summary;
    }
    for (uint32_t i = 0; reader->review && i < database->scripts->scripts.count; i++) {
        dcl_script_outline *script = &database->scripts->scripts.items[i];
        script->is_quiet =
            script->is_quiet || read_script(reader, NULL, database, script->record, script->source);
    }
    return database->scripts;
}

const dcl_script_summary *dcl_design_event_scripts(const dcl_design *design, dcl_arena *arena,
                                                   const dcl_script_reader *reader)
{
    dcl_script_summary *summary = dcl_summary_new(arena);
    dcl_levels levels = dcl_design_levels(design, arena);
    dcl_level_cursor cursor = {0};
    for (const dcl_level_entry *entry = NULL; (entry = dcl_levels_next(&levels, &cursor));)
        if (entry->reference.sort == DCL_LEVEL_SCRIPT)
            read_script(reader, summary, NULL, NULL, dcl_level_script(entry));
    return summary;
}
