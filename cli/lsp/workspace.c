#include "lsp/workspace.h"

#include "lsp/diagnostics.h"
#include "lsp/message.h"
#include "lsp/uri.h"

void workspace_free(workspace *all)
{
    for (size_t i = 0; i < all->designs.count; i++)
        design_free(all->designs.items[i]);
    for (size_t i = 0; i < all->buffers.count; i++)
        buffer_free(all->buffers.items[i]);
    free(all->designs.items);
    free(all->buffers.items);
}

buffer *workspace_buffer(const workspace *all, const json_t *uri)
{
    for (size_t i = 0; i < all->buffers.count; i++)
        if (same_string(json_string_value(uri), all->buffers.items[i]->uri))
            return all->buffers.items[i];
    return NULL;
}

static design *find_design(const workspace *all, const buffer *open, bool is_alone)
{
    for (size_t i = 0; i < all->designs.count && open->where.kind; i++) {
        design *loaded = all->designs.items[i];
        if (loaded->alone == (is_alone ? open : NULL) &&
            same_string(loaded->folder, open->where.folder))
            return loaded;
    }
    return NULL;
}

design *workspace_design(const workspace *all, const buffer *open)
{
    return find_design(all, open, !open->is_in_place);
}

static design *need_design(workspace *all, const buffer *open, bool is_alone)
{
    design *loaded = find_design(all, open, is_alone);
    if (!loaded) {
        loaded = design_new(open, is_alone, all->unit);
        APPEND(all->designs, loaded);
    }
    if (!loaded->is_needed)
        design_refresh(loaded, all->chosen, &all->buffers);
    loaded->is_needed = true;
    return loaded;
}

static void need_designs_of(workspace *all, const buffer *open)
{
    const design *home = need_design(all, open, !open->is_in_place);
    /* There a joined file is only compared with its fragments, so it is checked alone as well. */
    if (open->where.role == DCL_ROLE_TEXT && home->has_fragments[open->where.kind])
        need_design(all, open, true);
}

/* Returns whether there were any. */
static bool drop_unneeded_designs(workspace *all)
{
    size_t kept = 0, count = all->designs.count;
    for (size_t i = 0; i < count; i++) {
        design *loaded = all->designs.items[i];
        if (loaded->is_needed) {
            loaded->is_needed = false;
            all->designs.items[kept++] = loaded;
        } else {
            design_free(loaded);
        }
    }
    all->designs.count = kept;
    return kept < count;
}

static void publish(const workspace *all, buffer *open)
{
    json_t *diagnostics = json_array();
    design *home = workspace_design(all, open), *alone = find_design(all, open, true);
    if (home)
        diagnostics_add_troubles(diagnostics, home, open);
    if (home && home != alone)
        diagnostics_add_findings(diagnostics, home, open);
    if (alone)
        diagnostics_add_findings(diagnostics, alone, open);
    if (!json_equal(diagnostics, open->published))
        message_notify(all->output, "textDocument/publishDiagnostics",
                       json_pack("{sssIsO}", "uri", open->uri, "version", open->version,
                                 "diagnostics", diagnostics));
    json_decref(open->published);
    open->published = diagnostics;
}

void workspace_refresh(workspace *all)
{
    for (size_t i = 0; i < all->buffers.count; i++)
        if (all->buffers.items[i]->where.kind)
            need_designs_of(all, all->buffers.items[i]);
    bool has_news = drop_unneeded_designs(all);
    for (size_t i = 0; i < all->designs.count; i++) {
        if (design_check(all->designs.items[i])) {
            diagnostics_show_skipped_files(all->designs.items[i], all->output);
            has_news = true;
        }
    }
    for (size_t i = 0; i < all->buffers.count; i++)
        if (has_news || !all->buffers.items[i]->published)
            publish(all, all->buffers.items[i]);
}

static void owe_diagnostics(buffer *open)
{
    json_decref(open->published);
    open->published = NULL;
}

static void note_new_text(workspace *all, buffer *open, const json_t *params)
{
    open->version = json_integer_value(json_at(params, "textDocument.version"));
    open->revision = ++all->revisions;
    /* Typing can change what a file is only where its first line decides that. */
    if (!open->is_in_place)
        buffer_locate(open);
    owe_diagnostics(open);
}

void workspace_did_open(workspace *all, const json_t *params)
{
    const json_t *uri = json_at(params, "textDocument.uri");
    if (!json_is_string(uri) || !json_is_string(json_at(params, "textDocument.text")))
        return;
    buffer *open = workspace_buffer(all, uri);
    if (!open) {
        open = buffer_new(json_string_value(uri));
        APPEND(all->buffers, open);
    }
    buffer_change(open, json_at(params, "textDocument"), all->unit);
    note_new_text(all, open, params);
}

void workspace_did_change(workspace *all, const json_t *params)
{
    buffer *open = workspace_buffer(all, json_at(params, "textDocument.uri"));
    if (!open)
        return;
    const json_t *changes = json_at(params, "contentChanges");
    for (size_t i = 0; i < json_array_size(changes); i++)
        buffer_change(open, json_array_get(changes, i), all->unit);
    note_new_text(all, open, params);
}

static void doubt_file(workspace *all, const json_t *uri)
{
    char *path = json_is_string(uri) ? uri_to_path(json_string_value(uri)) : NULL;
    for (size_t i = 0; path && i < all->designs.count; i++)
        design_doubt(all->designs.items[i], path_name(path));
    free(path);
}

/* A file that appears can turn the folder it is in into one of fragments. */
static void locate_again(workspace *all)
{
    for (size_t i = 0; i < all->buffers.count; i++) {
        if (!all->buffers.items[i]->is_in_place)
            buffer_locate(all->buffers.items[i]);
        owe_diagnostics(all->buffers.items[i]);
    }
}

void workspace_did_save(workspace *all, const json_t *params)
{
    doubt_file(all, json_at(params, "textDocument.uri"));
    locate_again(all);
}

void workspace_did_change_watched_files(workspace *all, const json_t *params)
{
    const json_t *changes = json_at(params, "changes");
    for (size_t i = 0; i < json_array_size(changes); i++)
        doubt_file(all, json_at(json_array_get(changes, i), "uri"));
    locate_again(all);
}

void workspace_did_close(workspace *all, const json_t *params)
{
    buffer *closed = workspace_buffer(all, json_at(params, "textDocument.uri"));
    if (!closed)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < all->buffers.count; i++)
        if (all->buffers.items[i] != closed)
            all->buffers.items[kept++] = all->buffers.items[i];
    all->buffers.count = kept;
    message_notify(all->output, "textDocument/publishDiagnostics",
                   json_pack("{sss[]}", "uri", closed->uri, "diagnostics"));
    /* The designs must let go of the buffer before it goes. */
    workspace_refresh(all);
    buffer_free(closed);
}
