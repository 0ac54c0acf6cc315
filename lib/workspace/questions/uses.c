/* Which places name a record, and which records nothing names. */
#include "dclint/uses.h"

#include <stdlib.h>

#include "workspace/project/levels.h"
#include "workspace/project/words.h"

typedef struct {
    dcl_project *project;
    dcl_arena *arena;
    dcl_result *result;
    dcl_notice_list notices;
} answer;

static void note(answer *a, const dcl_file *about, const char *message)
{
    dcl_notice_add(a->arena, &a->notices, DCL_NOTICE_SKIPPED, about, message);
}

static answer start_answer(dcl_project *project)
{
    dcl_workspace *workspace = project->workspace;
    dcl_project_want_levels(project);
    dcl_project_update(project);
    const dcl_loaded *loaded = &project->loaded;
    if (loaded->config->failure)
        dcl_call_fail(workspace, DCL_UNREADABLE, "%s", loaded->config->failure);
    for (uint32_t i = 0; i < loaded->members.files.count; i++) {
        const dcl_file *file = &loaded->members.files.items[i].file;
        if (file->failure && file->role != DCL_ROLE_SAVED && !file->is_joined)
            dcl_call_fail(workspace, DCL_UNREADABLE, "cannot read %s: %s", file->path,
                          file->failure);
    }
    return (answer){project, .arena = dcl_arena_renew(workspace, &workspace->answer)};
}

static void note_unread_file(answer *a, const dcl_file *file, const char *reason)
{
    note(a, file,
         dcl_call_format(a->project->workspace, "%s was not searched: %s", file->path, reason));
}

static void note_unread_databases(answer *a)
{
    dcl_workspace *workspace = a->project->workspace;
    const dcl_member_list *members = &a->project->loaded.members.files;
    const char *absent = NULL;
    DCL_EACH_KIND (kind) {
        if (!dcl_result_skipped(a->result, kind))
            continue;
        const dcl_file *file = NULL;
        for (uint32_t i = 0; i < members->count; i++)
            if (members->items[i].file.kind == kind && (!file || file->role == DCL_ROLE_SAVED))
                file = &members->items[i].file;
        if (file)
            note_unread_file(a, file,
                             file->failure ? file->failure : "it cannot be read as that database");
        else
            absent = dcl_call_format(workspace, "%s%s%s.txt", absent ? absent : "",
                                     absent ? ", " : "", dcl_kind_describe(kind)->stem);
    }
    if (absent)
        note(a, NULL, dcl_call_format(workspace, "not here, and so not searched: %s", absent));
}

static void note_unread_levels(answer *a)
{
    const dcl_loaded *loaded = &a->project->loaded;
    bool is_here[DCL_MAX_LEVELS + 1] = {0}, has_any = false;
    for (uint32_t i = 0; i < loaded->members.files.count; i++) {
        const dcl_file *file = &loaded->members.files.items[i].file;
        if (!dcl_file_is_level(file))
            continue;
        const char *reason = dcl_project_why_level_is_unread(a->project, file);
        if (reason)
            note_unread_file(a, file, reason);
        has_any = is_here[dcl_level_of_path(file->path)] = true;
    }
    unsigned missing = 0;
    for (size_t level = 1; loaded->game && level <= DCL_MAX_LEVELS; level++)
        missing += loaded->game->lists[level] && !is_here[level];
    if (!has_any)
        note(a, NULL, "no levels or game.dat were read, so events and NPCs were not searched");
    else if (!is_here[DCL_GAME_DAT])
        note(a, NULL, "game.dat is not here, so NPCs and global events were not searched");
    else if (missing > 0)
        note(
            a, NULL,
            dcl_call_format(a->project->workspace,
                            "%u of the levels that game.dat lists %s not here, and so not searched",
                            missing, missing == 1 ? "is" : "are"));
}

static const char *decode(const answer *a, dcl_text text)
{
    return dcl_string_copy(a->arena, dcl_project_decode(a->project, text));
}

static const char *text_at(const answer *a, dcl_location place)
{
    const dcl_level_reference *in_level = dcl_location_level_reference(place);
    if (!in_level)
        return dcl_string_copy(a->arena, dcl_project_line_text(a->project, place));
    bool is_script = in_level->sort == DCL_LEVEL_SCRIPT;
    return dcl_arena_format(a->arena, "%s (%s)%s%s",
                            dcl_project_decode(a->project, dcl_text_of(in_level->site->words)),
                            in_level->label, is_script ? ": " : "",
                            is_script ? dcl_project_line_text(a->project, place) : "");
}

