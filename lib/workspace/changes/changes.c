/* Fixes, renames and joins: each is one step, which adds to a project's pending changes. */
#include "dclint/changes.h"
#include "workspace/changes/choice.h"
#include "workspace/changes/joined.h"
#include "workspace/changes/renames.h"
#include "workspace/files/layout.h"
#include "workspace/project/levels.h"

typedef struct {
    dcl_project *project;
    dcl_arena *scratch;
    const dcl_member_list *members;
    dcl_text *before; /* what each member held when the step began */
    dcl_notice_list notices;
    size_t fix_count;
} step;

static dcl_text text_in_linter(const dcl_project *project, const char *path, dcl_text otherwise)
{
    const dcl_document *document = dcl_linter_find_document(project->loaded.linter, path);
    return document ? dcl_document_source(document)->content : otherwise;
}

static dcl_text *texts_now(const step *s)
{
    dcl_text *texts = DCL_NEW(s->scratch, dcl_text, s->members->count + 1);
    for (uint32_t i = 0; i < s->members->count; i++) {
        const dcl_file *file = &s->members->items[i].file;
        texts[i] = text_in_linter(s->project, file->path, file->content);
    }
    return texts;
}

/* The project must be up to date. */
static step begin(dcl_project *project)
{
    step s = {.project = project,
              .scratch = project->workspace->scratch,
              .members = &project->loaded.members.files};
    s.before = texts_now(&s);
    /* Pending text belongs to a document that the step may replace. */
    for (uint32_t i = 0; i < s.members->count; i++)
        if (s.before[i].bytes != s.members->items[i].file.content.bytes)
            s.before[i] = dcl_arena_copy(s.scratch, s.before[i]);
    return s;
}

/* With the standard settings in their place, excluded files would change too. */
static void update_for_change(dcl_project *project)
{
    dcl_project_update(project);
    if (project->loaded.config->failure)
        dcl_call_fail(project->workspace, DCL_REFUSED, "%s", project->loaded.config->failure);
}

typedef DCL_VECTOR(const dcl_change *) change_list;

static void add_change(dcl_arena *arena, change_list *changes, dcl_change change)
{
    if (change.before.bytes == change.after.bytes ||
        (change.before.bytes && dcl_text_equal(change.before, change.after)))
        return;
    dcl_change *kept = DCL_NEW(arena, dcl_change, 1);
    *kept = (dcl_change){change.path, change.before, dcl_arena_copy(arena, change.after)};
    DCL_PUSH(arena, *changes, kept);
}

static dcl_plan *make_plan(const step *s, dcl_arena **home, const dcl_text *texts)
{
    dcl_arena *arena = dcl_arena_renew(s->project->workspace, home);
    change_list changes = {0};
    for (uint32_t i = 0; i < s->members->count; i++) {
        const dcl_file *file = &s->members->items[i].file;
        add_change(arena, &changes, (dcl_change){file->path, file->content, texts[i]});
    }
    DCL_EACH_KIND (kind) {
        const char *path = s->project->loaded.new_joined[kind];
        if (path)
            add_change(arena, &changes,
                       (dcl_change){.path = path,
                                    .after = text_in_linter(s->project, path, DCL_TEXT(""))});
    }
    dcl_notice_list notices = {0};
    for (uint32_t i = 0; i < s->notices.count; i++) {
        const dcl_notice *notice = s->notices.items[i];
        dcl_notice_add(arena, &notices, notice->type,
                       &(dcl_file){.path = notice->path, .kind = notice->kind}, notice->message)
            ->line = notice->line;
    }
    dcl_plan *plan = DCL_NEW(arena, dcl_plan, 1);
    *plan =
        (dcl_plan){changes.items, changes.count, notices.items, notices.count, s->fix_count, NULL};
    return plan;
}

