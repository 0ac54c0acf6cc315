#include "workspace/files/windows/native.h"

#include <stdbool.h>

wchar_t *dcl_windows_path(const char *utf8, dcl_wide_path *buffer)
{
    enum { MARGIN = 8, ROOM = DCL_LONGEST_PATH - 2 * MARGIN };
    static const wchar_t for_drive[] = L"\\\\?\\", for_share[] = L"\\\\?\\UNC";
    dcl_wide_path given;
    wchar_t *full = buffer->text + MARGIN;
    DWORD length = MultiByteToWideChar(CP_UTF8, 0, utf8, -1, given.text, DCL_LONGEST_PATH)
                       ? GetFullPathNameW(given.text, ROOM, full, NULL)
                       : 0;
    if (length == 0 || length >= ROOM)
        return wmemset(full, L'\0', 1);
    if (full[1] == ':')
        return wmemcpy(full - wcslen(for_drive), for_drive, wcslen(for_drive));
    bool is_device = wcsncmp(full, L"\\\\.\\", 4) == 0 || wcsncmp(full, for_drive, 4) == 0;
    return is_device ? full : wmemcpy(full + 1 - wcslen(for_share), for_share, wcslen(for_share));
}

HANDLE dcl_windows_open(const char *utf8, DWORD access)
{
    dcl_wide_path buffer;
    HANDLE entry = CreateFileW(dcl_windows_path(utf8, &buffer), access,
                               FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                               OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return entry == INVALID_HANDLE_VALUE ? NULL : entry;
}
