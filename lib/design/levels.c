#include "design/levels.h"

dcl_levels dcl_design_levels(const dcl_design *design, dcl_arena *arena)
{
    dcl_levels levels = {.hides_names = design->files[DCL_KIND_NONE].is_unreadable};
    for (uint32_t i = 0; i < design->documents.count; i++) {
        const dcl_level_file *file = design->documents.items[i]->level_file;
        if (file && file->level == DCL_GAME_DAT && !file->predates_names)
            levels.game = file;
    }
    bool is_read[DCL_MAX_LEVELS + 1] = {0};
    for (uint32_t i = 0; i < design->documents.count; i++) {
        const dcl_document *document = design->documents.items[i];
        const dcl_level_file *file = document->level_file;
        if (!file || (levels.game && file != levels.game && !levels.game->lists[file->level]))
            continue;
        DCL_PUSH(arena, levels.files, dcl_level_contents_of(document));
        is_read[file->level] = !file->predates_names;
    }
    levels.is_whole = levels.game && !levels.hides_names;
    for (size_t level = 1; level <= DCL_MAX_LEVELS && levels.is_whole; level++)
        levels.is_whole = is_read[level] || !levels.game->lists[level];
    return levels;
}

const dcl_level_entry *dcl_levels_next(const dcl_levels *levels, dcl_level_cursor *cursor)
{
    for (; cursor->file < levels->files.count; cursor->file++, cursor->entry = 0) {
        const dcl_level_contents *contents = levels->files.items[cursor->file];
        while (cursor->entry < contents->entries.count) {
            const dcl_level_entry *entry = &contents->entries.items[cursor->entry++];
            if (entry->reference.use != DCL_LEVEL_IDLE)
                return entry;
        }
    }
    return NULL;
}

dcl_script_source dcl_level_script(const dcl_level_entry *entry)
{
    dcl_script_role role = entry->field == DCL_FIELD_TRIGGER_SCRIPT ? DCL_SCRIPT_TRIGGER
                           : entry->field >= DCL_FIELD_ACTION_1     ? DCL_SCRIPT_ACTION
                                                                    : DCL_SCRIPT_INPUT;
    return (dcl_script_source){.written = entry->reference.location, .role = role};
}
