/* `dclint export FILE.dat`: a character database as text that imports to the same records. */
#include <dclint/saved.h>

#include "commands/commands.h"
#include "host.h"

static void print_text(encoding *code_page, dcl_text text)
{
    if (!system_is_terminal(stdout)) {
        fwrite(text.bytes, 1, text.length, stdout);
        return;
    }
    /* A terminal gets text to read, with nothing in it that it could obey. */
    for (const char *line = text.bytes, *end = line + text.length; line < end;) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        encoding_print(code_page, (dcl_text){line, (size_t)(newline - line) - 1});
        putchar('\n');
        line = newline + 1;
    }
}

static bool is_exact(encoding *code_page, const char *path, const dcl_result *exported)
{
    size_t count = 0;
    while (dcl_result_name(exported, count))
        count++;
    if (count == 0)
        return true;
    char *first = encoding_decode(code_page, *dcl_result_name(exported, 0), NULL);
    char *others = count > 1 ? format(" and %zu more", count - 1) : copy_string("");
    complain("%s: importing this text would change `%s`%s; the comments that start `Left out` say "
             "what no text can hold",
             path, first, others);
    free(first);
    free(others);
    return false;
}

static int export_file(opened_project *opened, const dcl_document *document)
{
    const dcl_source *source = dcl_document_source(document);
    const char *path = source->name;
    if (source->role != DCL_ROLE_SAVED) {
        complain("%s is text already; name a .dat file, such as classes.dat", path);
        return EXIT_TROUBLE;
    }
    if (source->kind == DCL_KIND_NONE) {
        complain("%s is no database, and has no text; `dclint show` lists what it names", path);
        return EXIT_TROUBLE;
    }
    dcl_linter *linter = opened->outcome->linter;
    dcl_result *exported = NULL;
    if (dcl_linter_export(linter, document, &exported) != DCL_OK) {
        complain("%s: %s", path, dcl_linter_error(linter)->message);
        return EXIT_TROUBLE;
    }
    print_text(&opened->code_page, dcl_result_text(exported));
    int status = is_exact(&opened->code_page, path, exported) ? EXIT_CLEAN : EXIT_FINDINGS;
    dcl_result_free(exported);
    return status;
}

int command_export(const options *chosen, char **words, size_t count)
{
    (void)count;
    opened_project opened;
    const dcl_document *document = project_open_file(&opened, chosen, words[0]);
    int status = document ? export_file(&opened, document) : EXIT_TROUBLE;
    project_close(&opened);
    return status;
}
