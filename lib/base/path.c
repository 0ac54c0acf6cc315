#include "base/path.h"

static size_t root_length(const char *path, bool is_windows)
{
    if (!is_windows)
        return path[0] == '/';
    size_t length = dcl_is_letter(path[0]) && path[1] == ':' ? 2 : 0;
    if (dcl_path_is_separator(path[0], true) && dcl_path_is_separator(path[1], true)) {
        length = 2 + strcspn(path + 2, "/\\");
        length += path[length] ? 1 + strcspn(path + length + 1, "/\\") : 0;
    }
    return length + dcl_path_is_separator(path[length], true);
}

dcl_path_parts dcl_path_split(const char *path, bool is_windows)
{
    size_t root = root_length(path, is_windows), end = strlen(path);
    while (end > root && !dcl_path_is_separator(path[end - 1], is_windows))
        end--;
    const char *name = path + end;
    while (end > root && dcl_path_is_separator(path[end - 1], is_windows))
        end--;
    return (dcl_path_parts){root, name == path ? DCL_TEXT(".") : (dcl_text){path, end}, name};
}

char *dcl_path_write_joined(char *out, const char *folder, const char *name, bool is_windows)
{
    if (strcmp(folder, ".") == 0 || root_length(name, is_windows) > 0)
        folder = "";
    /* Keep to the separator that the user typed. */
    char separator = '/';
    size_t length = 0;
    for (; folder[length]; length++) {
        out[length] = folder[length];
        if (dcl_path_is_separator(folder[length], is_windows))
            separator = folder[length];
    }
    bool is_drive = length == 2 && folder[1] == ':' && is_windows;
    if (length > 0 && !is_drive && !dcl_path_is_separator(folder[length - 1], is_windows))
        out[length++] = separator;
    memcpy(out + length, name, strlen(name) + 1);
    return out;
}

bool dcl_path_is_plain_name(const char *name)
{
    return name[0] && strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
}

bool dcl_path_ends(const char *path, const char *ending_in_any_case)
{
    return dcl_text_ends_any_case(dcl_text_of(path), dcl_text_of(ending_in_any_case));
}

const char *dcl_path_below(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    length -= length > 0 && folder[length - 1] == '/';
    bool is_below = strncmp(folder, path, length) == 0 && path[length] == '/' && path[length + 1];
    return is_below ? path + length + 1 : NULL;
}
