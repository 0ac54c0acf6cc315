#include "lsp/design.h"

#include "lsp/uri.h"

design *design_new(const buffer *open, bool is_alone, dcl_unit unit)
{
    design *loaded = allocate(sizeof *loaded);
    *loaded = (design){.alone = is_alone ? open : NULL, .unit = unit, .utf8.name = "UTF-8"};
    if (open->where.folder) {
        loaded->folder = copy_string(open->where.folder);
        loaded->folder_uri = copy_string(open->folder_uri);
    }
    return loaded;
}

static void forget_findings(design *loaded)
{
    dcl_result_free(loaded->result);
    free(loaded->check_failure);
    loaded->result = NULL;
    loaded->check_failure = NULL;
    loaded->findings.count = 0;
}

static void unload(design *loaded, design_file *held)
{
    forget_findings(loaded);
    dcl_linter_remove_document(loaded->current.opened.linter, held->file.path);
    free(held->file.content.bytes);
    free(held->file.failure);
    free(held->decoded);
    text_map_free(&held->map);
    held->file.content = (file_content){0};
    held->file.failure = held->decoded = NULL;
    held->is_lossy = held->is_excused = false;
}

static void drop_unlisted_files(design *loaded)
{
    size_t kept = 0;
    for (size_t i = 0; i < loaded->files.count; i++) {
        design_file *held = loaded->files.items[i];
        if (held->is_listed) {
            held->is_listed = false;
            loaded->files.items[kept++] = held;
        } else {
            unload(loaded, held);
            free(held->file.path);
            free(held);
        }
    }
    loaded->files.count = kept;
}

void design_free(design *loaded)
{
    drop_unlisted_files(loaded);
    forget_findings(loaded);
    settings_free(&loaded->current);
    encoding_close(&loaded->utf8);
    free(loaded->files.items);
    free(loaded->findings.items);
    free(loaded->folder);
    free(loaded->folder_uri);
    free(loaded);
}

