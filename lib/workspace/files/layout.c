#include "workspace/files/layout.h"

#include "base/level_name.h"

/* The texts in a folder that is named after a database. */
typedef struct dcl_pieces {
    dcl_kind kind;
    dcl_folder_entries texts;
    bool may_be_fragments;
    bool are_all_whole; /* several have a header, and none has records without one */
} pieces;

dcl_kind dcl_kind_named(const char *name)
{
    DCL_EACH_KIND (kind) {
        const dcl_kind_info *info = dcl_kind_describe(kind);
        if (dcl_text_among(dcl_text_of(name),
                           (const char *const[]){info->id, info->noun, info->stem, NULL}, true))
            return kind;
    }
    return DCL_KIND_NONE;
}

static dcl_kind kind_with_stem(const char *name, const char *extension)
{
    dcl_text text = dcl_text_of(name);
    DCL_EACH_KIND (kind) {
        dcl_text stem = dcl_text_of(dcl_kind_describe(kind)->stem);
        if (dcl_text_starts_any_case(text, stem) &&
            dcl_text_equal_any_case(dcl_text_from(text, stem.length), dcl_text_of(extension)))
            return kind;
    }
    return DCL_KIND_NONE;
}

static dcl_folder_entries texts_in(dcl_workspace *workspace, dcl_arena *arena, dcl_folder *folder)
{
    dcl_folder_entries all = dcl_view_list(workspace, folder), texts = {0};
    for (uint32_t i = 0; i < all.count; i++) {
        dcl_folder_entry *entry = all.items[i];
        if (entry->name[0] != '.' && dcl_path_ends(entry->name, "txt") &&
            dcl_view_type(workspace, entry) != DCL_ENTRY_FOLDER)
            DCL_PUSH(arena, texts, entry);
    }
    return texts;
}

dcl_folder_entries dcl_layout_texts(dcl_workspace *workspace, const char *folder)
{
    return texts_in(workspace, workspace->scratch, dcl_view_folder(workspace, folder));
}

/*
 * A folder of that name may also hold art and a readme, or be a design itself. Records without a
 * header settle it, even beside a copy of the joined file.
 */
static const pieces *pieces_in(dcl_workspace *workspace, dcl_folder *folder, dcl_kind kind)
{
    if (folder->pieces && folder->pieces->kind == kind)
        return folder->pieces;
    pieces *found = DCL_NEW(workspace->view.arena, pieces, 1);
    *found = (pieces){.kind = kind, .texts = texts_in(workspace, workspace->view.arena, folder)};
    size_t headers = 0;
    bool has_records = false, is_design = false;
    for (uint32_t i = 0; i < found->texts.count && !has_records; i++) {
        dcl_opening opening = dcl_view_opening(workspace, found->texts.items[i]);
        dcl_kind named = kind_with_stem(found->texts.items[i]->name, ".txt");
        has_records = opening.has_records;
        headers += opening.header != DCL_KIND_NONE;
        is_design |= opening.header && (named == kind || named == opening.header);
    }
    /* The header and every `\(BEGIN)` may be cut in two. */
    if (!has_records && headers == 0 && found->texts.count > 1) {
        dcl_opening joined =
            dcl_view_joined_opening(workspace, found->texts.items, found->texts.count);
        has_records = joined.has_records || joined.header;
    }
    found->may_be_fragments = has_records || (headers > 0 && !is_design);
    found->are_all_whole = !has_records && headers > 1 && !is_design;
    return folder->pieces = found;
}

static bool has_others(const dcl_design_files *files, dcl_kind besides_fragments_of)
{
    DCL_EACH_KIND (kind) {
        const dcl_database_files *of = &files->of[kind];
        if (of->text || of->saved || (of->fragment_folder && kind != besides_fragments_of))
            return true;
    }
    return false;
}

static const pieces *pieces_at(dcl_workspace *workspace, const dcl_folder_entry *folder,
                               dcl_kind kind)
{
    return pieces_in(workspace, dcl_view_folder(workspace, folder->path), kind);
}

