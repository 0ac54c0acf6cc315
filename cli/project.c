#include "project.h"

#include "diff.h"

static void add_file(project *opened, const job *work, const char *path, dcl_kind kind,
                     dcl_role role)
{
    if (path)
        APPEND(opened->files,
               (project_file){.path = copy_string(path),
                              .kind = kind,
                              .role = role,
                              .is_reported =
                                  work->is_whole && !config_excludes(&opened->settings, path)});
}

static void add_target(project *opened, const target *named, const database_files *found)
{
    file_content content = named->content;
    if (content.bytes)
        content.bytes = copy_bytes(content.bytes, content.length);
    bool displaces =
        found->fragments.count > 0 || (found->text && !path_is_same(found->text, named->path));
    APPEND(opened->files, (project_file){.path = copy_string(named->path),
                                         .kind = named->kind,
                                         .role = named->role,
                                         .is_named = true,
                                         .is_reported = true,
                                         .stands_in = displaces && named->role == DCL_ROLE_TEXT,
                                         .content = content});
}

/* The rest of a named fragment's database is in the folder with it. */
static void add_other_fragments(project *opened, const job *work, const target *named)
{
    json_t *taken = json_object();
    for (size_t i = 0; i < work->targets.count; i++)
        if (work->targets.items[i].kind == named->kind)
            json_object_set_new_nocheck(taken, path_name(work->targets.items[i].path), json_true());
    char *folder = path_folder(named->path);
    string_list paths = {0};
    locate_fragments(folder, &paths);
    for (size_t i = 0; i < paths.count; i++)
        if (!json_object_get(taken, path_name(paths.items[i])))
            add_file(opened, work, paths.items[i], named->kind, DCL_ROLE_FRAGMENT);
    string_list_free(&paths);
    free(folder);
    json_decref(taken);
}

/* A file that was named stands for itself, in place of whatever the design has of its kind. */
static void add_kind(project *opened, const job *work, dcl_kind kind, const database_files *found)
{
    const target *named[DCL_ROLE_SAVED + 1] = {0};
    for (size_t i = 0; i < work->targets.count; i++) {
        if (work->targets.items[i].kind == kind) {
            named[work->targets.items[i].role] = &work->targets.items[i];
            add_target(opened, &work->targets.items[i], found);
        }
    }
    if (!named[DCL_ROLE_SAVED])
        add_file(opened, work, found->saved, kind, DCL_ROLE_SAVED);
    if (named[DCL_ROLE_TEXT])
        return;
    add_file(opened, work, found->text, kind, DCL_ROLE_TEXT);
    if (named[DCL_ROLE_FRAGMENT])
        add_other_fragments(opened, work, named[DCL_ROLE_FRAGMENT]);
    else
        for (size_t i = 0; i < found->fragments.count; i++)
            add_file(opened, work, found->fragments.items[i], kind, DCL_ROLE_FRAGMENT);
}

void project_load(project *opened, project_file *file)
{
    const char *failure = file->content.bytes ? NULL : file_read(file->path, &file->content);
    dcl_source source = {.size = sizeof source,
                         .name = file->path,
                         .content = content_text(file->content),
                         .kind = file->kind,
                         .role = file->role,
                         .reference_only = !file->is_reported,
                         .borrowed = true,
                         .stands_in = file->stands_in};
    dcl_status status = failure ? DCL_OK : dcl_linter_set_document(opened->linter, &source);
    if (status == DCL_NO_MEMORY)
        out_of_memory();
    if (status != DCL_OK)
        failure = dcl_linter_error(opened->linter)->message;
    if (failure)
        file->failure = copy_string(failure);
}

/* With one fragment missing, the rest would make the names in it look unknown. */
static void drop_broken_databases(project *opened)
{
    bool is_broken[KIND_COUNT] = {0};
    for (size_t i = 0; i < opened->files.count; i++)
        if (opened->files.items[i].role == DCL_ROLE_FRAGMENT && opened->files.items[i].failure)
            is_broken[opened->files.items[i].kind] = true;
    for (size_t i = 0; i < opened->files.count; i++)
        if (is_broken[opened->files.items[i].kind] && opened->files.items[i].role != DCL_ROLE_SAVED)
            dcl_linter_remove_document(opened->linter, opened->files.items[i].path);
}

