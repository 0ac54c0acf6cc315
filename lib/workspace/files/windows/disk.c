#include "dclint/workspace.h"
#include "workspace/files/windows/native.h"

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
    HANDLE entry = dcl_windows_open(path, access);
    *failure = entry ? NULL : reason_for(GetLastError());
    return entry;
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
    dcl_wide_path buffer;
    wchar_t *everything = dcl_windows_path(folder, &buffer);
    size_t length = wcslen(everything);
    if (length == 0)
        return 0;
    wmemcpy(everything + length - (everything[length - 1] == '\\'), L"\\*", 3);
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(everything, &found);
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
    HANDLE entry = dcl_windows_open(path, FILE_READ_ATTRIBUTES);
    if (!entry)
        return 0;
    dcl_wide_path buffer;
    DWORD length = GetFinalPathNameByHandleW(entry, buffer.text, DCL_LONGEST_PATH, 0);
    CloseHandle(entry);
    /* RAM disks and some network drives cannot tell. The path as it is written must do there. */
    wchar_t *wide =
        length > 0 && length < DCL_LONGEST_PATH ? buffer.text : dcl_windows_path(path, &buffer);
    wchar_t *start = wide + wcslen(L"//?/"), *end = wide;
    for (; *end; end++)
        *end = *end == '\\' ? '/' : *end;
    if (end - start > (ptrdiff_t)wcslen(L"C:/") && end[-1] == '/')
        end[-1] = L'\0';
    if (wcsncmp(start, L"UNC/", 4) == 0)
        start = wmemset(start + 2, '/', 1);
    return append(real, room, 0, start);
}

const dcl_files *dcl_disk(void)
{
    static const dcl_files disk = {sizeof disk, NULL,    status_of, read_file,
                                   list_folder, resolve, true};
    return &disk;
}
