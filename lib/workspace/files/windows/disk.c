#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

#include "dclint/workspace.h"

enum { LONGEST_PATH = 32768 };

/* The full path in the form `\\?\C:\...`, which alone may be longer than 260 characters. */
static wchar_t *full_path(const char *path, const wchar_t *ending)
{
    enum { MARGIN = 8 };
    int units = MultiByteToWideChar(CP_UTF8, 0, path, -1, NULL, 0);
    wchar_t *full = malloc(((size_t)units + LONGEST_PATH + MARGIN + MARGIN) * sizeof *full);
    if (!full)
        return NULL;
    wchar_t *wide = full + LONGEST_PATH + MARGIN + MARGIN, *start = full + MARGIN;
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, units);
    DWORD length = GetFullPathNameW(wide, LONGEST_PATH, start, NULL);
    if (length == 0 || length >= LONGEST_PATH) {
        full[0] = L'\0';
        return full;
    }
    wcscpy(start + length - (ending[0] && start[length - 1] == '\\'), ending);
    bool is_device = wcsncmp(start, L"\\\\.\\", 4) == 0 || wcsncmp(start, L"\\\\?\\", 4) == 0;
    bool is_share = !is_device && start[1] != ':';
    const wchar_t *prefix = is_device ? L"" : is_share ? L"\\\\?\\UNC" : L"\\\\?\\";
    wmemmove(full + wcslen(prefix), start + is_share, wcslen(start + is_share) + 1);
    return wmemcpy(full, prefix, wcslen(prefix));
}

/* NULL for what is just absent. */
static const char *reason_for(DWORD error)
{
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return NULL;
    case ERROR_ACCESS_DENIED:
        return "Permission denied";
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return "another program has it locked";
    default:
        return "Input/output error";
    }
}

/* A file or a folder, through any links; or NULL. */
static HANDLE open_entry(const char *path, DWORD access, const char **failure)
{
    wchar_t *full = full_path(path, L"");
    HANDLE entry =
        full ? CreateFileW(full, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                           NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL)
             : INVALID_HANDLE_VALUE;
    *failure = entry != INVALID_HANDLE_VALUE ? NULL
               : full                        ? reason_for(GetLastError())
                                             : "out of memory";
    free(full);
    return entry == INVALID_HANDLE_VALUE ? NULL : entry;
}

static dcl_entry_status status_of(void *context, const char *path)
{
    (void)context;
    dcl_entry_status status = {0};
    HANDLE entry = open_entry(path, FILE_READ_ATTRIBUTES, &status.failure);
    if (!entry)
        return status;
    status.type = DCL_ENTRY_OTHER;
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(entry) == FILE_TYPE_DISK && GetFileInformationByHandle(entry, &about)) {
        status.type =
            about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? DCL_ENTRY_FOLDER : DCL_ENTRY_FILE;
        status.size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow;
        status.modified = (uint64_t)about.ftLastWriteTime.dwHighDateTime << 32 |
                          about.ftLastWriteTime.dwLowDateTime;
    }
    CloseHandle(entry);
    return status;
}

static const char *read_file(void *context, const char *path, char *bytes, size_t *length)
{
    (void)context;
    const char *failure = NULL;
    HANDLE file = open_entry(path, GENERIC_READ, &failure);
    DWORD got = 0;
    bool is_read = file && ReadFile(file, bytes, (DWORD)*length, &got, NULL);
    if (file && !is_read)
        failure = reason_for(GetLastError());
    if (file)
        CloseHandle(file);
    *length = got;
    return is_read || failure ? failure : "there is no such file or folder";
}

/* Gives the room used. */
static size_t append(char *out, size_t room, size_t used, const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    if (used + (size_t)size <= room)
        WideCharToMultiByte(CP_UTF8, 0, text, -1, out + used, size, NULL, NULL);
    return used + (size_t)size;
}

static size_t list_folder(void *context, const char *folder, char *names, size_t room)
{
    (void)context;
    wchar_t *everything = full_path(folder, L"\\*");
    WIN32_FIND_DATAW found;
    HANDLE search = everything ? FindFirstFileW(everything, &found) : INVALID_HANDLE_VALUE;
    free(everything);
    if (search == INVALID_HANDLE_VALUE)
        return 0;
    size_t used = 0;
    do {
        if (wcscmp(found.cFileName, L".") != 0 && wcscmp(found.cFileName, L"..") != 0)
            used = append(names, room, used, found.cFileName);
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return used;
}

static size_t resolve(void *context, const char *path, char *real, size_t room)
{
    (void)context;
    HANDLE entry = open_entry(path, FILE_READ_ATTRIBUTES, &(const char *){NULL});
    wchar_t *wide = entry ? malloc(LONGEST_PATH * sizeof *wide) : NULL;
    DWORD length = wide ? GetFinalPathNameByHandleW(entry, wide, LONGEST_PATH, 0) : 0;
    size_t used = 0;
    if (length > 0 && length < LONGEST_PATH) {
        for (wchar_t *at = wide; (at = wcschr(at, '\\'));)
            *at = '/';
        wchar_t *start = wide + wcslen(L"//?/");
        if (wcsncmp(start, L"UNC/", 4) == 0)
            start = wmemset(start + 2, '/', 1);
        used = append(real, room, 0, start);
    }
    free(wide);
    if (entry)
        CloseHandle(entry);
    return used;
}

const dcl_files *dcl_disk(void)
{
    static const dcl_files disk = {sizeof disk, NULL,    status_of, read_file,
                                   list_folder, resolve, true};
    return &disk;
}