bool project_make_linter(project *opened, const options *chosen)
{
    opened->page.name = config_encoding(&opened->settings, chosen);
    opened->linter = dcl_linter_new(
        &(dcl_options){.size = sizeof(dcl_options), .utf8 = encoding_is_utf8(&opened->page)});
    if (!opened->linter)
        out_of_memory();
    return config_apply(&opened->settings, chosen, &opened->page, opened->linter);
}

/* What a design that is checked whole lacks, --design may lend. */
static bool add_missing_kinds(project *opened, const options *chosen)
{
    job lender = {.folder = plan_chosen_design(chosen)};
    if (!lender.folder)
        return false;
    bool has[KIND_COUNT] = {0};
    for (size_t i = 0; i < opened->files.count; i++)
        has[opened->files.items[i].kind] = true;
    design_files found;
    locate_design(lender.folder, &found);
    EACH_KIND (kind)
        if (!has[kind])
            add_kind(opened, &lender, kind, &found.of[kind]);
    design_files_free(&found);
    free(lender.folder);
    return true;
}

bool project_open(project *opened, const options *chosen, const job *work)
{
    *opened = (project){0};
    char *beside =
        work->targets.count ? path_folder(work->targets.items[0].path) : copy_string(work->folder);
    bool has_settings = config_read(chosen, beside, &opened->settings);
    free(beside);
    if (!has_settings || !project_make_linter(opened, chosen))
        return false;

    design_files found = {0};
    if (work->folder)
        locate_design(work->folder, &found);
    EACH_KIND (kind)
        add_kind(opened, work, kind, &found.of[kind]);
    design_files_free(&found);
    if (work->is_whole && chosen->design && !add_missing_kinds(opened, chosen))
        return false;
    for (size_t i = 0; i < opened->files.count; i++)
        project_load(opened, &opened->files.items[i]);
    drop_broken_databases(opened);
    return true;
}

void project_close(project *opened)
{
    dcl_linter_free(opened->linter);
    for (size_t i = 0; i < opened->files.count; i++) {
        free(opened->files.items[i].path);
        free(opened->files.items[i].content.bytes);
        free(opened->files.items[i].failure);
    }
    free(opened->files.items);
    encoding_close(&opened->page);
    config_free(&opened->settings);
}

bool project_complain(project *opened)
{
    const dcl_error *error = dcl_linter_error(opened->linter);
    const dcl_document *document = error->location.document;
    char *message = encoding_decode_string(&opened->page, error->message);
    if (document)
        complain("%s:%u: %s", dcl_document_source(document)->name,
                 (unsigned)line_of(error->location), message);
    else
        complain("%s", message);
    free(message);
    return false;
}

char *project_skip_notice(const project_file *file)
{
    if (file->role != DCL_ROLE_SAVED)
        return format("skipped %s: %s", file->path, file->failure);
    return format("skipped %s: %s; export it as text with Database > Import-Export Databases > "
                  "Export Text in the editor",
                  file->path, file->failure);
}

bool project_save(project *opened, const options *chosen, size_t *changed_files)
{
    LIST(file_change) changes = {0};
    for (size_t i = 0; i < opened->files.count; i++) {
        const project_file *file = &opened->files.items[i];
        const dcl_document *document = dcl_linter_find_document(opened->linter, file->path);
        if (document &&
            !same_text(dcl_document_source(document)->content, content_text(file->content)))
            APPEND(changes, (file_change){file->path, content_text(file->content),
                                          dcl_document_source(document)->content});
    }
    for (size_t i = 0; i < changes.count && chosen->diff; i++)
        diff_print(&changes.items[i], &opened->page, options_want_colour(chosen, stdout));
    bool is_saved = chosen->diff || file_replace_all(changes.items, changes.count);
    *changed_files = changes.count;
    free(changes.items);
    return is_saved;
}
