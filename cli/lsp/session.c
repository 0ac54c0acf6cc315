/* Taking note of what the editor says. catch_up.c acts on it. */
#include "lsp/session.h"

#include "lsp/changes.h"
#include "lsp/uri.h"

session session_new(const options *chosen, const client *editor)
{
    dcl_workspace_options wanted = options_for_workspace(chosen);
    dcl_workspace *workspace = dcl_workspace_new(&wanted);
    if (!workspace)
        out_of_memory();
    return (session){.editor = editor, .workspace = workspace};
}

static void free_folder(open_folder *folder)
{
    free(folder->uri);
    free(folder->path);
}

void session_free(session *all)
{
    for (size_t i = 0; i < all->designs.count; i++)
        design_free(all->designs.items[i]);
    for (size_t i = 0; i < all->buffers.count; i++)
        buffer_free(all->buffers.items[i]);
    for (size_t i = 0; i < all->folders.count; i++)
        free_folder(&all->folders.items[i]);
    dcl_workspace_free(all->workspace);
    free(all->designs.items);
    free(all->buffers.items);
    free(all->folders.items);
    free(all->changed.items);
}

void session_look_at_disk(session *all, disk_look wanted)
{
    all->is_behind = true;
    if (wanted > all->wanted_look)
        all->wanted_look = wanted;
}

/* ---- Texts ---- */

/* Where the buffer with this URI is, or would go. */
static size_t index_of(const session *all, const char *uri)
{
    DCL_BISECT(at, all->buffers.count, strcmp(all->buffers.items[at]->uri, uri) < 0);
    return at;
}

buffer *session_buffer(const session *all, const json_t *uri)
{
    const char *wanted = json_string_value(uri);
    size_t at = wanted ? index_of(all, wanted) : all->buffers.count;
    bool is_open = at < all->buffers.count && strcmp(all->buffers.items[at]->uri, wanted) == 0;
    return is_open ? all->buffers.items[at] : NULL;
}

static buffer *add_buffer(session *all, const char *uri)
{
    size_t at = index_of(all, uri), after = all->buffers.count - at;
    APPEND(all->buffers, NULL);
    memmove(all->buffers.items + at + 1, all->buffers.items + at, after * sizeof(buffer *));
    return all->buffers.items[at] = buffer_new(uri);
}

void session_note_change(session *all, buffer *open)
{
    if (!open->is_changed)
        APPEND(all->changed, open);
    open->is_changed = all->is_behind = true;
}

/* Text that is laid over a .dat file, a level or dclint.json would only garble it. */
static bool may_be_database(const char *uri)
{
    return uri && !dcl_text_ends_any_case(dcl_text_of(uri), DCL_TEXT(".dat")) &&
           !dcl_text_ends_any_case(dcl_text_of(uri), DCL_TEXT(".lvl")) &&
           !dcl_text_ends_any_case(dcl_text_of(uri), DCL_TEXT(".json"));
}

void session_did_open(session *all, const json_t *params)
{
    const json_t *uri = json_at(params, "textDocument.uri");
    if (!may_be_database(json_string_value(uri)) ||
        !json_is_string(json_at(params, "textDocument.text")))
        return;
    buffer *open = session_buffer(all, uri);
    if (!open)
        open = add_buffer(all, json_string_value(uri));
    changes_replace(&open->text, json_text(json_at(params, "textDocument.text")));
    open->version = json_integer_value(json_at(params, "textDocument.version"));
    open->stored.mark = NULL;
    session_note_change(all, open);
    session_look_at_disk(all, LOOK_IF_CHEAP);
}

void session_did_change(session *all, const json_t *params)
{
    buffer *open = session_buffer(all, json_at(params, "textDocument.uri"));
    if (!open)
        return;
    changes_apply(&open->text, json_at(params, "contentChanges"), all->editor->unit);
    open->version = json_integer_value(json_at(params, "textDocument.version"));
    session_note_change(all, open);
    session_look_at_disk(all, LOOK_NOW);
}

