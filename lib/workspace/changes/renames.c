#include "workspace/changes/renames.h"

#include "workspace/changes/saved_uses.h"
#include "workspace/project/words.h"

static void note(dcl_project *project, dcl_notice_list *notices, const dcl_file *about,
                 const char *message)
{
    dcl_notice_add(project->workspace->scratch, notices, DCL_NOTICE_LEFT, about, message);
}

void dcl_mention_lines_add(dcl_project *project, dcl_mention_lines *lines,
                           const dcl_mention *mention)
{
    dcl_workspace *workspace = project->workspace;
    const dcl_source *source = dcl_document_source(mention->location.document);
    uint32_t line = source->role == DCL_ROLE_SAVED ? 0 : dcl_location_line(mention->location);
    const char *place = line ? dcl_call_format(workspace, "%s:%u", source->name, (unsigned)line)
                             : dcl_saved_use_words(project, mention);
    if (dcl_table_add(workspace->scratch, &lines->listed, dcl_text_of(place), 0) != DCL_NONE)
        return;
    /* A name in a saved file has no line around it. */
    if (line || mention->type == DCL_MENTION_SCRIPT)
        place = dcl_call_format(workspace, "%s: %s", place,
                                dcl_project_line_text(project, mention->location));
    dcl_notice_add(workspace->scratch, &lines->notices, DCL_NOTICE_MENTION,
                   &(dcl_file){.path = source->name, .kind = source->kind}, place)
        ->line = line;
}

void dcl_mention_lines_note(dcl_project *project, const dcl_mention_lines *lines,
                            const char *heading, dcl_notice_list *notices)
{
    if (lines->notices.count > 0)
        note(project, notices, NULL, heading);
    for (uint32_t i = 0; i < lines->notices.count; i++)
        DCL_PUSH(project->workspace->scratch, *notices, lines->notices.items[i]);
}

static void note_mentions(dcl_project *project, const dcl_result *result, const char *old_name,
                          dcl_notice_list *notices)
{
    dcl_workspace *workspace = project->workspace;
    dcl_mention_lines lines = {0};
    const dcl_mention *mention = NULL;
    for (size_t i = 0; (mention = dcl_result_mention(result, i)); i++)
        if (mention->type == DCL_MENTION_SCRIPT)
            dcl_mention_lines_add(project, &lines, mention);
    const char *heading =
        lines.notices.count == 1
            ? dcl_call_format(
                  workspace, "1 line still mentions `%s`; change it yourself if it means this name",
                  old_name)
            : dcl_call_format(
                  workspace,
                  "%u lines still mention `%s`; change those yourself that mean this name",
                  (unsigned)lines.notices.count, old_name);
    dcl_mention_lines_note(project, &lines, heading, notices);
}

void dcl_project_require_every_text(dcl_project *project, const char *done)
{
    const dcl_member_list *members = &project->loaded.members.files;
    for (uint32_t i = 0; i < members->count; i++) {
        const dcl_file *file = &members->items[i].file;
        if (file->failure && file->role != DCL_ROLE_SAVED)
            dcl_call_fail(project->workspace, DCL_REFUSED, "cannot read %s: %s; nothing was %s",
                          file->path, file->failure, done);
    }
}

void dcl_renames_plan(dcl_project *project, dcl_kind kind, const char *old_name,
                      const char *new_name, dcl_notice_list *notices)
{
    dcl_loaded *loaded = &project->loaded;
    dcl_project_require_every_text(project, "renamed");
    dcl_text old = dcl_text_of(dcl_project_encode(project, old_name));
    dcl_text new = dcl_text_of(dcl_project_encode(project, new_name));
    dcl_project_require(project,
                        dcl_linter_rename(loaded->linter, kind, old, new, &loaded->rename));
    const dcl_finding *warning = NULL;
    for (size_t i = 0; (warning = dcl_result_finding(loaded->rename, i)); i++)
        note(project, notices, NULL,
             dcl_call_format(project->workspace, "%s [%s]",
                             dcl_project_decode(project, dcl_text_of(warning->message)),
                             warning->rule->id));
    dcl_saved_uses_refuse(project, kind, old_name, notices);
    note_mentions(project, loaded->rename, old_name, notices);
}

void dcl_renames_note_fix(dcl_project *project, const dcl_finding *finding,
                          dcl_notice_list *notices)
{
    dcl_result **answer = dcl_call_answer(project->workspace);
    dcl_status status =
        dcl_linter_find(project->loaded.linter, finding->renamed_kind, finding->old_name, answer);
    if (dcl_call_succeeded(project->workspace, status))
        note_mentions(project, *answer, dcl_project_decode(project, finding->old_name), notices);
}
