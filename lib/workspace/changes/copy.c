/* Copying a record, and telling the designer what was made and what was left. */
#include "dclint/copy.h"
#include "workspace/changes/notes.h"

static const char *describe_twins(dcl_workspace *workspace, const size_t *twins)
{
    const char *list = "";
    DCL_EACH_KIND (kind)
        if (twins[kind] > 0)
            list = dcl_call_format(workspace, "%s, %s%zu line%s in the %s database", list,
                                   *list ? "" : "with ", twins[kind], twins[kind] == 1 ? "" : "s",
                                   dcl_kind_describe(kind)->noun);
    return list;
}

/* The mentions of one record: its copy's name, and then all others of that kind. */
static const dcl_mention *next_of_kind(const dcl_result *result, size_t *index, dcl_kind kind)
{
    const dcl_mention *mention = dcl_result_mention(result, ++*index);
    return mention && mention->kind == kind ? mention : NULL;
}

static void note_made(dcl_planning *p, const dcl_result *result, size_t *index)
{
    dcl_project *project = p->project;
    const dcl_mention *made = dcl_result_mention(result, *index), *mention = NULL;
    size_t twins[DCL_KIND_COUNT] = {0};
    while ((mention = next_of_kind(result, index, made->kind)))
        twins[dcl_document_source(mention->location.document)->kind] +=
            dcl_text_equal(mention->name, made->name);
    const dcl_source *source = dcl_document_source(made->location.document);
    const dcl_member *member = dcl_project_member_at(project, made->location);
    if (!member)
        member = dcl_planning_add_file(p, (dcl_file){source->name, source->kind, source->role,
                                                     .is_reported = !source->reference_only,
                                                     .is_checked = !source->reference_only});
    dcl_planning_note(p, DCL_NOTICE_MADE, &member->file,
                      dcl_arena_format(p->scratch, "%s: the new %s `%s`%s",
                                       dcl_project_place(project, made->location),
                                       dcl_kind_describe(made->kind)->noun,
                                       dcl_project_decode(project, made->name),
                                       describe_twins(project->workspace, twins)))
        ->line = dcl_location_line(made->location);
}

static void note_left(dcl_planning *p, const dcl_result *result, size_t *index)
{
    const dcl_mention *made = dcl_result_mention(result, *index), *mention = NULL;
    dcl_places left = {0};
    dcl_text old_name = DCL_TEXT("");
    while ((mention = next_of_kind(result, index, made->kind))) {
        if (dcl_text_equal(mention->name, made->name))
            continue;
        dcl_places_add_mention(p, &left, mention);
        old_name = mention->name;
    }
    dcl_places_note(p, &left,
                    dcl_arena_format(p->scratch,
                                     "%u line%s only the %s `%s`; change or repeat any that should "
                                     "hold for the copy too",
                                     (unsigned)left.lines.count,
                                     left.lines.count == 1 ? " mentions" : "s mention",
                                     dcl_kind_describe(made->kind)->noun,
                                     dcl_project_decode(p->project, old_name)));
}

static const dcl_plan *make_copy(dcl_project *project, const dcl_copy *copy)
{
    if (copy->size < offsetof(dcl_copy, baseclass) + sizeof copy->baseclass || !copy->old_name ||
        !copy->new_name)
        dcl_call_fail(project->workspace, DCL_REFUSED, "a copy needs its size and two names");
    dcl_project_update_for_new_name(project, "copied");
    dcl_copy encoded = {sizeof encoded, copy->kind, dcl_project_encode(project, copy->old_name),
                        dcl_project_encode(project, copy->new_name),
                        copy->baseclass ? dcl_project_encode(project, copy->baseclass) : NULL};
    dcl_planning p = dcl_planning_begin(project);
    p.adds_records = true;
    dcl_project_drop_outcome(project);
    dcl_result **result = dcl_call_answer(project->workspace);
    dcl_project_require(project, dcl_linter_copy(project->loaded.linter, &encoded, result));
    project->loaded.has_pending = true;

    for (size_t i = 0; dcl_result_mention(*result, i);)
        note_made(&p, *result, &i);
    for (size_t i = 0; dcl_result_mention(*result, i);)
        note_left(&p, *result, &i);
    return dcl_planning_finish(&p);
}

dcl_status dcl_project_copy(dcl_project *project, const dcl_copy *copy, const dcl_plan **plan)
{
    *plan = NULL;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *plan = make_copy(project, copy);
    return dcl_call_end(project->workspace);
}