void session_did_close(session *all, const json_t *params)
{
    buffer *closed = session_buffer(all, json_at(params, "textDocument.uri"));
    if (!closed)
        return;
    if (closed->is_changed)
        session_catch_up(all);
    size_t at = index_of(all, closed->uri), after = --all->buffers.count - at;
    memmove(all->buffers.items + at, all->buffers.items + at + 1, after * sizeof(buffer *));
    for (size_t i = 0; i < all->designs.count; i++)
        design_detach(all->designs.items[i], closed);
    if (!closed->home)
        client_publish(all->editor, closed->uri, NULL, json_array());
    design_hold(&closed->home, NULL);
    design_hold(&closed->alone, NULL);
    buffer_lift(closed, all->workspace);
    buffer_free(closed);
    all->is_behind = true;
}

/* ---- The disk ---- */

/* A change may be too quick to show in a file's time. */
static void mark_file_changed(session *all, const json_t *uri)
{
    char *path = json_is_string(uri) ? uri_to_path(json_string_value(uri)) : NULL;
    if (path)
        dcl_workspace_refresh(all->workspace, path);
    free(path);
}

/* A file that comes or goes can change what an open text is, and a save how it is stored. */
static void mark_buffers_changed(session *all)
{
    for (size_t i = 0; i < all->buffers.count; i++) {
        all->buffers.items[i]->stored.mark = NULL;
        session_note_change(all, all->buffers.items[i]);
    }
    session_look_at_disk(all, LOOK_NOW);
}

void session_did_save(session *all, const json_t *params)
{
    mark_file_changed(all, json_at(params, "textDocument.uri"));
    mark_buffers_changed(all);
}

void session_did_change_watched_files(session *all, const json_t *params)
{
    const json_t *changes = json_at(params, "changes");
    for (size_t i = 0; i < json_array_size(changes); i++)
        mark_file_changed(all, json_at(json_array_get(changes, i), "uri"));
    mark_buffers_changed(all);
}

/* ---- Folders ---- */

/* Without a slash at its end. It is the caller's to free. */
static char *folder_uri_of(const json_t *uri)
{
    const char *spelt = json_is_string(uri) ? json_string_value(uri) : "";
    return copy_bytes(spelt,
                      strlen(spelt) - dcl_text_ends_any_case(dcl_text_of(spelt), DCL_TEXT("/")));
}

static void add_folder(session *all, const json_t *uri)
{
    open_folder folder = {.uri = folder_uri_of(uri)};
    folder.path = uri_to_path(folder.uri);
    if (folder.path)
        APPEND(all->folders, folder);
    else
        free_folder(&folder);
}

static void add_folders(session *all, const json_t *folders)
{
    for (size_t i = 0; i < json_array_size(folders); i++)
        add_folder(all, json_at(json_array_get(folders, i), "uri"));
}

void session_note_folders(session *all, const json_t *params)
{
    add_folders(all, json_at(params, "workspaceFolders"));
    if (all->folders.count == 0)
        add_folder(all, json_at(params, "rootUri"));
}

static void remove_folder(session *all, const json_t *uri)
{
    char *wanted = folder_uri_of(uri);
    for (size_t i = all->folders.count; i-- > 0;) {
        open_folder *folder = &all->folders.items[i];
        if (strcmp(folder->uri, wanted) != 0)
            continue;
        design_hold(&folder->home, NULL);
        free_folder(folder);
        *folder = all->folders.items[--all->folders.count];
    }
    free(wanted);
}

void session_did_change_folders(session *all, const json_t *params)
{
    const json_t *removed = json_at(params, "event.removed");
    for (size_t i = 0; i < json_array_size(removed); i++)
        remove_folder(all, json_at(json_array_get(removed, i), "uri"));
    add_folders(all, json_at(params, "event.added"));
    session_look_at_disk(all, LOOK_NOW);
}