/* Of two names that differ only in case, the later in byte order is the more likely standard. */
static void sort_into(dcl_workspace *workspace, dcl_design_files *files, dcl_folder_entry *entry)
{
    dcl_kind kind = DCL_KIND_NONE;
    int level = dcl_level_of_path(entry->name);
    if (level != DCL_NOT_A_LEVEL) {
        DCL_PUSH(workspace->view.arena, files->levels, entry);
        /* Many programs have a game.dat, so that alone makes no design. */
        files->has_any |= level != DCL_GAME_DAT;
    } else if ((kind = kind_with_stem(entry->name, ".txt"))) {
        files->of[kind].text = entry;
    } else if ((kind = kind_with_stem(entry->name, ".dat"))) {
        files->of[kind].saved = entry;
    } else if ((kind = kind_with_stem(entry->name, ".txt.txt"))) {
        files->of[kind].doubled = entry;
    } else if ((kind = kind_with_stem(entry->name, "")) && !files->of[kind].fragment_folder &&
               pieces_at(workspace, entry, kind)->may_be_fragments) {
        files->of[kind].fragment_folder = entry;
    }
}

const dcl_design_files *dcl_layout_design(dcl_workspace *workspace, const char *folder)
{
    dcl_folder *known = dcl_view_folder(workspace, folder);
    if (known->design)
        return known->design;
    dcl_design_files *files = DCL_NEW(workspace->view.arena, dcl_design_files, 1);
    dcl_folder_entries entries = dcl_view_list(workspace, known);
    for (uint32_t i = 0; i < entries.count; i++)
        sort_into(workspace, files, entries.items[i]);
    DCL_EACH_KIND (kind) {
        dcl_database_files *of = &files->of[kind];
        const pieces *found =
            of->fragment_folder ? pieces_at(workspace, of->fragment_folder, kind) : NULL;
        if (found && found->are_all_whole && !has_others(files, kind))
            of->fragment_folder = NULL;
        else if (found)
            of->fragments = found->texts;
        files->has_any |= of->text || of->saved || of->doubled || of->fragment_folder;
    }
    return known->design = files;
}

/* NULL unless the folder is named after a database, and holds some of one. */
static const pieces *pieces_by_name(dcl_workspace *workspace, const char *path)
{
    dcl_folder *folder = dcl_view_folder(workspace, path);
    dcl_kind kind = kind_with_stem(dcl_path_name(workspace, path), "");
    if (!kind)
        kind = kind_with_stem(dcl_path_name(workspace, folder->real), "");
    const pieces *found = kind ? pieces_in(workspace, folder, kind) : NULL;
    return found && found->may_be_fragments ? found : NULL;
}

static bool has_design_around(dcl_workspace *workspace, const char *folder, dcl_kind kind)
{
    return has_others(dcl_layout_design(workspace, dcl_path_parent(workspace, folder)), kind);
}

static bool is_collection(dcl_workspace *workspace, const char *folder, const pieces *found)
{
    return found && found->are_all_whole && !has_design_around(workspace, folder, found->kind);
}

dcl_kind dcl_layout_fragment_kind(dcl_workspace *workspace, const char *folder)
{
    const pieces *found = pieces_by_name(workspace, folder);
    return found && !is_collection(workspace, folder, found) ? found->kind : DCL_KIND_NONE;
}

