#include "workspace/changes/planning.h"

#include "workspace/changes/joined.h"
#include "workspace/project/levels.h"

dcl_text *dcl_planning_texts(const dcl_planning *p)
{
    dcl_text *texts = DCL_NEW(p->scratch, dcl_text, p->members->count + 1);
    for (uint32_t i = 0; i < p->members->count; i++) {
        const dcl_file *file = &p->members->items[i].file;
        const dcl_document *document =
            dcl_linter_find_document(p->project->loaded.linter, file->path);
        texts[i] = document ? dcl_document_source(document)->content : file->content;
    }
    return texts;
}

dcl_planning dcl_planning_begin(dcl_project *project)
{
    dcl_planning p = {.project = project,
                      .scratch = project->workspace->scratch,
                      .members = &project->loaded.members.files};
    p.before = dcl_planning_texts(&p);
    /* Pending text belongs to a document that the change may replace. */
    for (uint32_t i = 0; i < p.members->count; i++)
        if (p.before[i].bytes != p.members->items[i].file.content.bytes)
            p.before[i] = dcl_arena_copy(p.scratch, p.before[i]);
    return p;
}

const dcl_member *dcl_planning_add_file(dcl_planning *p, dcl_file file)
{
    uint32_t count = p->members->count;
    dcl_text *before = DCL_NEW(p->scratch, dcl_text, count + 1);
    memcpy(before, p->before, count * sizeof *before);
    before[count] = DCL_TEXT("");
    p->before = before;
    return dcl_members_add_new(p->project->workspace, &p->project->loaded.members, file);
}

/* With the standard settings in their place, excluded files would change too. */
void dcl_project_update_for_change(dcl_project *project)
{
    dcl_project_update(project);
    if (project->loaded.config->failure)
        dcl_call_fail(project->workspace, DCL_REFUSED, "%s", project->loaded.config->failure);
}

void dcl_project_update_for_new_name(dcl_project *project, const char *done)
{
    dcl_project_want_levels(project);
    dcl_project_update_for_change(project);
    const dcl_member_list *members = &project->loaded.members.files;
    for (uint32_t i = 0; i < members->count; i++) {
        const dcl_file *file = &members->items[i].file;
        if (file->failure && file->role != DCL_ROLE_SAVED)
            dcl_call_fail(project->workspace, DCL_REFUSED, "cannot read %s: %s; nothing was %s",
                          file->path, file->failure, done);
    }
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

dcl_plan *dcl_planning_plan(const dcl_planning *p, dcl_arena **home, const dcl_text *texts)
{
    dcl_arena *arena = dcl_arena_renew(p->project->workspace, home);
    change_list changes = {0};
    for (uint32_t i = 0; i < p->members->count; i++) {
        const dcl_file *file = &p->members->items[i].file;
        add_change(arena, &changes, (dcl_change){file->path, file->content, texts[i]});
    }
    for (size_t i = 0; i < p->new_file_count; i++) {
        dcl_change made = p->new_files[i];
        made.path = dcl_string_copy(arena, made.path);
        add_change(arena, &changes, made);
    }
    dcl_notice_list notices = {0};
    for (uint32_t i = 0; i < p->notices.count; i++) {
        const dcl_notice *notice = p->notices.items[i];
        dcl_notice_add(arena, &notices, notice->type,
                       &(dcl_file){.path = notice->path, .kind = notice->kind}, notice->message)
            ->line = notice->line;
    }
    dcl_plan *plan = DCL_NEW(arena, dcl_plan, 1);
    *plan =
        (dcl_plan){changes.items, changes.count, notices.items, notices.count, p->fix_count, NULL};
    return plan;
}

void dcl_planning_follow_fragments(dcl_planning *p, dcl_text *after)
{
    DCL_EACH_KIND (kind) {
        uint32_t index = dcl_joined_file(p->project, kind);
        if (index == DCL_NONE)
            continue;
        /* A new record stands below its original there, which is only the second-best place. */
        dcl_text edited = after[index], old = p->before[index];
        if (p->adds_records)
            after[index] = old;
        dcl_following outcome = dcl_joined_follow(p->project, kind, p->before, after);
        if (after[index].bytes == old.bytes)
            after[index] = edited;
        bool is_behind = p->adds_records
                             ? outcome != DCL_JOINED_FOLLOWS && dcl_text_equal(edited, old)
                             : outcome == DCL_JOINED_HAS_OWN_LINES;
        if (!is_behind)
            continue;
        const dcl_file *joined = &p->members->items[index].file;
        dcl_planning_note(p, DCL_NOTICE_LEFT, joined,
                          dcl_arena_format(p->scratch,
                                           "%s %s, so it was not joined again and is "
                                           "now behind its fragments; `dclint join` replaces it",
                                           joined->path,
                                           outcome == DCL_JOINED_WAS_STALE
                                               ? "was not up to date"
                                               : "has lines of its own"));
    }
}

const dcl_plan *dcl_planning_finish(dcl_planning *p)
{
    dcl_project *project = p->project;
    dcl_project_drop_outcome(project);
    dcl_project_drop_plan(project);
    const dcl_text *edited = dcl_planning_texts(p);
    dcl_text *after = dcl_planning_texts(p);
    dcl_planning_follow_fragments(p, after);
    for (uint32_t i = 0; i < p->members->count; i++)
        if (after[i].bytes != edited[i].bytes)
            dcl_project_require(project,
                                dcl_project_set_document(project, &p->members->items[i], after[i]));
    return dcl_planning_plan(p, &project->loaded.plan_arena, after);
}
