/* Making or previewing fixes: all that are wanted, or one. */
#include "dclint/changes.h"
#include "workspace/changes/choice.h"
#include "workspace/changes/notes.h"
#include "workspace/project/levels.h"

static void note_rename(dcl_planning *p, const dcl_finding *finding)
{
    dcl_project *project = p->project;
    dcl_result **answer = dcl_call_answer(project->workspace);
    dcl_status status =
        dcl_linter_find(project->loaded.linter, finding->renamed_kind, finding->old_name, answer);
    if (dcl_call_succeeded(project->workspace, status))
        dcl_planning_note_old_name(p, *answer, dcl_project_decode(project, finding->old_name));
}

static void note_renames(dcl_planning *p, dcl_chooser *chosen)
{
    /* Each name costs a search of the whole design. */
    enum { MOST_NAMES = 100 };
    const dcl_result *result = p->project->loaded.result;
    if (!result) {
        dcl_result **answer = dcl_call_answer(p->project->workspace);
        dcl_project_require(p->project, dcl_linter_check(p->project->loaded.linter, answer));
        result = *answer;
    }
    size_t names = 0;
    const dcl_finding *finding = NULL;
    for (size_t i = 0; (finding = dcl_result_finding(result, i)); i++)
        if (finding->fix && finding->renamed_kind && dcl_chooser_wants(chosen, finding) &&
            names++ < MOST_NAMES)
            note_rename(p, finding);
    if (names > MOST_NAMES)
        dcl_planning_note(
            p, DCL_NOTICE_LEFT, NULL,
            dcl_arena_format(p->scratch,
                             "scripts were searched for only the first %d names that changed",
                             MOST_NAMES));
}

static void note_left_out(dcl_planning *p)
{
    const dcl_left_out *left_out = dcl_linter_left_out(p->project->loaded.linter);
    for (size_t i = 0; i < left_out->count; i++)
        dcl_planning_note(p, DCL_NOTICE_LEFT_OUT,
                          &dcl_project_member_at(p->project, left_out->fixes[i]->location)->file,
                          dcl_project_error_words(p->project, left_out->fixes[i]));
}

static const dcl_plan *fix_all(dcl_project *project, const dcl_fix_choice *choice)
{
    dcl_project_update_for_change(project);
    dcl_chooser chosen = dcl_chooser_make(project, choice);
    dcl_planning p = dcl_planning_begin(project);
    if (chosen.choice.unsafe)
        note_renames(&p, &chosen);
    dcl_project_drop_outcome(project);
    project->loaded.has_pending = true;
    dcl_project_require(project, dcl_linter_fix_some(project->loaded.linter, chosen.choice.unsafe,
                                                     dcl_chooser_wants, &chosen, &p.fix_count));
    note_left_out(&p);
    return dcl_planning_finish(&p);
}

dcl_status dcl_project_fix(dcl_project *project, const dcl_fix_choice *choice,
                           const dcl_plan **plan)
{
    *plan = NULL;
    /* Only such a fix can rename. */
    if (choice && choice->unsafe)
        dcl_project_want_levels(project);
    const dcl_outcome *outcome = NULL;
    dcl_status status = dcl_project_load(project, &outcome);
    if (status == DCL_OK && dcl_chooser_needs_check(project))
        status = dcl_project_check(project, &outcome);
    if (status != DCL_OK)
        return status;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *plan = fix_all(project, choice);
    return dcl_call_end(project->workspace);
}

static void note_if_rename(dcl_planning *p, const dcl_finding *const *findings, size_t count,
                           const dcl_fix *fix)
{
    for (size_t i = 0; i < count; i++)
        if (findings[i]->fix && findings[i]->fix->edits == fix->edits && findings[i]->renamed_kind)
            note_rename(p, findings[i]);
}

/* Any other status would unload the project. */
static void require_or_refuse(dcl_project *project, dcl_status status)
{
    if (!dcl_call_succeeded(project->workspace, status))
        dcl_call_fail(project->workspace, DCL_REFUSED, "%s", dcl_project_linter_error(project));
}

