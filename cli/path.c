#include "path.h"

char *path_join(const char *folder, const char *name)
{
    if (strcmp(folder, ".") == 0 || system_root_length(name) > 0)
        return copy_string(name);
    /* Keep to the separator that the user typed. */
    char separator = '/';
    size_t length = strlen(folder);
    for (size_t i = 0; i < length; i++)
        if (system_is_separator(folder[i]))
            separator = folder[i];
    bool is_drive = length == 2 && folder[1] == ':' && system_root_length(folder) == 2;
    if (length == 0 || is_drive || system_is_separator(folder[length - 1]))
        return format("%s%s", folder, name);
    return format("%s%c%s", folder, separator, name);
}

const char *path_name(const char *path)
{
    const char *name = path + strlen(path), *after_root = path + system_root_length(path);
    while (name > after_root && !system_is_separator(name[-1]))
        name--;
    return name;
}

char *path_folder(const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    if (length == 0)
        return copy_string(".");
    while (length > system_root_length(path) && system_is_separator(path[length - 1]))
        length--;
    return copy_bytes(path, length);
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
    char *folder = path_folder(path), *real = system_real_path(folder);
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
    if (shared < system_root_length(to))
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
