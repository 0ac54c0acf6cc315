#include "workspace/changes/renames.h"

#include "workspace/changes/saved_uses.h"
#include "workspace/project/words.h"

static void note(dcl_project *project, dcl_notice_list *notices, const dcl_file *about,
                 const char *message)
{
    dcl_notice_add(project->workspace->scratch, notices, DCL_NOTICE_LEFT, about, message);
}

static void note_mentions(dcl_project *project, const dcl_result *result, const char *old_name,
                          dcl_notice_list *notices)
{
    dcl_workspace *workspace = project->workspace;
    dcl_notice_list lines = {0};
    dcl_table listed = {0};
    const dcl_mention *mention = NULL;
    for (size_t i = 0; (mention = dcl_result_mention(result, i)); i++) {
        if (mention->type != DCL_MENTION_SCRIPT)
            continue;
        const dcl_source *source = dcl_document_source(mention->location.document);
        const char *place = source->role == DCL_ROLE_SAVED
                                ? dcl_saved_use_words(project, mention)
                                : dcl_call_format(workspace, "%s:%u", source->name,
                                                  (unsigned)dcl_location_line(mention->location));
        if (dcl_table_add(workspace->scratch, &listed, dcl_text_of(place), 0) == DCL_NONE)
            dcl_notice_add(workspace->scratch, &lines, DCL_NOTICE_MENTION,
                           &(dcl_file){.path = source->name, .kind = source->kind},
                           dcl_call_format(workspace, "%s: %s", place,
                                           dcl_project_line_text(project, mention->location)))
                ->line = source->role == DCL_ROLE_SAVED ? 0 : dcl_location_line(mention->location);
    }
    if (lines.count == 1)
        note(project, notices, NULL,
             dcl_call_format(workspace,
                             "1 line still mentions `%s`; change it yourself if it means this name",
                             old_name));
    else if (lines.count > 1)
        note(project, notices, NULL,
             dcl_call_format(
                 workspace,
                 "%u lines still mention `%s`; change those yourself that mean this name",
                 (unsigned)lines.count, old_name));
    for (uint32_t i = 0; i < lines.count; i++)
        DCL_PUSH(workspace->scratch, *notices, lines.items[i]);
}

/* A text that cannot be read may refer to the name, and would be left pointing at nothing. */
static void require_every_text(dcl_project *project)
{
    const dcl_member_list *members = &project->loaded.members.files;
    for (uint32_t i = 0; i < members->count; i++) {
        const dcl_file *file = &members->items[i].file;
        if (file->failure && file->role != DCL_ROLE_SAVED)
            dcl_call_fail(project->workspace, DCL_REFUSED,
                          "cannot read %s: %s; nothing was renamed", file->path, file->failure);
    }
}

void dcl_renames_plan(dcl_project *project, dcl_kind kind, const char *old_name,
                      const char *new_name, dcl_notice_list *notices)
{
    dcl_loaded *loaded = &project->loaded;
    require_every_text(project);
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
