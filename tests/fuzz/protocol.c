/*
 * Feeds the language server. The input is read once as framed messages and once as a message to a
 * line, which mutation breaks less often. Every request must get exactly one answer, and all that
 * the server writes must be well-framed JSON.
 */
#include <sys/stat.h>
#include <unistd.h>

#include "fuzz.h"
#include "lsp/message.h"
#include "lsp/server.h"
#include "lsp/uri.h"
#include "path.h"

static const struct {
    const char *name, *content; /* no content makes a folder */
} design_on_disk[] = {
    {"dclint.json", "{}"},
    {"items.txt", "\xEF\xBB\xBF// Item database file\r\n//\r\n\\(BEGIN)\r\nname = Net\r\n"
                  "baseclass = cleric\r\n\\(END)\r\n"},
    {"races.txt", "// Race database file\n//\n\\(BEGIN)\nname = N\xE4kki\n\\(END)\n"},
    {"races", NULL},
    {"races/a.txt", "\\(BEGIN)\nname = N\xE4kki\nAllowedMultiClass = A/R\n\\(END)\n"},
};

static char *folder, *folder_uri, *config_path;

static void remove_design(void)
{
    for (size_t i = COUNT(design_on_disk); i-- > 0;) {
        char *path = path_join(folder, design_on_disk[i].name);
        remove(path);
        free(path);
    }
    rmdir(folder);
}

static void make_design(void)
{
    const char *temporary = getenv("TMPDIR");
    folder = path_join(temporary && temporary[0] == '/' ? temporary : "/tmp", "dclint-XXXXXX");
    PROMISE(mkdtemp(folder));
    atexit(remove_design);
    folder_uri = uri_join("file://", folder + 1);
    config_path = path_join(folder, "dclint.json");
    for (size_t i = 0; i < COUNT(design_on_disk); i++) {
        char *path = path_join(folder, design_on_disk[i].name);
        const char *content = design_on_disk[i].content;
        PROMISE(content ? file_save(path, dcl_text_of(content)) : mkdir(path, S_IRWXU) == 0);
        free(path);
    }
}

/* Moves every file that a message names into the temporary folder. */
static void confine(json_t *value)
{
    json_object_del(value, "rootUri");
    char *path = json_is_string(json_at(value, "uri"))
                     ? uri_to_path(json_string_value(json_at(value, "uri")))
                     : NULL;
    if (path) {
        for (char *dots = path; (dots = strstr(dots, ".."));)
            *dots = '_';
        char *uri = uri_join(folder_uri, path + 1);
        json_object_set_new(value, "uri", json_string(uri));
        free(uri);
        free(path);
    }
    const char *name = NULL;
    json_t *inner = NULL;
    json_object_foreach (value, name, inner)
        confine(inner);
    for (size_t i = 0; i < json_array_size(value); i++)
        confine(json_array_get(value, i));
}

static size_t count_answers(dcl_text output)
{
    size_t answers = 0;
    for (const char *at = output.bytes; at < output.bytes + output.length;) {
        static const char header[] = "Content-Length: ", gap[] = "\r\n\r\n";
        PROMISE(strncmp(at, header, strlen(header)) == 0);
        char *end = NULL;
        size_t length = strtoul(at + strlen(header), &end, 10);
        PROMISE(strncmp(end, gap, strlen(gap)) == 0);
        json_t *message = json_loadb(end + strlen(gap), length, JSON_ALLOW_NUL, NULL);
        PROMISE(json_is_object(message));
        answers += json_at(message, "result") || json_at(message, "error");
        json_decref(message);
        at = end + strlen(gap) + length;
    }
    return answers;
}

typedef struct {
    server *serving;
    FILE *output;
    file_content written;
} conversation;

static void send_body(conversation *talk, dcl_text body)
{
    fflush(talk->output);
    size_t before = talk->written.length;
    json_t *message = message_parse(body, talk->output);
    confine(message);
    if (message)
        server_handle(talk->serving, message);
    /* Some notifications pile up, as they do in a burst. */
    if (body.length % 2 == 0)
        server_catch_up(talk->serving);
    fflush(talk->output);
    size_t answers =
        count_answers((dcl_text){talk->written.bytes + before, talk->written.length - before});
    if (json_is_string(json_at(message, "method")))
        PROMISE(answers == (json_at(message, "id") != NULL));
    json_decref(message);
}

static void say_framed(conversation *talk, dcl_text input)
{
    inbox arrived = {.descriptor = -1, .unread = input};
    for (file_content body; message_read(&arrived, talk->output, &body); free(body.bytes))
        send_body(talk, content_text(body));
}

static void say_lines(conversation *talk, dcl_text input)
{
    for (size_t start = 0, end = 0; start < input.length; start = ++end) {
        while (end < input.length && input.bytes[end] != '\n')
            end++;
        send_body(talk, (dcl_text){input.bytes + start, end - start});
    }
}

static void converse(void (*speak)(conversation *, dcl_text), dcl_text input)
{
    /* Naming the settings stops the search for them, which would leave the folder. */
    options chosen = {.config = config_path};
    conversation talk = {0};
    talk.output = open_memstream(&talk.written.bytes, &talk.written.length);
    talk.serving = server_new(&chosen, talk.output);
    speak(&talk, input);
    server_free(talk.serving);
    fclose(talk.output);
    free(talk.written.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    if (!folder)
        make_design();
    if (length > 0) {
        converse(say_framed, (dcl_text){(const char *)bytes, length});
        converse(say_lines, (dcl_text){(const char *)bytes, length});
    }
    return 0;
}
