#include "plan.h"

static bool is_same_folder(const char *a, const char *b)
{
    if (!a || !b || strcmp(a, b) == 0)
        return a && b;
    char *real_a = system_real_path(a), *real_b = system_real_path(b);
    bool is_same = real_a && real_b && strcmp(real_a, real_b) == 0;
    free(real_a);
    free(real_b);
    return is_same;
}

static void add_design(job_list *jobs, const char *folder)
{
    for (size_t i = 0; i < jobs->count; i++)
        if (jobs->items[i].is_whole && is_same_folder(jobs->items[i].folder, folder))
            return;
    APPEND(*jobs, (job){.folder = copy_string(folder), .is_whole = true});
}

/* One design holds one database of a kind, so two files of a kind go to two jobs. */
static bool can_join(const target *a, const target *b)
{
    if (a->kind != b->kind || (a->role == DCL_ROLE_SAVED) != (b->role == DCL_ROLE_SAVED))
        return true;
    char *folder_a = path_folder(a->path), *folder_b = path_folder(b->path);
    bool can = a->role == DCL_ROLE_FRAGMENT && b->role == DCL_ROLE_FRAGMENT &&
               is_same_folder(folder_a, folder_b);
    free(folder_a);
    free(folder_b);
    return can;
}

static void add_target(job_list *jobs, const char *folder, target added)
{
    job *home = NULL;
    for (size_t i = 0; i < jobs->count; i++) {
        job *candidate = &jobs->items[i];
        bool fits = !candidate->is_whole && is_same_folder(candidate->folder, folder);
        for (size_t k = 0; k < candidate->targets.count && fits; k++) {
            if (!added.content.bytes && path_is_same(candidate->targets.items[k].path, added.path))
                return;
            fits = can_join(&candidate->targets.items[k], &added);
        }
        if (fits && !home)
            home = candidate;
    }
    if (!home) {
        APPEND(*jobs, (job){.folder = folder ? copy_string(folder) : NULL});
        home = &jobs->items[jobs->count - 1];
    }
    added.path = copy_string(added.path);
    APPEND(home->targets, added);
}

/* `--design` may name the design's own folder, with the databases in `Data` below it. */
char *plan_chosen_design(const options *chosen)
{
    string_list folders = {0};
    if (system_status(chosen->design).type != ENTRY_FOLDER) {
        complain("--design: there is no folder %s", chosen->design);
        return NULL;
    }
    locate_designs(chosen->design, &folders);
    char *folder = copy_string(folders.count == 1 ? folders.items[0] : chosen->design);
    string_list_free(&folders);
    return folder;
}

/* Three kinds of .dat file start alike, but only the right layout reads one to its end. */
static dcl_kind kind_of_saved(const char *path)
{
    file_content content;
    dcl_linter *linter = file_read(path, &content) ? NULL : dcl_linter_new(NULL);
    dcl_source source = {.size = sizeof source,
                         .name = path,
                         .content = content_text(content),
                         .kind = DCL_KIND_CLASS,
                         .role = DCL_ROLE_SAVED,
                         .borrowed = true};
    while (linter && dcl_kind_describe(source.kind) &&
           dcl_linter_set_document(linter, &source) != DCL_OK)
        source.kind++;
    dcl_kind kind = linter && dcl_kind_describe(source.kind) ? source.kind : DCL_KIND_NONE;
    dcl_linter_free(linter);
    free(content.bytes);
    return kind;
}

static bool has_other_databases(const location *found)
{
    design_files files;
    locate_design(found->folder, &files);
    bool has = false;
    EACH_KIND (kind)
        has |= files.of[kind].text || files.of[kind].saved ||
               (kind != found->kind && files.of[kind].fragments.count > 0);
    design_files_free(&files);
    return has;
}

static bool settle_kind(const options *chosen, location *found, const char *path, dcl_text start)
{
    dcl_kind by_header = dcl_kind_from_header(start);
    if (chosen->kind && chosen->kind != found->kind && found->role == DCL_ROLE_FRAGMENT)
        found->role = DCL_ROLE_TEXT;
    /* With a header and no design around, it is a whole database in a folder that has that name. */
    if (by_header && found->role == DCL_ROLE_FRAGMENT && !has_other_databases(found))
        found->role = DCL_ROLE_TEXT;
    found->kind = chosen->kind ? chosen->kind : found->kind ? found->kind : by_header;
    if (!found->kind && found->role == DCL_ROLE_SAVED)
        return (found->kind = kind_of_saved(path)) ||
               complain("%s is not a database saved by Dungeon Craft 5.24 or later; if it is an "
                        "older one, export it as text in the editor",
                        path);
    return found->kind || complain("%s is not a Dungeon Craft database: it has no standard name "
                                   "such as classes.txt, and no first line such as `// Class "
                                   "database file`; if it is one, say which with --kind",
                                   path);
}

