#include "workspace/project/project.h"

#include "dclint/changes.h"
#include "dclint/saved.h"
#include "workspace/project/levels.h"
#include "workspace/settings/recording.h"

const char *dcl_project_folder(const dcl_project *project)
{
    return project->request.folder;
}

const char *dcl_project_home(const dcl_project *project)
{
    return project->request.home;
}

bool dcl_project_is_whole(const dcl_project *project)
{
    return project->request.scope == DCL_SCOPE_DESIGN;
}

void dcl_project_drop_outcome(dcl_project *project)
{
    dcl_loaded *loaded = &project->loaded;
    dcl_result_free(loaded->result);
    dcl_arena_free(loaded->outcome_arena);
    loaded->result = NULL;
    loaded->outcome_arena = NULL;
    loaded->is_checked = false;
}

void dcl_project_drop_plan(dcl_project *project)
{
    dcl_loaded *loaded = &project->loaded;
    dcl_result_free(loaded->rename);
    dcl_arena_free(loaded->plan_arena);
    dcl_arena_free(loaded->preview_arena);
    loaded->rename = NULL;
    loaded->plan_arena = loaded->preview_arena = NULL;
}

void dcl_project_unload(dcl_project *project)
{
    dcl_loaded *loaded = &project->loaded;
    dcl_project_drop_outcome(project);
    dcl_project_drop_plan(project);
    dcl_linter_free(loaded->linter);
    for (uint32_t i = 0; i < loaded->members.files.count; i++)
        dcl_arena_free(loaded->members.files.items[i].content_arena);
    dcl_arena_free(loaded->members.arena);
    *loaded = (dcl_loaded){0};
}

dcl_status dcl_call_abandon(dcl_workspace *workspace, dcl_project *project)
{
    dcl_status status = dcl_call_end(workspace);
    if (project)
        dcl_recording_obstruct(workspace, "not everything could be checked");
    if (status == DCL_REFUSED || status == DCL_UNREADABLE)
        return status;
    dcl_view_forget(workspace);
    if (project)
        dcl_project_unload(project);
    return status;
}

void dcl_project_revert(dcl_project *project)
{
    /* The outcome stays valid until the next call that gives a status. */
    project->loaded.must_revert = project->loaded.has_pending;
}

/* Ends all that rests on the files as they were. */
static void unsettle(dcl_project *project)
{
    dcl_loaded *loaded = &project->loaded;
    dcl_project_drop_outcome(project);
    dcl_project_drop_plan(project);
    for (uint32_t i = 0; i < loaded->members.files.count && loaded->has_pending; i++) {
        const char *path = loaded->members.files.items[i].file.path;
        const dcl_document *document = dcl_linter_find_document(loaded->linter, path);
        if (document && !dcl_document_source(document)->borrowed)
            dcl_linter_remove_document(loaded->linter, path);
    }
    loaded->members.files.count = loaded->members.listed_count;
    loaded->is_settled = loaded->has_pending = loaded->must_revert = false;
}

static void forget_content(dcl_project *project, dcl_member *member)
{
    if (member->content_arena)
        dcl_linter_remove_document(project->loaded.linter, member->file.path);
    dcl_arena_free(member->content_arena);
    member->content_arena = NULL;
}

static void list_members(dcl_project *project)
{
    dcl_loaded *loaded = &project->loaded;
    dcl_members *held = &loaded->members;
    dcl_members listed = dcl_members_list(project->workspace, &project->request, loaded->config);
    if (held->arena && dcl_members_equal(held, &listed)) {
        for (uint32_t i = 0; i < held->files.count; i++)
            held->files.items[i].entry =
                i < listed.files.count
                    ? listed.files.items[i].entry
                    : dcl_view_entry(project->workspace, held->files.items[i].file.path);
        return;
    }
    unsettle(project);
    for (uint32_t i = 0; i < held->files.count; i++) {
        dcl_member *old = &held->files.items[i];
        dcl_member *same = dcl_members_by_key(&listed, old->key);
        if (same && dcl_member_equal(same, old)) {
            same->file.content = old->file.content;
            same->file.failure = old->file.failure;
            same->content_arena = old->content_arena;
            same->stamp = old->stamp;
        } else {
            forget_content(project, old);
        }
    }
    dcl_arena_free(held->arena);
    dcl_arena_keep(listed.arena);
    *held = listed;
}

static void read_if_changed(dcl_project *project, dcl_member *member)
{
    dcl_workspace *workspace = project->workspace;
    dcl_file *file = &member->file;
    dcl_stamp stamp = dcl_view_stamp(workspace, member->entry);
    /* A file that was locked a moment ago may be free now, and look no different. */
    if (member->content_arena && file->content.bytes && dcl_stamp_equal(stamp, member->stamp))
        return;
    dcl_arena *arena = dcl_arena_new(&workspace->heap);
    dcl_text content;
    const char *failure = dcl_view_read(workspace, member->entry, arena, &content);
    member->stamp = stamp;
    bool is_same = failure ? dcl_string_equal(failure, file->failure)
                           : file->content.bytes && dcl_text_equal(content, file->content);
    if (member->content_arena && is_same) {
        dcl_arena_free(arena);
        return;
    }
    unsettle(project);
    forget_content(project, member);
    dcl_arena_keep(arena);
    member->content_arena = arena;
    file->content = content;
    file->failure = dcl_string_copy(arena, failure);
}

dcl_status dcl_project_set_document(dcl_project *project, const dcl_member *member, dcl_text text)
{
    return dcl_linter_set_document(
        project->loaded.linter, &(dcl_source){.size = sizeof(dcl_source),
                                              .name = member->file.path,
                                              .content = text,
                                              .kind = member->file.kind,
                                              .role = member->file.role,
                                              .reference_only = member->only_lends,
                                              .borrowed = text.bytes == member->file.content.bytes,
                                              .stands_in = member->stands_in});
}

