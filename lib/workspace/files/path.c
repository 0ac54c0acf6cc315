#include "workspace/files/path.h"

#include <stdlib.h>

#include "base/utf8.h"

static bool is_separator(const dcl_workspace *workspace, char c)
{
    return c == '/' || (c == '\\' && workspace->files.has_windows_paths);
}

size_t dcl_path_root_length(const dcl_workspace *workspace, const char *path)
{
    if (!workspace->files.has_windows_paths)
        return path[0] == '/';
    size_t length = dcl_is_letter(path[0]) && path[1] == ':' ? 2 : 0;
    if (is_separator(workspace, path[0]) && is_separator(workspace, path[1])) {
        length = 2 + strcspn(path + 2, "/\\");
        length += path[length] ? 1 + strcspn(path + length + 1, "/\\") : 0;
    }
    return length + is_separator(workspace, path[length]);
}

const char *dcl_path_join(dcl_workspace *workspace, const char *folder, const char *name)
{
    if (strcmp(folder, ".") == 0 || dcl_path_root_length(workspace, name) > 0)
        return name;
    /* Keep to the separator that the user typed. */
    char separator = '/';
    size_t length = 0, name_size = strlen(name) + 1;
    for (; folder[length]; length++)
        if (is_separator(workspace, folder[length]))
            separator = folder[length];
    char *path = dcl_arena_raw(workspace->scratch, length + 1 + name_size, 1);
    memcpy(path, folder, length);
    bool is_drive = length == 2 && folder[1] == ':' && workspace->files.has_windows_paths;
    if (length > 0 && !is_drive && !is_separator(workspace, folder[length - 1]))
        path[length++] = separator;
    memcpy(path + length, name, name_size);
    return path;
}

const char *dcl_path_name(const dcl_workspace *workspace, const char *path)
{
    const char *name = path + strlen(path);
    const char *after_root = path + dcl_path_root_length(workspace, path);
    while (name > after_root && !is_separator(workspace, name[-1]))
        name--;
    return name;
}

const char *dcl_path_folder(dcl_workspace *workspace, const char *path)
{
    size_t length = (size_t)(dcl_path_name(workspace, path) - path);
    if (length == 0)
        return ".";
    while (length > dcl_path_root_length(workspace, path) &&
           is_separator(workspace, path[length - 1]))
        length--;
    return dcl_arena_copy(workspace->scratch, (dcl_text){path, length}).bytes;
}

bool dcl_path_is_plain_name(const char *name)
{
    return name[0] && strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
}

const char *dcl_path_parent(dcl_workspace *workspace, const char *folder)
{
    const char *name = dcl_path_name(workspace, folder);
    if (!name[0] && folder[dcl_path_root_length(workspace, folder)])
        return dcl_path_parent(workspace, dcl_path_folder(workspace, folder));
    return dcl_path_is_plain_name(name) ? dcl_path_folder(workspace, folder)
                                        : dcl_path_join(workspace, folder, "..");
}

bool dcl_path_ends(const char *path, const char *ending_in_any_case)
{
    dcl_text text = dcl_text_of(path), ending = dcl_text_of(ending_in_any_case);
    return text.length >= ending.length &&
           dcl_text_equal_any_case(dcl_text_from(text, text.length - ending.length), ending);
}

char *dcl_path_with_slashes(dcl_workspace *workspace, const char *path)
{
    char *copy = dcl_call_format(workspace, "%s", path);
    for (char *at = copy; (at = strchr(at, '\\'));)
        *at = '/';
    return copy;
}

const char *dcl_path_below(const char *folder, const char *path)
{
    size_t length = strlen(folder);
    length -= length > 0 && folder[length - 1] == '/';
    bool is_below = strncmp(folder, path, length) == 0 && path[length] == '/' && path[length + 1];
    return is_below ? path + length + 1 : NULL;
}

const char *dcl_path_relative(dcl_workspace *workspace, const char *folder, const char *path)
{
    const char *way_up = "", *below = NULL;
    while (!(below = dcl_path_below(folder, path))) {
        /* No way leads from one drive or share to another. */
        if (!dcl_path_name(workspace, folder)[0] || strcmp(folder, ".") == 0)
            return path;
        folder = dcl_path_folder(workspace, folder);
        way_up = dcl_call_format(workspace, "%s../", way_up);
    }
    return way_up[0] ? dcl_call_format(workspace, "%s%s", way_up, below) : below;
}

const char *dcl_path_as_utf8(dcl_workspace *workspace, const char *path)
{
    dcl_text rest = dcl_text_of(path);
    char *utf8 =
        dcl_arena_raw(workspace->scratch, rest.length + 1, sizeof DCL_UTF8_REPLACEMENT + 1);
    char *end = utf8;
    for (dcl_text letter; rest.length > 0; rest = dcl_text_from(rest, letter.length)) {
        letter = dcl_utf8_first(rest);
        memcpy(end, letter.bytes, letter.length);
        end += dcl_utf8_code(letter) != DCL_UTF8_BROKEN
                   ? letter.length
                   : (size_t)sprintf(end, DCL_UTF8_REPLACEMENT "%02X", (unsigned char)*rest.bytes);
    }
    *end = '\0';
    return utf8;
}

const char *dcl_path_from_utf8(dcl_workspace *workspace, const char *utf8)
{
    char *path = dcl_call_format(workspace, "%s", utf8);
    for (char *at = path; (at = strstr(at, DCL_UTF8_REPLACEMENT)); at++) {
        const char *digits = at + strlen(DCL_UTF8_REPLACEMENT);
        if (strspn(digits, "89ABCDEF") < 1 || strspn(digits, "0123456789ABCDEF") < 2)
            continue;
        *at = (char)strtoul((char[]){digits[0], digits[1], '\0'}, NULL, 16);
        memmove(at + 1, digits + 2, strlen(digits + 2) + 1);
    }
    return path;
}
