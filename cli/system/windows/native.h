/* Calling Windows with UTF-8 text, long paths and errno. */
#pragma once

#include <wchar.h>
#include <windows.h>

#include "system/system.h"

enum { LONGEST_CHARACTER = 4, LONGEST_PATH = 32768 };

typedef struct {
    wchar_t text[LONGEST_PATH];
} wide_path;

/* Each is the caller's to free. */
wchar_t *widen(const char *utf8);
char *narrow(const wchar_t *wide);

/* The full path in the form `\\?\C:\...`, which alone may be longer than 260 characters. */
const wchar_t *native(const char *path, wide_path *buffer);

/* Passes on the result of a call to Windows, with the cause of a failure in errno. */
bool succeeded(BOOL result);

/* A file or a folder, through any links; or NULL. */
HANDLE open_entry(const char *path, DWORD access);

/* Adds the names that a path with wildcards matches. */
bool list_matches(const char *pattern, string_list *names);

/* Call it before anything is printed. */
void open_console(void);
