/* Bringing the workspace, and then the editor, up to date with what a session has noted. */
#include "lsp/diagnostics.h"
#include "lsp/session.h"

static design *design_for(session *all, const char *path, dcl_scope scope)
{
    dcl_project *project = NULL;
    if (dcl_workspace_add(all->workspace, path, scope, &project) != DCL_OK || !project)
        return NULL;
    for (size_t i = 0; i < all->designs.count; i++)
        if (all->designs.items[i]->project == project)
            return all->designs.items[i];
    design *added = design_new(all->editor, all->workspace, project);
    APPEND(all->designs, added);
    return added;
}

/* A look costs time for each file, so for a large design it is cheap only once a second. */
static bool is_look_due(const session *all)
{
    enum { FEW_FILES = 64 };
    if (all->wanted_look != LOOK_IF_CHEAP)
        return all->wanted_look == LOOK_NOW;
    size_t files = 0;
    for (size_t i = 0; i < all->designs.count; i++)
        files += all->designs.items[i]->files.count;
    return files <= FEW_FILES || time(NULL) != all->last_look;
}

static void look_at_disk(session *all)
{
    dcl_workspace_refresh(all->workspace, NULL);
    for (size_t i = 0; i < all->buffers.count; i++)
        if (buffer_has_wrong_code_page(all->buffers.items[i], all->workspace))
            session_note_change(all, all->buffers.items[i]);
    for (size_t i = 0; i < all->folders.count; i++) {
        open_folder *folder = &all->folders.items[i];
        design_hold(&folder->home, design_for(all, folder->path, DCL_SCOPE_EDITED));
        if (folder->home)
            design_learn_spelling(folder->home, folder->uri, folder->path);
    }
    all->last_look = time(NULL);
}

static void find_homes(session *all)
{
    for (size_t i = 0; i < all->changed.count; i++) {
        buffer *open = all->changed.items[i];
        if (buffer_lay(open, all->workspace) != DCL_OK)
            message_show(all->editor->output, MESSAGE_ERROR, "dclint: %s",
                         dcl_workspace_error(all->workspace));
    }
    for (size_t i = 0; i < all->changed.count; i++) {
        buffer *open = all->changed.items[i];
        dcl_scope scope = open->is_file ? DCL_SCOPE_EDITED : DCL_SCOPE_TEXT;
        design_hold(&open->home, design_for(all, open->path, scope));
    }
}

/* In its design a joined file lacks the findings that its fragments have, so it is checked alone.
 */
static void check_joined_files(session *all)
{
    for (size_t i = 0; i < all->changed.count; i++) {
        buffer *open = all->changed.items[i];
        const design_file *held = open->home ? design_file_of(open->home, open) : NULL;
        bool is_joined = held && held->file->is_joined;
        design_hold(&open->alone, is_joined ? design_for(all, open->path, DCL_SCOPE_ALONE) : NULL);
        if (open->alone)
            design_update(open->alone, &all->buffers);
    }
}

static void drop_unused_designs(session *all)
{
    size_t kept = 0;
    for (size_t i = 0; i < all->designs.count; i++) {
        design *loaded = all->designs.items[i];
        if (loaded->users > 0) {
            all->designs.items[kept++] = loaded;
        } else {
            design_withdraw(loaded);
            design_free(loaded);
        }
    }
    all->designs.count = kept;
}

static void attach_changed_buffers(session *all)
{
    for (size_t i = 0; i < all->changed.count; i++) {
        buffer *open = all->changed.items[i];
        for (size_t j = 0; j < all->designs.count; j++)
            design_attach(all->designs.items[j], open);
        if (!open->home || !design_file_of(open->home, open))
            client_publish(all->editor, open->uri, &open->version, json_array());
        open->is_changed = false;
    }
    all->changed.count = 0;
}

void session_catch_up(session *all)
{
    if (!all->is_behind)
        return;
    if (is_look_due(all))
        look_at_disk(all);
    find_homes(all);
    for (size_t i = 0; i < all->designs.count; i++)
        if (all->designs.items[i]->users > 0)
            design_update(all->designs.items[i], &all->buffers);
    check_joined_files(all);
    drop_unused_designs(all);
    attach_changed_buffers(all);
    for (size_t i = 0; i < all->designs.count; i++)
        diagnostics_pass_on_touches(all->designs.items[i]);
    for (size_t i = 0; i < all->designs.count; i++)
        diagnostics_publish(all->designs.items[i]);
    all->is_behind = false;
    all->wanted_look = LOOK_NOT_NEEDED;
}