/* The edits point into the documents, so the project must not catch up with the files first. */
static dcl_planning begin_with(dcl_project *project, const dcl_fix *fix)
{
    const dcl_loaded *loaded = &project->loaded;
    if (!loaded->linter || loaded->must_revert)
        dcl_call_fail(project->workspace, DCL_REFUSED, "the project must be loaded first");
    for (size_t i = 0; i < fix->edit_count; i++) {
        const dcl_document *document = fix->edits[i].location.document;
        const dcl_source *source = dcl_document_source(document);
        if (source->role == DCL_ROLE_SAVED ||
            dcl_linter_find_document(loaded->linter, source->name) != document)
            dcl_call_fail(project->workspace, DCL_REFUSED, "%s is not a text of this project",
                          source->name);
    }
    if (loaded->result)
        require_or_refuse(project, dcl_linter_try_fix(loaded->linter, loaded->result, fix));
    dcl_planning p = dcl_planning_begin(project);
    p.fix_count = 1;
    if (loaded->is_checked && !fix->safe) {
        note_if_rename(&p, loaded->outcome.findings, loaded->outcome.finding_count, fix);
        note_if_rename(&p, loaded->outcome.accepted, loaded->outcome.accepted_count, fix);
    }
    return p;
}

static const dcl_plan *apply(dcl_project *project, const dcl_fix *fix)
{
    dcl_planning p = begin_with(project, fix);
    /* It has been judged, which a claim to be safe would repeat. */
    require_or_refuse(project,
                      dcl_linter_apply(project->loaded.linter,
                                       &(dcl_fix){fix->title, false, fix->edit_count, fix->edits}));
    project->loaded.has_pending = true;
    return dcl_planning_finish(&p);
}

dcl_status dcl_project_apply(dcl_project *project, const dcl_fix *fix, const dcl_plan **plan)
{
    *plan = NULL;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *plan = apply(project, fix);
    return dcl_call_end(project->workspace);
}

/* The same edits, made on copies of their documents in a linter of its own. */
static dcl_text *texts_after(const dcl_planning *p, const dcl_fix *fix)
{
    dcl_workspace *workspace = p->project->workspace;
    dcl_linter *trial =
        dcl_call_linter(workspace, dcl_code_page_is_utf8(p->project->loaded.code_page));
    dcl_edit *edits = DCL_NEW(p->scratch, dcl_edit, fix->edit_count + 1);
    for (size_t i = 0; i < fix->edit_count; i++) {
        dcl_source source = *dcl_document_source(fix->edits[i].location.document);
        source.borrowed = true;
        if (!dcl_linter_find_document(trial, source.name))
            dcl_call_succeeded(workspace, dcl_linter_set_document(trial, &source));
        edits[i] = fix->edits[i];
        edits[i].location.document = dcl_linter_find_document(trial, source.name);
    }
    if (!dcl_call_succeeded(workspace, dcl_linter_apply(trial, &(dcl_fix){fix->title, false,
                                                                          fix->edit_count, edits})))
        dcl_call_fail(workspace, DCL_REFUSED, "%s", dcl_linter_error(trial)->message);

    dcl_text *texts = dcl_planning_texts(p);
    const dcl_document *document = NULL;
    for (size_t i = 0; (document = dcl_linter_document(trial, i)); i++) {
        const dcl_source *source = dcl_document_source(document);
        const dcl_member *member = dcl_members_by_path(&p->project->loaded.members, source->name);
        if (member)
            texts[member - p->members->items] = dcl_arena_copy(p->scratch, source->content);
    }
    return texts;
}

static const dcl_plan *preview(dcl_project *project, const dcl_fix *fix)
{
    dcl_planning p = begin_with(project, fix);
    dcl_text *after = texts_after(&p, fix);
    dcl_planning_follow_fragments(&p, after);
    return dcl_planning_plan(&p, &project->loaded.preview_arena, after);
}

dcl_status dcl_project_preview(dcl_project *project, const dcl_fix *fix, const dcl_plan **plan)
{
    *plan = NULL;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *plan = preview(project, fix);
    return dcl_call_end(project->workspace);
}
