#include "workspace/project/levels.h"

#include "workspace/project/notices.h"

/* NULL unless it could be read. */
static const dcl_level_file *contents_of(const dcl_project *project, const dcl_file *file)
{
    const dcl_document *document = dcl_linter_find_document(project->loaded.linter, file->path);
    return document ? dcl_document_level_file(document) : NULL;
}

static bool is_in_design(const dcl_project *project, const dcl_file *file)
{
    const dcl_level_file *game = project->loaded.game;
    int level = dcl_file_is_level(file) ? dcl_level_of_path(file->path) : DCL_NOT_A_LEVEL;
    return level != DCL_NOT_A_LEVEL && (!game || level == DCL_GAME_DAT || game->lists[level]);
}

bool dcl_project_misses_level(const dcl_project *project, const dcl_file *file)
{
    return file->failure && is_in_design(project, file);
}

void dcl_project_settle_levels(dcl_project *project)
{
    dcl_loaded *loaded = &project->loaded;
    dcl_member_list *members = &loaded->members.files;
    loaded->game = NULL;
    for (uint32_t i = 0; i < members->count; i++) {
        const dcl_file *file = &members->items[i].file;
        const dcl_level_file *read = dcl_file_is_level(file) ? contents_of(project, file) : NULL;
        if (read && read->level == DCL_GAME_DAT && !read->predates_names)
            loaded->game = read;
    }
    bool hides_names = loaded->members.leaves_levels_out;
    for (uint32_t i = 0; i < members->count; i++) {
        dcl_file *file = &members->items[i].file;
        if (!dcl_file_is_level(file))
            continue;
        const dcl_level_file *read = contents_of(project, file);
        file->is_checked =
            file->is_reported && read && !read->predates_names && is_in_design(project, file);
        hides_names |= dcl_project_misses_level(project, file);
    }
    dcl_linter_set_unreadable(loaded->linter, DCL_KIND_NONE, hides_names);
}

const char *dcl_project_why_level_is_unread(const dcl_project *project, const dcl_file *file)
{
    if (!is_in_design(project, file))
        return NULL;
    const dcl_level_file *read = contents_of(project, file);
    return read && read->predates_names
               ? "it is so old that it has numbers for records, and no names"
               : file->failure;
}

/* NULL if there is nothing to say. The editor leaves the files of deleted levels lying about. */
static const char *reason_to_skip(const dcl_project *project, const dcl_file *file)
{
    if (!dcl_file_is_level(file) || !file->is_reported || file->is_checked)
        return NULL;
    if (!is_in_design(project, file))
        return dcl_project_is_whole(project) ? NULL : "game.dat does not list that level";
    return dcl_project_why_level_is_unread(project, file);
}

static void note_skipped(dcl_project *project)
{
    enum { MOST_NAMED = 8 };
    dcl_workspace *workspace = project->workspace;
    const dcl_outcome *outcome = &project->loaded.outcome;
    const dcl_file *first = NULL;
    const char *list = "", *reason = NULL;
    unsigned count = 0;
    for (size_t i = 0; i < outcome->file_count; i++) {
        const dcl_file *file = outcome->files[i];
        const char *own = reason_to_skip(project, file);
        if (!own || ++count > MOST_NAMED)
            continue;
        const char *name = first ? dcl_path_name(workspace, file->path) : file->path;
        list = reason && strcmp(own, reason) != 0
                   ? dcl_call_format(workspace, "%s (%s), %s", list, reason, name)
                   : dcl_call_format(workspace, "%s%s%s", list, first ? ", " : "", name);
        first = first ? first : file;
        reason = own;
    }
    if (!first)
        return;
    dcl_notices_add(
        project, DCL_NOTICE_SKIPPED, first,
        dcl_call_format(workspace, "skipped %s (%s)%s, so nothing in %s was checked", list, reason,
                        count > MOST_NAMED
                            ? dcl_call_format(workspace, " and %u more", count - MOST_NAMED)
                            : "",
                        count == 1 ? "it" : "them"));
}

static bool names_an_npc(const dcl_level_file *level)
{
    for (size_t i = 0; i < level->reference_count; i++)
        if (level->references[i]->sort == DCL_LEVEL_NPC &&
            level->references[i]->use == DCL_LEVEL_LIVE)
            return true;
    return false;
}

static void note_unknown_npcs(dcl_project *project)
{
    const dcl_outcome *outcome = &project->loaded.outcome;
    for (size_t i = 0; i < outcome->file_count && !project->loaded.game; i++) {
        const dcl_file *file = outcome->files[i];
        if (dcl_file_is_level(file) && file->is_checked &&
            names_an_npc(contents_of(project, file))) {
            dcl_notices_add(project, DCL_NOTICE_SKIPPED, file,
                            "the NPCs that levels name were not checked, as that needs a "
                            "game.dat that can be read");
            return;
        }
    }
}

void dcl_project_note_levels(dcl_project *project)
{
    uint32_t before = project->loaded.notices.count;
    note_skipped(project);
    if (project->loaded.notices.count == before)
        note_unknown_npcs(project);
}

void dcl_project_want_levels(dcl_project *project)
{
    if (project->request.wants_levels || dcl_project_is_whole(project) ||
        project->loaded.has_pending)
        return;
    project->request.wants_levels = true;
    project->loaded.view_revision = 0;
}
