/* Paths, and what stands at them. */
#include <ctype.h>

#include "path.h"
#include "system/windows/native.h"

bool system_is_separator(char c)
{
    return c == '/' || c == '\\';
}

size_t system_root_length(const char *path)
{
    size_t length = isalpha((unsigned char)path[0]) && path[1] == ':' ? 2 : 0;
    if (system_is_separator(path[0]) && system_is_separator(path[1])) {
        length = 2 + strcspn(path + 2, "/\\");
        length += path[length] ? 1 + strcspn(path + length + 1, "/\\") : 0;
    }
    return length + system_is_separator(path[length]);
}

bool system_is_absolute(const char *path)
{
    return system_is_separator(path[0]) || system_root_length(path) > strlen("C:");
}

entry_status system_status(const char *path)
{
    HANDLE entry = open_entry(path, FILE_READ_ATTRIBUTES);
    if (!entry)
        return (entry_status){.type = ENTRY_MISSING};
    entry_status status = {.type = ENTRY_OTHER};
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(entry) == FILE_TYPE_DISK && GetFileInformationByHandle(entry, &about))
        status = (entry_status){
            about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? ENTRY_FOLDER : ENTRY_FILE,
            (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow, about.dwVolumeSerialNumber};
    CloseHandle(entry);
    return status;
}

bool system_list(const char *folder, string_list *names)
{
    char *everything = path_join(folder, "*");
    bool is_listed = list_matches(everything, names);
    free(everything);
    return is_listed;
}

char *system_real_path(const char *path)
{
    HANDLE entry = open_entry(path, FILE_READ_ATTRIBUTES);
    if (!entry)
        return NULL;
    wide_path real;
    bool is_known = succeeded(GetFinalPathNameByHandleW(entry, real.text, LONGEST_PATH, 0) > 0);
    CloseHandle(entry);
    if (!is_known)
        return NULL;
    for (wchar_t *at = real.text; (at = wcschr(at, '\\'));)
        *at = '/';
    wchar_t *start = real.text + strlen("//?/");
    if (wcsncmp(start, L"UNC/", 4) == 0)
        start = wmemset(start + 2, '/', 1);
    return narrow(start);
}

FILE *system_open_for_reading(const char *path)
{
    wide_path buffer;
    return _wfopen(native(path, &buffer), L"rb");
}