static void hand_to_linter(dcl_project *project, dcl_member *member)
{
    dcl_file *file = &member->file;
    dcl_linter *linter = project->loaded.linter;
    if (file->failure || dcl_linter_find_document(linter, file->path))
        return;
    if (!dcl_call_succeeded(project->workspace,
                            dcl_project_set_document(project, member, file->content)))
        file->failure = dcl_string_copy(member->content_arena, dcl_linter_error(linter)->message);
}

static void settle(dcl_project *project)
{
    dcl_loaded *loaded = &project->loaded;
    dcl_member_list *members = &loaded->members.files;
    bool has_text[DCL_KIND_COUNT] = {0}, lacks_text[DCL_KIND_COUNT] = {0},
         lacks_saved[DCL_KIND_COUNT] = {0};
    for (uint32_t i = 0; i < members->count; i++) {
        const dcl_file *file = &members->items[i].file;
        hand_to_linter(project, &members->items[i]);
        bool is_text = file->role != DCL_ROLE_SAVED;
        has_text[file->kind] |= is_text;
        if (file->failure && !file->is_joined)
            (is_text ? lacks_text : lacks_saved)[file->kind] = true;
    }
    for (uint32_t i = 0; i < members->count; i++) {
        dcl_file *file = &members->items[i].file;
        bool is_text = file->role != DCL_ROLE_SAVED;
        /* With one fragment missing, the rest would make the names in it look unknown. */
        bool is_left_out = is_text && lacks_text[file->kind];
        if (is_left_out)
            dcl_linter_remove_document(loaded->linter, file->path);
        file->is_checked = !members->items[i].only_lends && !file->failure && !is_left_out &&
                           (is_text || file->kind != DCL_KIND_NONE);
    }
    DCL_EACH_KIND (kind)
        dcl_linter_set_unreadable(loaded->linter, kind,
                                  has_text[kind] ? lacks_text[kind] : lacks_saved[kind]);
    dcl_project_settle_levels(project);
    loaded->is_settled = true;
}

static size_t encode_character(void *code_page, dcl_text character, char *out)
{
    bool is_whole = true;
    size_t length = dcl_code_page_convert(code_page, true, character, out, &is_whole).length;
    return is_whole ? length : 0;
}

static void follow_settings(dcl_project *project)
{
    dcl_workspace *workspace = project->workspace;
    dcl_loaded *loaded = &project->loaded;
    const dcl_config *config = dcl_config_for(workspace, project->request.settings_folder);
    if (config == loaded->config && config->revision == loaded->config_revision)
        return;
    dcl_project_unload(project);
    loaded->config = config;
    loaded->config_revision = config->revision;
    loaded->code_page = dcl_config_code_page(workspace, config);
    loaded->linter = dcl_call_new_linter(workspace, dcl_code_page_is_utf8(loaded->code_page));
    dcl_linter_set_encoder(loaded->linter, encode_character, loaded->code_page);
    dcl_config_apply(workspace, config, loaded->linter);
}

void dcl_project_update(dcl_project *project)
{
    const dcl_view *view = &project->workspace->view;
    dcl_loaded *loaded = &project->loaded;
    follow_settings(project);
    if (loaded->must_revert)
        unsettle(project);
    if (loaded->view_revision != view->revision) {
        list_members(project);
        for (uint32_t i = 0; i < loaded->members.listed_count; i++)
            read_if_changed(project, &loaded->members.files.items[i]);
    } else {
        for (uint32_t i = loaded->touches_seen; i < view->touched.count; i++) {
            dcl_member *member = dcl_members_by_key(&loaded->members, view->touched.items[i]);
            if (member)
                read_if_changed(project, member);
        }
    }
    loaded->view_revision = view->revision;
    loaded->touches_seen = view->touched.count;
    if (!loaded->is_settled)
        settle(project);
}

static dcl_status find_member(dcl_project *project, const char *path, const dcl_member **member)
{
    dcl_workspace *workspace = project->workspace;
    DCL_CALL(workspace, dcl_call_abandon(workspace, NULL));
    *member = dcl_members_by_key(&project->loaded.members, dcl_view_entry(workspace, path)->key);
    return dcl_call_end(workspace);
}

const dcl_file *dcl_project_file(dcl_project *project, const char *path)
{
    const dcl_member *member = dcl_members_by_path(&project->loaded.members, path);
    if (!member)
        find_member(project, path, &member);
    return member ? &member->file : NULL;
}

const dcl_member *dcl_project_member_at(const dcl_project *project, dcl_location place)
{
    return dcl_members_by_path(&project->loaded.members, dcl_document_source(place.document)->name);
}

void dcl_project_require(dcl_project *project, dcl_status status)
{
    if (!dcl_call_succeeded(project->workspace, status))
        dcl_call_fail(project->workspace, status, "%s", dcl_project_linter_error(project));
}

dcl_notice *dcl_notice_add(dcl_arena *arena, dcl_notice_list *notices, dcl_notice_type type,
                           const dcl_file *about, const char *message)
{
    dcl_notice *notice = DCL_NEW(arena, dcl_notice, 1);
    *notice =
        (dcl_notice){.type = type,
                     .is_failure = type == DCL_NOTICE_SETTINGS || type == DCL_NOTICE_BASELINE ||
                                   type == DCL_NOTICE_UNREADABLE || type == DCL_NOTICE_LIMIT,
                     .message = dcl_string_copy(arena, message),
                     .path = about ? dcl_string_copy(arena, about->path) : NULL,
                     .kind = about ? about->kind : DCL_KIND_NONE};
    DCL_PUSH(arena, *notices, notice);
    return notice;
}