static void follow_fragments(step *s, dcl_text *after)
{
    DCL_EACH_KIND (kind) {
        if (dcl_joined_follow(s->project, kind, s->before, after))
            continue;
        const dcl_file *joined = &s->members->items[dcl_joined_file(s->project, kind)].file;
        dcl_notice_add(
            s->scratch, &s->notices, DCL_NOTICE_LEFT, joined,
            dcl_arena_format(s->scratch,
                             "%s has lines of its own, so it was not joined again and is "
                             "now behind its fragments; `dclint join` replaces it",
                             joined->path));
    }
}

static void set_new_joined(const step *s, dcl_kind kind, const dcl_text *texts)
{
    dcl_member new = {.file = {.path = s->project->loaded.new_joined[kind], .kind = kind},
                      .only_lends = !dcl_project_is_whole(s->project)};
    dcl_project_require(
        s->project,
        dcl_project_set_document(s->project, &new, dcl_joined_text(s->project, kind, texts)));
}

/* Ends a step that has changed the linter's documents. */
static const dcl_plan *finish(step *s)
{
    dcl_project *project = s->project;
    dcl_project_drop_outcome(project);
    dcl_project_drop_plan(project);
    const dcl_text *edited = texts_now(s);
    dcl_text *after = texts_now(s);
    follow_fragments(s, after);
    for (uint32_t i = 0; i < s->members->count; i++)
        if (after[i].bytes != edited[i].bytes)
            dcl_project_require(project,
                                dcl_project_set_document(project, &s->members->items[i], after[i]));
    DCL_EACH_KIND (kind)
        if (project->loaded.new_joined[kind])
            set_new_joined(s, kind, after);
    return make_plan(s, &project->loaded.plan_arena, after);
}

static void note_renames(step *s, dcl_chooser *chosen)
{
    /* Each name costs a search of the whole design. */
    enum { MOST_NAMES = 100 };
    dcl_result **answer = dcl_call_answer(s->project->workspace);
    dcl_project_require(s->project, dcl_linter_check(s->project->loaded.linter, answer));
    const dcl_result *result = *answer;
    size_t names = 0;
    const dcl_finding *finding = NULL;
    for (size_t i = 0; (finding = dcl_result_finding(result, i)); i++)
        if (finding->fix && finding->renamed_kind && dcl_chooser_wants(chosen, finding) &&
            names++ < MOST_NAMES)
            dcl_renames_note_fix(s->project, finding, &s->notices);
    if (names > MOST_NAMES)
        dcl_notice_add(
            s->scratch, &s->notices, DCL_NOTICE_LEFT, NULL,
            dcl_arena_format(s->scratch,
                             "scripts were searched for only the first %d names that changed",
                             MOST_NAMES));
}

static void note_left_out(step *s)
{
    const dcl_left_out *left_out = dcl_linter_left_out(s->project->loaded.linter);
    for (size_t i = 0; i < left_out->count; i++) {
        const dcl_error *fix = left_out->fixes[i];
        const dcl_source *source = dcl_document_source(fix->location.document);
        dcl_notice_add(s->scratch, &s->notices, DCL_NOTICE_LEFT_OUT,
                       &(dcl_file){.path = source->name, .kind = source->kind},
                       dcl_arena_format(s->scratch, "%s:%u: %s", source->name,
                                        (unsigned)dcl_location_line(fix->location),
                                        dcl_project_decode(s->project, dcl_text_of(fix->message))));
    }
}

