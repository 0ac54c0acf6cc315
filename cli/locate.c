#include "locate.h"

#include <strings.h>

#include "file.h"

dcl_kind kind_named(const char *name)
{
    EACH_KIND (kind) {
        const dcl_kind_info *info = dcl_kind_describe(kind);
        if (equal_any_case(name, info->id) || equal_any_case(name, info->noun) ||
            equal_any_case(name, info->stem))
            return kind;
    }
    return DCL_KIND_NONE;
}

const char *kind_choices(void)
{
    return "class, baseclass, race, ability, item, spell, monster or special-ability";
}

static dcl_kind kind_with_stem(const char *name, const char *extension)
{
    EACH_KIND (kind) {
        const char *stem = dcl_kind_describe(kind)->stem;
        if (strncasecmp(name, stem, strlen(stem)) == 0 &&
            equal_any_case(name + strlen(stem), extension))
            return kind;
    }
    return DCL_KIND_NONE;
}

void locate_fragments(const char *folder, string_list *paths)
{
    string_list names = {0};
    system_list(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        if (names.items[i][0] != '.' && ends_any_case(path, "txt") &&
            system_status(path).type != ENTRY_FOLDER)
            APPEND(*paths, path);
        else
            free(path);
    }
    string_list_free(&names);
    string_list_sort(paths);
}

typedef enum { STARTS_OTHERWISE, STARTS_WITH_RECORDS, STARTS_WITH_HEADER } opening;

static opening opening_of(const char *path)
{
    enum { LOOKED_AT = 16 * 1024 };
    static const char begin[] = "(BEGIN)";
    file_content start;
    bool has_header =
        !file_read_start(path, LOOKED_AT, &start) && dcl_kind_from_header(content_text(start));
    bool has_record = false;
    for (size_t at = 0; !has_header && !has_record && at + sizeof begin - 1 <= start.length; at++)
        has_record = strncasecmp(start.bytes + at, begin, sizeof begin - 1) == 0;
    free(start.bytes);
    return has_header ? STARTS_WITH_HEADER : has_record ? STARTS_WITH_RECORDS : STARTS_OTHERWISE;
}

/*
 * A folder of that name may also hold art and a readme, or be a design itself. Records without a
 * header settle it, even beside a copy of the joined file.
 */
static bool find_fragments(const char *folder, dcl_kind kind, string_list *paths)
{
    locate_fragments(folder, paths);
    bool has_header = false, is_design = false;
    for (size_t i = 0; i < paths->count; i++) {
        opening found = opening_of(paths->items[i]);
        if (found == STARTS_WITH_RECORDS)
            return true;
        has_header |= found == STARTS_WITH_HEADER;
        is_design |= found == STARTS_WITH_HEADER &&
                     kind_with_stem(path_name(paths->items[i]), ".txt") == kind;
    }
    if (is_design || !has_header)
        string_list_free(paths);
    return paths->count > 0;
}

dcl_kind locate_fragment_folder(const char *folder)
{
    dcl_kind kind = kind_with_stem(path_name(folder), "");
    char *real = kind ? NULL : system_real_path(folder);
    if (real)
        kind = kind_with_stem(path_name(real), "");
    free(real);
    string_list paths = {0};
    if (kind && !find_fragments(folder, kind, &paths))
        kind = DCL_KIND_NONE;
    string_list_free(&paths);
    return kind;
}

location locate_file(const char *path)
{
    const char *name = path_name(path);
    bool is_saved = ends_any_case(name, ".dat");
    location found = {kind_with_stem(name, is_saved ? ".dat" : ".txt"),
                      is_saved ? DCL_ROLE_SAVED : DCL_ROLE_TEXT, path_folder(path)};
    if (found.kind || !ends_any_case(name, "txt") ||
        !(found.kind = locate_fragment_folder(found.folder)))
        return found;
    char *parent = path_parent(found.folder);
    free(found.folder);
    return (location){found.kind, DCL_ROLE_FRAGMENT, parent};
}

static void add_file(char **slot, const char *folder, const char *name)
{
    /* Of two that differ only in case, the later in byte order is the more likely standard one. */
    free(*slot);
    *slot = path_join(folder, name);
}

static bool scan(const char *folder, const string_list *names, design_files *files)
{
    bool has_any = false;
    *files = (design_files){0};
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        dcl_kind kind = DCL_KIND_NONE;
        if ((kind = kind_with_stem(name, ".txt"))) {
            add_file(&files->of[kind].text, folder, name);
        } else if ((kind = kind_with_stem(name, ".dat"))) {
            add_file(&files->of[kind].saved, folder, name);
        } else if ((kind = kind_with_stem(name, "")) && files->of[kind].fragments.count == 0) {
            char *path = path_join(folder, name);
            if (!find_fragments(path, kind, &files->of[kind].fragments))
                kind = DCL_KIND_NONE;
            free(path);
        }
        has_any |= kind != DCL_KIND_NONE;
    }
    return has_any;
}

bool locate_design(const char *folder, design_files *files)
{
    string_list names = {0};
    system_list(folder, &names);
    string_list_sort(&names);
    bool has_any = scan(folder, &names, files);
    string_list_free(&names);
    return has_any;
}

void design_files_free(design_files *files)
{
    EACH_KIND (kind) {
        free(files->of[kind].text);
        free(files->of[kind].saved);
        string_list_free(&files->of[kind].fragments);
    }
}

/* Links can lead in circles, so each real folder is entered once. */
static bool is_first_visit(const char *folder, json_t *visited)
{
    char *real = system_status(folder).type == ENTRY_FOLDER ? system_real_path(folder) : NULL;
    bool is_first = real && !json_object_get(visited, real);
    if (is_first)
        json_object_set_new_nocheck(visited, real, json_true());
    free(real);
    return is_first;
}

/* A link that leads back up would take the search to everything beside the root. */
static bool is_above(const char *folder, const char *root)
{
    char *real = system_real_path(folder);
    size_t length = real ? strlen(real) : 0;
    bool is = real && strncmp(real, root, length) == 0 && root[length] &&
              (root[length] == '/' || real[length - 1] == '/');
    free(real);
    return is;
}

void locate_designs(const char *root, string_list *folders)
{
    char *real_root = system_real_path(root);
    json_t *visited = json_object();
    string_list queue = {0};
    if (real_root && is_first_visit(root, visited))
        APPEND(queue, copy_string(root));
    for (size_t next = 0; next < queue.count; next++) {
        const char *folder = queue.items[next];
        string_list names = {0};
        system_list(folder, &names);
        string_list_sort(&names);
        design_files files;
        if (scan(folder, &names, &files))
            APPEND(*folders, copy_string(folder));

        for (size_t i = 0; i < names.count; i++) {
            const char *name = names.items[i];
            bool holds_fragments = files.of[kind_with_stem(name, "")].fragments.count > 0;
            char *path = path_join(folder, name);
            if (name[0] != '.' && !holds_fragments && is_first_visit(path, visited) &&
                !is_above(path, real_root))
                APPEND(queue, path);
            else
                free(path);
        }
        design_files_free(&files);
        string_list_free(&names);
    }
    string_list_free(&queue);
    json_decref(visited);
    free(real_root);
}