dcl_place dcl_layout_place(dcl_workspace *workspace, const char *path)
{
    const char *name = dcl_path_name(workspace, path), *folder = dcl_path_folder(workspace, path);
    if (dcl_level_of_path(name) != DCL_NOT_A_LEVEL)
        return (dcl_place){DCL_KIND_NONE, DCL_ROLE_SAVED, folder, true};
    bool is_saved = dcl_path_ends(name, ".dat");
    dcl_kind kind = kind_with_stem(name, is_saved ? ".dat" : ".txt");
    dcl_place by_name = {kind, is_saved ? DCL_ROLE_SAVED : DCL_ROLE_TEXT, folder, kind != 0};
    const pieces *found = dcl_path_ends(name, "txt") ? pieces_by_name(workspace, folder) : NULL;
    if (!found)
        return by_name;

    dcl_folder_entry *entry = dcl_view_entry(workspace, path);
    if (kind && (kind != found->kind || dcl_view_opening(workspace, entry).header))
        return by_name;
    /* With no design around, a header marks a whole database, but in the first of the fragments. */
    bool is_whole = !has_design_around(workspace, folder, found->kind) &&
                    dcl_view_opening(workspace, entry).header &&
                    (found->are_all_whole || entry != found->texts.items[0]);
    return (dcl_place){found->kind, is_whole ? DCL_ROLE_TEXT : DCL_ROLE_FRAGMENT,
                       dcl_path_parent(workspace, folder), !is_whole};
}

typedef struct {
    dcl_workspace *workspace;
    const dcl_folder *root;
    dcl_table visited;
    dcl_path_list queue;
} walk;

/* Links can lead in circles, or back up to everything beside the root. */
static void visit_later(walk *w, const char *path)
{
    dcl_arena *scratch = w->workspace->scratch;
    const char *key = dcl_view_folder(w->workspace, path)->key;
    if (!dcl_path_below(key, w->root->key) &&
        dcl_table_add(scratch, &w->visited, dcl_text_of(key), 0) == DCL_NONE)
        DCL_PUSH(scratch, w->queue, path);
}

static void visit(walk *w, const char *folder, dcl_search *found)
{
    dcl_workspace *workspace = w->workspace;
    const dcl_design_files *files = dcl_layout_design(workspace, folder);
    if (files->has_any)
        DCL_PUSH(workspace->scratch, found->designs, folder);
    const pieces *texts = pieces_by_name(workspace, folder);
    for (uint32_t i = 0; is_collection(workspace, folder, texts) && i < texts->texts.count; i++)
        if (dcl_view_opening(workspace, texts->texts.items[i]).header)
            DCL_PUSH(workspace->scratch, found->databases,
                     dcl_path_join(workspace, folder, texts->texts.items[i]->name));

    dcl_folder_entries entries = dcl_view_list(workspace, dcl_view_folder(workspace, folder));
    for (uint32_t i = 0; i < entries.count; i++) {
        dcl_folder_entry *entry = entries.items[i];
        if (entry->name[0] != '.' && !files->of[kind_with_stem(entry->name, "")].fragment_folder &&
            dcl_view_type(workspace, entry) == DCL_ENTRY_FOLDER)
            visit_later(w, dcl_path_join(workspace, folder, entry->name));
    }
}

dcl_search dcl_layout_search(dcl_workspace *workspace, const char *root)
{
    dcl_search found = {0};
    walk w = {.workspace = workspace, .root = dcl_view_folder(workspace, root)};
    visit_later(&w, root);
    for (uint32_t next = 0; next < w.queue.count; next++)
        visit(&w, w.queue.items[next], &found);
    found.folders = w.queue;
    return found;
}

/* It may name the design's own folder, with the databases in `Data` below it. */
const char *dcl_layout_chosen_design(dcl_workspace *workspace)
{
    const char *chosen = workspace->options.design;
    if (!chosen || workspace->view.chosen_design)
        return workspace->view.chosen_design;
    if (dcl_view_type(workspace, dcl_view_entry(workspace, chosen)) != DCL_ENTRY_FOLDER)
        dcl_call_fail(workspace, DCL_UNREADABLE, "--design: there is no folder %s", chosen);
    dcl_path_list designs = dcl_layout_search(workspace, chosen).designs;
    return workspace->view.chosen_design = dcl_string_copy(
               workspace->view.arena, designs.count == 1 ? designs.items[0] : chosen);
}