static const dcl_plan *fix_all(dcl_project *project, const dcl_fix_choice *choice)
{
    update_for_change(project);
    dcl_chooser chosen = dcl_chooser_make(project, choice);
    step s = begin(project);
    if (chosen.choice.unsafe)
        note_renames(&s, &chosen);
    dcl_project_drop_outcome(project);
    project->loaded.has_pending = true;
    dcl_project_require(project, dcl_linter_fix_some(project->loaded.linter, chosen.choice.unsafe,
                                                     dcl_chooser_wants, &chosen, &s.fix_count));
    note_left_out(&s);
    return finish(&s);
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

static void note_if_rename(step *s, const dcl_finding *const *findings, size_t count,
                           const dcl_fix *fix)
{
    for (size_t i = 0; i < count; i++)
        if (findings[i]->fix && findings[i]->fix->edits == fix->edits && findings[i]->renamed_kind)
            dcl_renames_note_fix(s->project, findings[i], &s->notices);
}

/* Any other status would unload the project. */
static void require_or_refuse(dcl_project *project, dcl_status status)
{
    if (!dcl_call_succeeded(project->workspace, status))
        dcl_call_fail(project->workspace, DCL_REFUSED, "%s", dcl_project_linter_error(project));
}

static void require_harmless(dcl_project *project, const dcl_fix *fix)
{
    dcl_loaded *loaded = &project->loaded;
    const dcl_result *checked = loaded->result;
    if (!checked && !fix->safe)
        return;
    if (!checked) {
        dcl_result **answer = dcl_call_answer(project->workspace);
        require_or_refuse(project, dcl_linter_check(loaded->linter, answer));
        checked = *answer;
    }
    require_or_refuse(project, dcl_linter_try_fix(loaded->linter, checked, fix));
}

/* The edits point into the documents, so the project must not catch up with the files first. */
static step begin_with(dcl_project *project, const dcl_fix *fix)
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
    require_harmless(project, fix);
    step s = begin(project);
    s.fix_count = 1;
    if (loaded->is_checked && !fix->safe) {
        note_if_rename(&s, loaded->outcome.findings, loaded->outcome.finding_count, fix);
        note_if_rename(&s, loaded->outcome.accepted, loaded->outcome.accepted_count, fix);
    }
    return s;
}

static const dcl_plan *apply(dcl_project *project, const dcl_fix *fix)
{
    step s = begin_with(project, fix);
    /* It has been judged, which a claim to be safe would repeat. */
    require_or_refuse(project,
                      dcl_linter_apply(project->loaded.linter,
                                       &(dcl_fix){fix->title, false, fix->edit_count, fix->edits}));
    project->loaded.has_pending = true;
    return finish(&s);
}

dcl_status dcl_project_apply(dcl_project *project, const dcl_fix *fix, const dcl_plan **plan)
{
    *plan = NULL;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *plan = apply(project, fix);
    return dcl_call_end(project->workspace);
}

/* The same edits, made on copies of their documents in a linter of its own. */
static dcl_text *texts_after(const step *s, const dcl_fix *fix)
{
    dcl_workspace *workspace = s->project->workspace;
    dcl_linter *trial =
        dcl_call_linter(workspace, dcl_code_page_is_utf8(s->project->loaded.code_page));
    dcl_edit *edits = DCL_NEW(s->scratch, dcl_edit, fix->edit_count + 1);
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

    dcl_text *texts = texts_now(s);
    const dcl_document *document = NULL;
    for (size_t i = 0; (document = dcl_linter_document(trial, i)); i++) {
        const dcl_source *source = dcl_document_source(document);
        const dcl_member *member = dcl_members_by_path(&s->project->loaded.members, source->name);
        if (member)
            texts[member - s->members->items] = dcl_arena_copy(s->scratch, source->content);
    }
    return texts;
}

static const dcl_plan *preview(dcl_project *project, const dcl_fix *fix)
{
    step s = begin_with(project, fix);
    dcl_text *after = texts_after(&s, fix);
    follow_fragments(&s, after);
    return make_plan(&s, &project->loaded.preview_arena, after);
}

dcl_status dcl_project_preview(dcl_project *project, const dcl_fix *fix, const dcl_plan **plan)
{
    *plan = NULL;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *plan = preview(project, fix);
    return dcl_call_end(project->workspace);
}

