#include "lsp/design.h"

#include <dclint/levels.h>

#include "lsp/uri.h"

design *design_new(const client *editor, dcl_workspace *workspace, dcl_project *project)
{
    design *loaded = allocate(sizeof *loaded);
    *loaded = (design){
        .editor = editor, .workspace = workspace, .project = project, .utf8.name = "UTF-8"};
    return loaded;
}

static void forget_map(design_file *held)
{
    text_map_free(&held->map);
    free(held->bytes);
    free(held->decoded);
    held->bytes = held->decoded = NULL;
}

static void free_file(design_file *held)
{
    forget_map(held);
    json_decref(held->published);
    free(held->findings.items);
    free(held->path);
    free(held->uri);
    free(held);
}

void design_free(design *loaded)
{
    for (size_t i = 0; i < loaded->files.count; i++)
        free_file(loaded->files.items[i]);
    dcl_project_unload(loaded->project);
    dcl_code_page_close(&loaded->code_page);
    dcl_code_page_close(&loaded->utf8);
    json_decref(loaded->shown_notices);
    free(loaded->files.items);
    free(loaded->touched.items);
    free(loaded->failure);
    free(loaded->code_page_name);
    free(loaded->known_uri);
    free(loaded->known_path);
    free(loaded);
}

void design_hold(design **held, design *wanted)
{
    if (*held)
        (*held)->users--;
    *held = wanted;
    if (wanted)
        wanted->users++;
}

void design_learn_spelling(design *loaded, const char *uri, const char *path)
{
    if (loaded->known_uri)
        return;
    loaded->known_uri = copy_string(uri);
    loaded->known_path = copy_string(path);
}

/* ---- What the editor has been told ---- */

void design_touch(design *loaded, design_file *held)
{
    if (!held->is_touched)
        APPEND(loaded->touched, held);
    held->is_touched = true;
}

void design_publish(design *loaded, design_file *held, json_t *diagnostics)
{
    bool is_news = held->published ? !json_equal(diagnostics, held->published)
                                   : json_array_size(diagnostics) > 0;
    if (is_news || held->is_owed)
        client_publish(loaded->editor, design_uri(loaded, held),
                       held->open ? &held->open->version : NULL, json_incref(diagnostics));
    json_decref(held->published);
    held->published = diagnostics;
    held->is_owed = false;
}

static void withdraw(design *loaded, design_file *held)
{
    if (held->published)
        design_publish(loaded, held, json_array());
}

void design_withdraw(design *loaded)
{
    for (size_t i = 0; i < loaded->files.count; i++)
        withdraw(loaded, loaded->files.items[i]);
}

/* ---- Files ---- */

static int path_order(const void *path, const void *held)
{
    return strcmp(path, (*(design_file *const *)held)->path);
}

static int file_order(const void *a, const void *b)
{
    return path_order((*(design_file *const *)a)->path, b);
}

static design_file *search(const design *loaded, size_t count, const char *path)
{
    design_file **found =
        count ? bsearch(path, loaded->files.items, count, sizeof(design_file *), path_order) : NULL;
    return found ? *found : NULL;
}

design_file *design_file_named(const design *loaded, const char *path)
{
    return search(loaded, loaded->files.count, path);
}

design_file *design_file_of(const design *loaded, const buffer *open)
{
    const dcl_file *file = loaded->failure ? NULL : dcl_project_file(loaded->project, open->path);
    return file ? design_file_named(loaded, file->path) : NULL;
}

design_file *design_file_at(const design *loaded, const dcl_document *document)
{
    return design_file_named(loaded, dcl_document_source(document)->name);
}

void design_attach(design *loaded, const buffer *open)
{
    design_file *held = design_file_of(loaded, open);
    if (!held || !open->home)
        return;
    design_learn_spelling(loaded, open->uri, held->path);
    if (!same_string(held->uri, open->uri)) {
        withdraw(loaded, held);
        free(held->uri);
        held->uri = copy_string(open->uri);
    }
    held->open = open;
    held->is_owed = open->home == loaded;
    forget_map(held);
    design_touch(loaded, held);
}

void design_detach(design *loaded, const buffer *open)
{
    for (size_t i = 0; i < loaded->files.count; i++) {
        design_file *held = loaded->files.items[i];
        if (held->open != open)
            continue;
        held->open = NULL;
        held->is_owed = open->home == loaded;
        forget_map(held);
        design_touch(loaded, held);
    }
}

/* Returns whether any of the outcome's files is new. */
static bool list_files(design *loaded)
{
    size_t known = loaded->files.count;
    for (size_t i = 0; i < known; i++)
        loaded->files.items[i]->file = NULL;
    for (size_t i = 0; i < loaded->outcome->file_count; i++) {
        const dcl_file *file = loaded->outcome->files[i];
        design_file *held = search(loaded, known, file->path);
        if (!held) {
            held = allocate(sizeof *held);
            *held = (design_file){.path = copy_string(file->path)};
            APPEND(loaded->files, held);
        }
        held->file = file;
        held->findings.count = 0;
        if (held->bytes && !dcl_text_equal(held->map.bytes, file->content))
            forget_map(held);
    }
    if (loaded->files.count > known)
        qsort(loaded->files.items, loaded->files.count, sizeof(design_file *), file_order);
    return loaded->files.count > known;
}