static const dcl_place_of_use *place_of(const answer *a, const dcl_mention *mention)
{
    const dcl_source *source = dcl_document_source(mention->location.document);
    dcl_place_of_use *use = DCL_NEW(a->arena, dcl_place_of_use, 1);
    *use = (dcl_place_of_use){.location = mention->location,
                              .path = source->name,
                              .line = dcl_location_line(mention->location),
                              .kind = source->kind,
                              .record_name = decode(a, mention->record_name),
                              .text = text_at(a, mention->location),
                              .is_certain = mention->type == DCL_MENTION_REFERENCE};
    return use;
}

static int compare_numbers(uint32_t a, uint32_t b)
{
    return (a > b) - (a < b);
}

static int use_order(const void *left, const void *right)
{
    const dcl_place_of_use *a = *(const dcl_place_of_use *const *)left;
    const dcl_place_of_use *b = *(const dcl_place_of_use *const *)right;
    int order = b->is_certain - a->is_certain;
    order = order ? order : strcmp(a->path, b->path);
    order = order ? order : compare_numbers(a->line, b->line);
    return order ? order : compare_numbers(a->location.span.start, b->location.span.start);
}

/* A line of a text counts once. In a level, each field is a place of its own. */
static bool is_same_place(const dcl_place_of_use *a, const dcl_place_of_use *b)
{
    return a->is_certain == b->is_certain && a->line == b->line && strcmp(a->path, b->path) == 0 &&
           (a->kind != DCL_KIND_NONE || strcmp(a->text, b->text) == 0);
}

static const dcl_usage *list_uses(dcl_project *project, dcl_kind kind, const char *name)
{
    answer a = start_answer(project);
    dcl_result **result = dcl_call_answer(project->workspace);
    dcl_text encoded = dcl_text_of(dcl_project_encode(project, name));
    dcl_project_require(project, dcl_linter_uses(project->loaded.linter, kind, encoded, result));
    a.result = *result;
    if (dcl_result_name(a.result, 0))
        note(&a, NULL, dcl_project_decode(project, *dcl_result_name(a.result, 0)));
    note_unread_databases(&a);
    note_unread_levels(&a);

    DCL_VECTOR(const dcl_place_of_use *) uses = {0};
    const dcl_mention *mention = NULL;
    for (size_t i = 0; (mention = dcl_result_mention(a.result, i)); i++)
        DCL_PUSH(a.arena, uses, place_of(&a, mention));
    if (uses.count > 1)
        qsort(uses.items, uses.count, sizeof(dcl_place_of_use *), use_order);
    size_t kept = 0;
    for (uint32_t i = 0; i < uses.count; i++)
        if (kept == 0 || !is_same_place(uses.items[kept - 1], uses.items[i]))
            uses.items[kept++] = uses.items[i];
    dcl_usage *usage = DCL_NEW(a.arena, dcl_usage, 1);
    *usage = (dcl_usage){uses.items, kept, a.notices.items, a.notices.count};
    return usage;
}

dcl_status dcl_project_uses(dcl_project *project, dcl_kind kind, const char *name,
                            const dcl_usage **usage)
{
    *usage = NULL;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *usage = list_uses(project, kind, name);
    return dcl_call_end(project->workspace);
}

static const dcl_unused *list_unused(dcl_project *project, dcl_kind kind)
{
    answer a = start_answer(project);
    dcl_result **result = dcl_call_answer(project->workspace);
    dcl_project_require(project, dcl_linter_unused(project->loaded.linter, kind, result));
    a.result = *result;
    note_unread_databases(&a);
    note_unread_levels(&a);
    note(&a, NULL,
         "saved games and saved characters are never searched, and a script can work out a name "
         "that stands nowhere");

    DCL_VECTOR(const dcl_unnamed *) records = {0};
    const dcl_unnamed *found = NULL;
    for (size_t i = 0; (found = dcl_result_unnamed(a.result, i)); i++) {
        dcl_unnamed *record = DCL_NEW(a.arena, dcl_unnamed, 1);
        *record = *found;
        record->name = dcl_text_of(decode(&a, found->name));
        DCL_PUSH(a.arena, records, record);
    }
    dcl_unused *unused = DCL_NEW(a.arena, dcl_unused, 1);
    *unused = (dcl_unused){records.items, records.count, a.notices.items, a.notices.count};
    return unused;
}

dcl_status dcl_project_unused(dcl_project *project, dcl_kind kind, const dcl_unused **unused)
{
    *unused = NULL;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *unused = list_unused(project, kind);
    return dcl_call_end(project->workspace);
}
