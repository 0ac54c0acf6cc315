#include "path.h"

static bool is_windows(void)
{
    return dcl_disk()->has_windows_paths;
}

char *path_join(const char *folder, const char *name)
{
    return dcl_path_write_joined(allocate(strlen(folder) + strlen(name) + 2), folder, name,
                                 is_windows());
}

const char *path_name(const char *path)
{
    return dcl_path_split(path, is_windows()).name;
}

char *path_folder(const char *path)
{
    dcl_text folder = dcl_path_split(path, is_windows()).folder;
    return copy_bytes(folder.bytes, folder.length);
}

bool path_is_separator(char c)
{
    return dcl_path_is_separator(c, is_windows());
}

bool path_is_absolute(const char *path)
{
    return path_is_separator(path[0]) ||
           dcl_path_split(path, is_windows()).root_length > strlen("C:");
}

char *path_real(const char *path)
{
    char *real = NULL;
    for (size_t room = 0, needed = FILENAME_MAX; needed > room;) {
        real = reallocate(real, room = needed);
        if ((needed = dcl_disk()->resolve(NULL, path, real, room)) == 0) {
            free(real);
            return NULL;
        }
    }
    return real;
}

char *path_parent(const char *folder)
{
    const char *name = path_name(folder);
    bool is_plain = name[0] && strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
    return is_plain ? path_folder(folder) : path_join(folder, "..");
}

/* With its folder's links resolved. The file itself need not exist. */
static char *path_absolute(const char *path)
{
    char *folder = path_folder(path), *real = path_real(folder);
    char *absolute = real ? path_join(real, path_name(path)) : copy_string(path);
    free(real);
    free(folder);
    return absolute;
}

char *path_relative(const char *folder, const char *path)
{
    char *inside = path_join(folder, "?");
    char *from = path_absolute(inside), *to = path_absolute(path);
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        if (from[i] == '/')
            shared = i + 1;
    /* No way leads from one drive or share to another. */
    if (shared < dcl_path_split(to, is_windows()).root_length)
        shared = 0;

    char *relative = copy_string(to + shared);
    for (const char *at = from + shared; shared > 0 && (at = strchr(at, '/')); at++) {
        char *longer = format("../%s", relative);
        free(relative);
        relative = longer;
    }
    free(to);
    free(from);
    free(inside);
    return relative;
}