/* The files that stay are all touched. */
static void drop_lost_files(design *loaded)
{
    size_t kept = 0;
    loaded->touched.count = 0;
    for (size_t i = 0; i < loaded->files.count; i++) {
        design_file *held = loaded->files.items[i];
        held->is_touched = false;
        if (held->file) {
            loaded->files.items[kept++] = held;
            design_touch(loaded, held);
        } else {
            withdraw(loaded, held);
            free_file(held);
        }
    }
    loaded->files.count = kept;
}

static void follow_code_page(design *loaded)
{
    const char *name = loaded->outcome->encoding;
    if (!name || same_string(name, loaded->code_page_name))
        return;
    for (size_t i = 0; i < loaded->files.count; i++)
        forget_map(loaded->files.items[i]);
    dcl_code_page_close(&loaded->code_page);
    free(loaded->code_page_name);
    loaded->code_page_name = copy_string(name);
    loaded->code_page = (encoding){.name = loaded->code_page_name};
}

void design_update(design *loaded, const buffer_list *buffers)
{
    static const dcl_outcome nothing = {.revision = UINT64_MAX};
    bool is_first = !loaded->outcome;
    free(loaded->failure);
    loaded->failure = NULL;
    if (dcl_project_check(loaded->project, &loaded->outcome) != DCL_OK) {
        loaded->outcome = &nothing;
        loaded->failure = copy_string(dcl_workspace_error(loaded->workspace));
    }
    if (!is_first && loaded->outcome->revision == loaded->revision)
        return;

    loaded->has_new_notices = true;
    loaded->revision = loaded->outcome->revision;
    follow_code_page(loaded);
    bool has_new_files = list_files(loaded);
    drop_lost_files(loaded);
    for (size_t i = 0; i < loaded->outcome->finding_count; i++) {
        const dcl_finding *finding = loaded->outcome->findings[i];
        design_file *held = design_file_at(loaded, finding->location.document);
        APPEND(held->findings, finding);
    }
    for (size_t i = 0; has_new_files && i < buffers->count; i++)
        design_attach(loaded, buffers->items[i]);
}

/* ---- Places ---- */

text_map *design_map(design *loaded, design_file *held)
{
    text_map *map = &held->map;
    if (held->bytes)
        return map;
    dcl_text content = held->file->content;
    held->bytes = copy_bytes(content.length ? content.bytes : "", content.length);
    content.bytes = held->bytes;
    storage stored = held->open ? held->open->stored : storage_of(content, "", &loaded->code_page);
    bool is_utf8 = held->open ? buffer_is_saved_as_utf8(held->open) : stored.is_utf8;
    size_t hidden = dcl_text_starts(content, dcl_text_of(stored.mark)) ? strlen(stored.mark) : 0;
    *map = (text_map){.bytes = content,
                      .utf8 = {content.bytes + hidden, content.length - hidden},
                      .hidden = hidden,
                      .code_page = is_utf8 ? &loaded->utf8 : &loaded->code_page,
                      .unit = loaded->editor->unit};
    if (held->open)
        map->utf8 = content_text(held->open->text);
    else if (!dcl_text_is_ascii(map->utf8))
        map->utf8.bytes = held->decoded =
            encoding_decode(map->code_page, map->utf8, &map->utf8.length);
    return map;
}

const char *design_uri(const design *loaded, design_file *held)
{
    if (!held->uri)
        held->uri = loaded->known_uri
                        ? uri_beside(loaded->known_uri, loaded->known_path, held->path)
                        : uri_beside("", "", held->path);
    return held->uri;
}

json_t *design_range(design *loaded, dcl_location where)
{
    const dcl_level_reference *in_level = dcl_location_level_reference(where);
    if (in_level) {
        json_t *start =
            json_pack("{sIsi}", "line", (json_int_t)in_level->site->line - 1, "character", 0);
        return json_pack("{sOso}", "start", start, "end", start);
    }
    design_file *held = design_file_at(loaded, where.document);
    return held->file->role == DCL_ROLE_SAVED
               ? range_at_top()
               : text_map_range(design_map(loaded, held), where.span);
}

json_t *design_location(design *loaded, dcl_location where)
{
    return json_pack("{ssso}", "uri", design_uri(loaded, design_file_at(loaded, where.document)),
                     "range", design_range(loaded, where));
}

json_t *design_string(design *loaded, dcl_text bytes)
{
    return text_json(&loaded->code_page, bytes);
}