static const dcl_plan *plan_rename(dcl_project *project, dcl_kind kind, const char *old_name,
                                   const char *new_name)
{
    dcl_project_want_levels(project);
    dcl_loaded *loaded = &project->loaded;
    update_for_change(project);
    dcl_project_drop_plan(project);
    step s = begin(project);
    dcl_renames_plan(project, kind, old_name, new_name, &s.notices);
    dcl_plan *plan = make_plan(&s, &loaded->plan_arena, s.before);
    dcl_fix *fix = DCL_NEW(loaded->plan_arena, dcl_fix, 1);
    *fix = *dcl_result_fix(loaded->rename);
    fix->title =
        dcl_string_copy(loaded->plan_arena, dcl_project_decode(project, dcl_text_of(fix->title)));
    plan->rename = fix;
    return plan;
}

dcl_status dcl_project_rename(dcl_project *project, dcl_kind kind, const char *old_name,
                              const char *new_name, const dcl_plan **plan)
{
    *plan = NULL;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *plan = plan_rename(project, kind, old_name, new_name);
    return dcl_call_end(project->workspace);
}

/* The kinds to join: those whose fragments are in the design's own folder. */
static void find_joinable(dcl_project *project, bool *is_joinable)
{
    dcl_workspace *workspace = project->workspace;
    const char *folder = project->request.folder;
    bool has_any = false;
    DCL_EACH_KIND (kind) {
        is_joinable[kind] = dcl_project_is_whole(project) &&
                            dcl_layout_design(workspace, folder)->of[kind].fragment_folder;
        has_any |= is_joinable[kind];
    }
    if (!has_any)
        dcl_call_fail(workspace, DCL_REFUSED,
                      "there is nothing to join: %s has no folder of fragments, such as `classes` "
                      "with one small text file for each class",
                      folder && strcmp(folder, ".") != 0 ? folder : "this design");
    const dcl_member_list *members = &project->loaded.members.files;
    for (uint32_t i = 0; i < members->count; i++) {
        const dcl_file *file = &members->items[i].file;
        bool is_needed =
            file->role == DCL_ROLE_FRAGMENT || (file->is_joined && !file->content.bytes);
        if (is_joinable[file->kind] && is_needed && file->failure)
            dcl_call_fail(workspace, DCL_REFUSED, "cannot read %s: %s; nothing was joined",
                          file->path, file->failure);
    }
}

static const dcl_plan *join_all(dcl_project *project)
{
    dcl_workspace *workspace = project->workspace;
    dcl_loaded *loaded = &project->loaded;
    update_for_change(project);
    bool is_joinable[DCL_KINDS];
    find_joinable(project, is_joinable);
    step s = begin(project);
    dcl_joined_refuse_losses(project, is_joinable, s.before, &s.notices);
    dcl_project_drop_outcome(project);
    loaded->has_pending = true;
    DCL_EACH_KIND (kind) {
        uint32_t index = is_joinable[kind] ? dcl_joined_file(project, kind) : DCL_NONE;
        if (index != DCL_NONE) {
            dcl_text text = dcl_joined_text(project, kind, s.before);
            if (!dcl_text_equal(text, dcl_joined_body(s.before[index])))
                dcl_project_require(
                    project, dcl_project_set_document(project, &s.members->items[index], text));
        } else if (is_joinable[kind] && !loaded->new_joined[kind]) {
            const char *name = dcl_call_format(workspace, "%s.txt", dcl_kind_describe(kind)->stem);
            loaded->new_joined[kind] = dcl_string_copy(
                loaded->members.arena, dcl_path_join(workspace, project->request.folder, name));
        }
    }
    return finish(&s);
}

dcl_status dcl_project_join(dcl_project *project, const dcl_plan **plan)
{
    *plan = NULL;
    DCL_CALL(project->workspace, dcl_call_abandon(project->workspace, project));
    *plan = join_all(project);
    return dcl_call_end(project->workspace);
}