/* Where the file with this path is, or would go. */
static size_t index_of(const design *loaded, const char *path)
{
    size_t low = 0, high = loaded->files.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(loaded->files.items[middle]->file.path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static design_file *list_file(design *loaded, const char *path, dcl_kind kind, dcl_role role)
{
    size_t at = index_of(loaded, path);
    if (at == loaded->files.count || strcmp(loaded->files.items[at]->file.path, path) != 0) {
        design_file *added = allocate(sizeof *added);
        *added = (design_file){.file.path = copy_string(path), .is_stale = true};
        APPEND(loaded->files, added);
        memmove(loaded->files.items + at + 1, loaded->files.items + at,
                (loaded->files.count - 1 - at) * sizeof(design_file *));
        loaded->files.items[at] = added;
    }
    design_file *held = loaded->files.items[at];
    held->file.kind = kind;
    held->file.role = role;
    held->open = NULL;
    held->is_listed = true;
    loaded->has_fragments[kind] |= role == DCL_ROLE_FRAGMENT;
    return held;
}

static bool is_stood_for(const design *loaded, dcl_kind kind)
{
    return loaded->alone && loaded->alone->where.kind == kind;
}

static void list_disk(design *loaded)
{
    design_files found = {0};
    if (loaded->folder)
        locate_design(loaded->folder, &found);
    EACH_KIND (kind) {
        const database_files *files = &found.of[kind];
        loaded->has_fragments[kind] = false;
        if (files->saved)
            list_file(loaded, files->saved, kind, DCL_ROLE_SAVED);
        if (is_stood_for(loaded, kind)) {
            loaded->displaces = files->text || files->fragments.count > 0;
            continue;
        }
        if (files->text)
            list_file(loaded, files->text, kind, DCL_ROLE_TEXT);
        for (size_t i = 0; i < files->fragments.count; i++)
            list_file(loaded, files->fragments.items[i], kind, DCL_ROLE_FRAGMENT);
    }
    design_files_free(&found);
}

static void list_buffer(design *loaded, const buffer *open)
{
    bool is_sibling = open->is_in_place && open->where.kind &&
                      same_string(open->where.folder, loaded->folder) &&
                      !is_stood_for(loaded, open->where.kind);
    if (!is_sibling && open != loaded->alone)
        return;
    /* On Windows an editor may spell a name in another case than the disk does. */
    for (size_t i = 0; i < loaded->files.count; i++) {
        design_file *held = loaded->files.items[i];
        if (held->is_listed && equal_any_case(held->file.path, open->path)) {
            held->open = open;
            return;
        }
    }
    list_file(loaded, open->path, open->where.kind, open->where.role)->open = open;
}

static encoding *page_of(design *loaded, const design_file *held)
{
    bool shows_mark = held->open && starts_with(content_text(held->open->text), UTF8_MARK);
    return held->stored.is_utf8 || shows_mark ? &loaded->utf8 : &loaded->current.opened.page;
}

/* The linter gets the bytes that saving would write, so that it finds what the command will. */
static void encode_buffer(design *loaded, design_file *held)
{
    dcl_text text = content_text(held->open->text);
    char *encoded = NULL;
    bool is_whole = true;
    if (count_leading_ascii(text) < text.length)
        text.bytes = encoded =
            encoding_encode(page_of(loaded, held), text, &text.length, &is_whole);
    size_t mark = strlen(held->stored.mark);
    held->file.content = (file_content){allocate(mark + text.length), mark + text.length};
    memcpy(held->file.content.bytes, held->stored.mark, mark);
    memcpy(held->file.content.bytes + mark, text.bytes, text.length);
    held->is_lossy = !is_whole;
    free(encoded);
}

static void learn_storage(design *loaded, design_file *held)
{
    file_content on_disk = {0};
    if (loaded->folder)
        file_read(held->file.path, &on_disk);
    held->stored =
        storage_of(content_text(on_disk), held->open->text.bytes, &loaded->current.opened.page);
    free(on_disk.bytes);
}

static void refresh_file(design *loaded, design_file *held)
{
    project *opened = &loaded->current.opened;
    entry_status status = loaded->folder ? system_status(held->file.path) : (entry_status){0};
    uint64_t revision = held->open ? held->open->revision : 0;
    bool is_disk_new = held->is_stale || !same_status(status, held->on_disk);
    if (!is_disk_new && revision == held->revision)
        return;

    unload(loaded, held);
    if (held->open && (is_disk_new || held->revision == 0))
        learn_storage(loaded, held);
    if (held->open)
        encode_buffer(loaded, held);
    held->file.is_reported = held->open && (!loaded->alone || held->open == loaded->alone) &&
                             !config_excludes(&opened->settings, held->file.path);
    held->file.stands_in = loaded->displaces && held->open == loaded->alone;
    held->on_disk = status;
    held->revision = revision;
    held->is_stale = false;
    project_load(opened, &held->file);
}

const dcl_document *design_document(const design *loaded, const design_file *file)
{
    return dcl_linter_find_document(loaded->current.opened.linter, file->file.path);
}

/* With one fragment missing, the rest would make the names in it look unknown. */
static void leave_out_broken_databases(design *loaded)
{
    memset(loaded->broken_fragment, 0, sizeof loaded->broken_fragment);
    for (size_t i = 0; i < loaded->files.count; i++) {
        const design_file *held = loaded->files.items[i];
        if (held->file.role == DCL_ROLE_FRAGMENT && held->file.failure)
            loaded->broken_fragment[held->file.kind] = held;
    }
    for (size_t i = 0; i < loaded->files.count; i++) {
        design_file *held = loaded->files.items[i];
        if (loaded->broken_fragment[held->file.kind] && held->file.role != DCL_ROLE_SAVED)
            dcl_linter_remove_document(loaded->current.opened.linter, held->file.path);
        else if (!held->file.failure && !design_document(loaded, held))
            project_load(&loaded->current.opened, &held->file);
    }
}

void design_refresh(design *loaded, const options *chosen, const buffer_list *buffers)
{
    if (settings_refresh(&loaded->current, chosen, loaded->folder))
        drop_unlisted_files(loaded);
    if (settings_refresh_baseline(&loaded->current, chosen))
        forget_findings(loaded);
    list_disk(loaded);
    for (size_t i = 0; i < buffers->count; i++)
        list_buffer(loaded, buffers->items[i]);
    drop_unlisted_files(loaded);
    for (size_t i = 0; i < loaded->files.count; i++)
        refresh_file(loaded, loaded->files.items[i]);
    if (!loaded->result)
        leave_out_broken_databases(loaded);
}

bool design_check(design *loaded)
{
    if (loaded->result || loaded->check_failure)
        return false;
    if (dcl_linter_check(loaded->current.opened.linter, &loaded->result) != DCL_OK) {
        capture_complaints(&loaded->check_failure);
        project_complain(&loaded->current.opened);
        capture_complaints(NULL);
        return true;
    }
    baseline *accepted = &loaded->current.accepted;
    baseline_rewind(accepted);
    const dcl_finding *finding = NULL;
    for (size_t i = 0; (finding = dcl_result_finding(loaded->result, i)); i++) {
        const char *path = dcl_document_source(finding->location.document)->name;
        if (!accepted->files ||
            !baseline_take(accepted, path, finding->rule->id, finding->fingerprint))
            APPEND(loaded->findings, finding);
    }
    return true;
}

void design_restore(design *loaded)
{
    forget_findings(loaded);
    for (size_t i = 0; i < loaded->files.count; i++) {
        design_file *held = loaded->files.items[i];
        const dcl_document *document = design_document(loaded, held);
        if (document && !dcl_document_source(document)->borrowed)
            project_load(&loaded->current.opened, &held->file);
    }
}

void design_doubt(design *loaded, const char *name)
{
    for (size_t i = 0; i < loaded->files.count; i++)
        if (equal_any_case(path_name(loaded->files.items[i]->file.path), name))
            loaded->files.items[i]->is_stale = true;
    const char *accepted = loaded->current.accepted.path;
    if (accepted && equal_any_case(path_name(accepted), name))
        loaded->current.baseline_status = (entry_status){.type = ENTRY_OTHER};
}

design_file *design_file_of(const design *loaded, const buffer *open)
{
    for (size_t i = 0; i < loaded->files.count; i++)
        if (loaded->files.items[i]->open == open)
            return loaded->files.items[i];
    return NULL;
}

design_file *design_file_at(const design *loaded, const dcl_document *document)
{
    return loaded->files.items[index_of(loaded, dcl_document_source(document)->name)];
}

text_map *design_map(design *loaded, design_file *file)
{
    text_map *map = &file->map;
    if (map->page)
        return map;
    dcl_text bytes = content_text(file->file.content);
    if (!file->open)
        file->stored = storage_of(bytes, "", &loaded->current.opened.page);
    size_t hidden = strlen(file->stored.mark);
    *map = (text_map){
        .bytes = bytes, .hidden = hidden, .page = page_of(loaded, file), .unit = loaded->unit};
    if (file->open)
        map->utf8 = content_text(file->open->text);
    else
        map->utf8.bytes = file->decoded = encoding_decode(
            map->page, (dcl_text){bytes.bytes + hidden, bytes.length - hidden}, &map->utf8.length);
    return map;
}

char *design_uri(const design *loaded, const design_file *file)
{
    if (file->open)
        return copy_string(file->open->uri);
    const char *name = file->file.path + strlen(loaded->folder);
    return uri_join(loaded->folder_uri, name + system_is_separator(name[0]));
}

json_t *design_location(design *loaded, dcl_location where)
{
    design_file *file = design_file_at(loaded, where.document);
    char *uri = design_uri(loaded, file);
    json_t *json = json_pack("{ssso}", "uri", uri, "range",
                             text_map_range(design_map(loaded, file), where.span));
    free(uri);
    return json;
}

json_t *design_string(design *loaded, dcl_text bytes)
{
    return encoding_json(&loaded->current.opened.page, bytes);
}
