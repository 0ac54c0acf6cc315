/* The console. */
#include <fcntl.h>
#include <io.h>

#include "system/windows/native.h"

/*
 * A console before Windows 10 garbles UTF-8, and any console keeps a changed code page after the
 * program ends. So what is printed to one goes down a pipe, and a thread shows it as UTF-16.
 */
static struct {
    bool holds[3]; /* standard input, output and error */
    HANDLE screen, pipe, relay, caught_up;
    DWORD first_mode;
    bool may_close;
} console;

/* No UTF-8 has this byte. It asks the thread to say when all before it has been shown. */
static const char mark = '\xFF';

static DWORD WINAPI relay(void *unused)
{
    (void)unused;
    char bytes[4096];
    wchar_t wide[sizeof bytes];
    DWORD held = 0, got = 0;
    while (ReadFile(console.pipe, bytes + held, sizeof bytes - held, &got, NULL)) {
        bool is_awaited = got > 0 && bytes[held + got - 1] == mark;
        DWORD length = held + got - is_awaited;
        /* The last character may be cut short, so one beyond ASCII waits for what follows it. */
        for (held = 0;
             held < length && held < LONGEST_CHARACTER && bytes[length - held - 1] & 0x80;)
            if (bytes[length - ++held] & 0x40)
                break;
        int units = MultiByteToWideChar(CP_UTF8, 0, bytes, (int)(length - held), wide, COUNT(wide));
        WriteConsoleW(console.screen, wide, (DWORD)units, &got, NULL);
        memmove(bytes, bytes + length - held, held);
        if (is_awaited)
            SetEvent(console.caught_up);
    }
    return 0;
}

void open_console(void)
{
    DWORD mode = 0;
    for (int stream = 0; stream < 3; stream++) {
        _setmode(stream, _O_BINARY);
        console.holds[stream] =
            GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE - (DWORD)stream), &mode);
    }
    HANDLE writing = NULL;
    if (!(console.holds[1] || console.holds[2]) || !CreatePipe(&console.pipe, &writing, NULL, 0))
        return;
    console.screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE, NULL,
                                 OPEN_EXISTING, 0, NULL);
    GetConsoleMode(console.screen, &console.first_mode);
    console.caught_up = CreateEventW(NULL, FALSE, FALSE, NULL);
    console.relay = CreateThread(NULL, 0, relay, NULL, 0, NULL);
    int pipe = _open_osfhandle((intptr_t)writing, _O_BINARY);
    for (int stream = 1; stream < 3 && console.relay; stream++)
        if (console.holds[stream])
            _dup2(pipe, stream);
    _close(pipe);
}

/* The console echoes typing from where the cursor stood when the reading began. */
void system_show_output(void)
{
    bool is_relayed = console.relay && console.holds[1];
    if (is_relayed)
        putchar(mark);
    if (fflush(stdout) == 0 && is_relayed)
        WaitForSingleObject(console.caught_up, INFINITE);
}

bool system_is_terminal(FILE *stream)
{
    return console.holds[stream == stdin ? 0 : stream == stdout ? 1 : 2];
}

bool system_is_file(FILE *stream)
{
    return GetFileType(GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE)) ==
           FILE_TYPE_DISK;
}

bool system_has_colour(FILE *stream)
{
    return system_is_terminal(stream) &&
           SetConsoleMode(console.screen, console.first_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* Started from Explorer, it is alone on its console. A prompt or a .bat would be there too. */
bool system_window_is_own(void)
{
    STARTUPINFOW start;
    GetStartupInfoW(&start);
    bool is_hidden = start.dwFlags & STARTF_USESHOWWINDOW && start.wShowWindow == SW_HIDE;
    return console.holds[0] && console.holds[1] && console.holds[2] && !is_hidden &&
           GetConsoleProcessList(&(DWORD){0}, 1) == 1;
}

void system_let_window_close(void)
{
    console.may_close = true;
}

void system_finish(void)
{
    if (!console.relay)
        return;
    bool waits = system_window_is_own() && !console.may_close;
    fflush(stdout);
    if (waits)
        fputs("\nPress Enter to close this window.\n", stderr);
    if (console.holds[1])
        fclose(stdout);
    if (console.holds[2])
        fclose(stderr);
    WaitForSingleObject(console.relay, INFINITE);
    console.relay = NULL;
    SetConsoleMode(console.screen, console.first_mode);
    if (waits)
        getchar();
}
