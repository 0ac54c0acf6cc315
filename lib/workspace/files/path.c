#include "workspace/files/path.h"

#include <stdlib.h>

#include "base/utf8.h"

static dcl_path_parts split(const dcl_workspace *workspace, const char *path)
{
    return dcl_path_split(path, workspace->files.has_windows_paths);
}

size_t dcl_path_root_length(const dcl_workspace *workspace, const char *path)
{
    return split(workspace, path).root_length;
}

const char *dcl_path_join(dcl_workspace *workspace, const char *folder, const char *name)
{
    char *path = dcl_arena_raw(workspace->scratch, strlen(folder) + strlen(name) + 2, 1);
    return dcl_path_write_joined(path, folder, name, workspace->files.has_windows_paths);
}

const char *dcl_path_name(const dcl_workspace *workspace, const char *path)
{
    return split(workspace, path).name;
}

const char *dcl_path_folder(dcl_workspace *workspace, const char *path)
{
    return dcl_arena_copy(workspace->scratch, split(workspace, path).folder).bytes;
}

const char *dcl_path_parent(dcl_workspace *workspace, const char *folder)
{
    const char *name = dcl_path_name(workspace, folder);
    if (!name[0] && folder[dcl_path_root_length(workspace, folder)])
        return dcl_path_parent(workspace, dcl_path_folder(workspace, folder));
    return dcl_path_is_plain_name(name) ? dcl_path_folder(workspace, folder)
                                        : dcl_path_join(workspace, folder, "..");
}

char *dcl_path_with_slashes(dcl_workspace *workspace, const char *path)
{
    char *copy = dcl_call_format(workspace, "%s", path);
    for (char *at = copy; (at = strchr(at, '\\'));)
        *at = '/';
    return copy;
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
