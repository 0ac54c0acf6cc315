#include "workspace/changes/saved_uses.h"

#include "workspace/project/levels.h"

typedef struct {
    dcl_project *project;
    dcl_notice_list lines;
    dcl_table listed;
    bool has_level, has_database, has_unread;
} survey;

const char *dcl_saved_use_words(dcl_project *project, const dcl_mention *mention)
{
    dcl_workspace *workspace = project->workspace;
    const dcl_source *source = dcl_document_source(mention->location.document);
    const dcl_level_reference *in_level = dcl_location_level_reference(mention->location);
    if (!in_level)
        return dcl_call_format(
            workspace, "%s: the %s `%s`", source->name, dcl_kind_describe(source->kind)->noun,
            dcl_project_decode(
                project, dcl_text_of(dcl_text_show(workspace->scratch, mention->record_name))));
    return dcl_call_format(
        workspace, "%s:%u: %s (%s)", source->name, (unsigned)in_level->site->line,
        dcl_project_decode(project, dcl_text_of(in_level->site->words)), in_level->label);
}

static void add_line(survey *s, const dcl_file *file, const char *line)
{
    dcl_arena *scratch = s->project->workspace->scratch;
    if (dcl_table_add(scratch, &s->listed, dcl_text_of(line), 0) == DCL_NONE)
        dcl_notice_add(scratch, &s->lines, DCL_NOTICE_MENTION, file, line);
}

static void add_uses(survey *s)
{
    const dcl_mention *mention = NULL;
    for (size_t i = 0; (mention = dcl_result_mention(s->project->loaded.rename, i)); i++) {
        if (mention->type == DCL_MENTION_SCRIPT)
            continue;
        const dcl_file *file = &dcl_project_member_at(s->project, mention->location)->file;
        *(dcl_file_is_level(file) ? &s->has_level : &s->has_database) = true;
        add_line(s, file, dcl_saved_use_words(s->project, mention));
    }
}

static void add_unread(survey *s)
{
    dcl_project *project = s->project;
    const dcl_members *members = &project->loaded.members;
    uint32_t before = s->lines.count;
    bool is_noted[DCL_KINDS] = {0};
    for (uint32_t i = 0; i < members->files.count; i++) {
        const dcl_file *file = &members->files.items[i].file;
        bool is_missed =
            dcl_file_is_level(file)
                ? dcl_project_misses_level(project, file)
                : !is_noted[file->kind] && dcl_result_skipped(project->loaded.rename, file->kind);
        is_noted[file->kind] |= is_missed;
        if (is_missed)
            add_line(s, file,
                     dcl_call_format(project->workspace, "%s may use it, and cannot be read%s%s",
                                     file->path, file->failure ? ": " : " in full",
                                     file->failure ? file->failure : ""));
    }
    if (members->leaves_levels_out)
        add_line(s, NULL,
                 "the levels may use it, and are not read while other changes are pending");
    s->has_unread = s->lines.count > before;
}

static const char *advice_for(const survey *s, dcl_kind kind)
{
    return dcl_call_format(
        s->project->workspace, "%s%s%s%s",
        kind == DCL_KIND_ITEM ? "To change only what players see, change the item's `id name`, "
                                "which can change freely.\n"
                              : "",
        s->has_database
            ? "For a database, get its text with `dclint export FOLDER`, and rename again.\n"
            : "",
        s->has_level ? "Levels and NPCs can be changed only in the editor: add a record with the "
                       "new name, choose it\nin each place, save, and then delete the old one.\n"
                     : "",
        s->has_unread
            ? "Mend a file that cannot be read, or open and save it in a current editor.\n"
            : "");
}

void dcl_saved_uses_refuse(dcl_project *project, dcl_kind kind, const char *old_name,
                           dcl_notice_list *notices)
{
    dcl_workspace *workspace = project->workspace;
    dcl_arena *scratch = workspace->scratch;
    survey s = {.project = project};
    add_uses(&s);
    add_unread(&s);
    if (s.lines.count == 0)
        return;
    if (workspace->options.force) {
        dcl_notice_add(scratch, notices, DCL_NOTICE_LEFT, NULL,
                       dcl_call_format(workspace, "these places keep the name `%s`%s", old_name,
                                       kind == DCL_KIND_ITEM && s.has_level
                                           ? ", and once the items are imported the editor deletes "
                                             "it from every list of items"
                                           : ""));
        for (uint32_t i = 0; i < s.lines.count; i++)
            DCL_PUSH(scratch, *notices, s.lines.items[i]);
        return;
    }
    dcl_buffer list = {0};
    for (uint32_t i = 0; i < s.lines.count; i++)
        dcl_buffer_add(
            scratch, &list,
            dcl_text_of(dcl_call_format(workspace, "  %s\n", s.lines.items[i]->message)));
    dcl_call_fail(workspace, DCL_REFUSED,
                  "nothing was renamed, because dclint cannot change `%s` in these places:\n%.*s%s"
                  "To rename it all the same, use `dclint rename --force`.",
                  old_name, (int)list.count, list.items, advice_for(&s, kind));
}
