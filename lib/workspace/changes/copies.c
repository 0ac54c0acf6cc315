/* Copying a record, and telling the designer what was made and what was left. */
#include "dclint/copy.h"
#include "workspace/changes/joined.h"
#include "workspace/changes/renames.h"
#include "workspace/changes/step.h"
#include "workspace/project/levels.h"
#include "workspace/project/words.h"

static const char *describe_twins(dcl_workspace *workspace, const size_t *twins)
{
    const char *list = "";
    DCL_EACH_KIND (kind)
        if (twins[kind] > 0)
            list = dcl_call_format(workspace, "%s%s%zu in the %s database", list,
                                   *list ? ", " : "; lines that name it as well: ", twins[kind],
                                   dcl_kind_describe(kind)->noun);
    return list;
}

/* Tells of the record that this mention defines. Gives the index of the next such. */
static size_t note_record(dcl_step *s, const dcl_result *result, size_t index,
                          dcl_notice_list *left)
{
    dcl_project *project = s->project;
    const dcl_mention *made = dcl_result_mention(result, index++), *mention = NULL;
    size_t twins[DCL_KINDS] = {0};
    dcl_mention_lines lines = {0};
    dcl_text old_name = {0};
    for (; (mention = dcl_result_mention(result, index)) && mention->kind == made->kind; index++) {
        if (dcl_text_equal(mention->name, made->name)) {
            twins[dcl_document_source(mention->location.document)->kind]++;
        } else {
            dcl_mention_lines_add(project, &lines, mention);
            old_name = mention->name;
        }
    }
    const dcl_source *source = dcl_document_source(made->location.document);
    if (!dcl_members_by_path(&project->loaded.members, source->name))
        dcl_step_add_file(s, (dcl_file){source->name, source->kind, source->role,
                                        .is_reported = !source->reference_only,
                                        .is_checked = !source->reference_only});
    uint32_t line = dcl_location_line(made->location);
    const char *noun = dcl_kind_describe(made->kind)->noun;
    dcl_notice_add(s->scratch, &s->notices, DCL_NOTICE_MADE,
                   &(dcl_file){.path = source->name, .kind = source->kind},
                   dcl_call_format(project->workspace, "%s:%u: the new %s `%s`%s", source->name,
                                   (unsigned)line, noun, dcl_project_decode(project, made->name),
                                   describe_twins(project->workspace, twins)))
        ->line = line;
    if (lines.notices.count > 0)
        dcl_mention_lines_note(
            project, &lines,
            dcl_call_format(project->workspace,
                            "%u line%s only the %s `%s`; change or repeat any that should "
                            "hold for the copy too",
                            (unsigned)lines.notices.count,
                            lines.notices.count == 1 ? " mentions" : "s mention", noun,
                            dcl_project_decode(project, old_name)),
            left);
    return index;
}

static const dcl_plan *make_copy(dcl_project *project, const dcl_copy *copy)
{
    if (copy->size < offsetof(dcl_copy, baseclass) + sizeof copy->baseclass || !copy->old_name ||
        !copy->new_name)
        dcl_call_fail(project->workspace, DCL_REFUSED, "a copy needs its size and two names");
    dcl_project_want_levels(project);
    dcl_project_update_for_change(project);
    dcl_project_require_every_text(project, "copied");
    dcl_copy encoded = {sizeof encoded, copy->kind, dcl_project_encode(project, copy->old_name),
                        dcl_project_encode(project, copy->new_name),
                        copy->baseclass ? dcl_project_encode(project, copy->baseclass) : NULL};
    dcl_step s = dcl_step_begin(project);
    dcl_project_drop_outcome(project);
    dcl_result **result = dcl_call_answer(project->workspace);
    dcl_project_require(project, dcl_linter_copy(project->loaded.linter, &encoded, result));
    project->loaded.has_pending = true;

    dcl_notice_list left = {0};
    for (size_t i = 0; dcl_result_mention(*result, i);)
        i = note_record(&s, *result, i, &left);
    for (uint32_t i = 0; i < left.count; i++)
        DCL_PUSH(s.scratch, s.notices, left.items[i]);
    return dcl_step_finish(&s);
}

dcl_status dcl_project_copy(dcl_project *project, const dcl_copy *copy, const dcl_plan **plan)
{
    *plan = NULL;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *plan = make_copy(project, copy);
    return dcl_call_end(project->workspace);
}