enum { ENOUGH_FOR_A_HEADER = 256 };

bool plan_file(job_list *jobs, const options *chosen, const char *path)
{
    bool is_input = strcmp(path, "-") == 0;
    if (is_input)
        path = chosen->stdin_filename ? chosen->stdin_filename : "<stdin>";
    file_content content;
    const char *failure = is_input ? file_read_stream(stdin, &content)
                                   : file_read_start(path, ENOUGH_FOR_A_HEADER, &content);
    if (failure)
        return complain("cannot read %s: %s", path, failure);

    location found = locate_file(path);
    char *design = chosen->design ? plan_chosen_design(chosen) : NULL;
    bool is_planned =
        (design || !chosen->design) && settle_kind(chosen, &found, path, content_text(content));
    if (is_planned) {
        const char *beside = is_input && !chosen->stdin_filename ? NULL : found.folder;
        add_target(
            jobs, design ? design : beside,
            (target){(char *)path, found.kind, found.role, is_input ? content : (file_content){0}});
    }
    if (!is_input || !is_planned)
        free(content.bytes);
    free(design);
    free(found.folder);
    return is_planned;
}

static bool plan_fragment_folder(job_list *jobs, const options *chosen, const char *folder,
                                 dcl_kind kind)
{
    char *design = chosen->design ? plan_chosen_design(chosen) : path_parent(folder);
    if (!design)
        return false;
    if (chosen->whole_design) {
        add_design(jobs, design);
    } else {
        job added = {.folder = copy_string(design)};
        string_list paths = {0};
        locate_fragments(folder, &paths);
        for (size_t i = 0; i < paths.count; i++)
            APPEND(added.targets,
                   (target){.path = paths.items[i], .kind = kind, .role = DCL_ROLE_FRAGMENT});
        free(paths.items);
        APPEND(*jobs, added);
    }
    free(design);
    return true;
}

static bool plan_folder(job_list *jobs, const options *chosen, const char *folder)
{
    dcl_kind kind = locate_fragment_folder(folder);
    if (kind)
        return plan_fragment_folder(jobs, chosen, folder, kind);
    string_list designs = {0};
    locate_designs(folder, &designs);
    for (size_t i = 0; i < designs.count; i++)
        add_design(jobs, designs.items[i]);
    bool has_any = designs.count > 0;
    string_list_free(&designs);
    return has_any || chosen->whole_design ||
           complain("no database found in %s: looked for classes.txt, items.txt and the like; see "
                    "`dclint --help`",
                    strcmp(folder, ".") == 0 ? "this folder" : folder);
}

/* A hook passes whatever a commit touches, so this may be any file, or one that was deleted. */
static bool plan_design_around(job_list *jobs, const options *chosen, const char *path)
{
    location found = locate_file(path);
    file_content start = {0};
    if (!found.kind)
        file_read_start(path, ENOUGH_FOR_A_HEADER, &start);
    bool has_own_name = !found.kind && dcl_kind_from_header(content_text(start));
    free(start.bytes);

    char *design = chosen->design ? plan_chosen_design(chosen) : copy_string(found.folder);
    design_files files = {0};
    if (design && (found.kind || has_own_name) && locate_design(design, &files))
        add_design(jobs, design);
    bool is_planned = design && (!has_own_name || plan_file(jobs, chosen, path));
    design_files_free(&files);
    free(design);
    free(found.folder);
    return is_planned;
}

bool plan_path(job_list *jobs, const options *chosen, const char *path)
{
    bool is_input = strcmp(path, "-") == 0;
    if (!is_input && system_status(path).type == ENTRY_FOLDER)
        return plan_folder(jobs, chosen, path);
    if (!is_input && chosen->whole_design)
        return plan_design_around(jobs, chosen, path);
    return plan_file(jobs, chosen, path);
}

void plan_free(job_list *jobs)
{
    for (size_t i = 0; i < jobs->count; i++) {
        for (size_t k = 0; k < jobs->items[i].targets.count; k++) {
            free(jobs->items[i].targets.items[k].path);
            free(jobs->items[i].targets.items[k].content.bytes);
        }
        free(jobs->items[i].targets.items);
        free(jobs->items[i].folder);
    }
    free(jobs->items);
}
