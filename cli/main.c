#include <errno.h>
#include <jansson.h>

#include "commands/commands.h"
#include "file.h"
#include "games.h"

typedef struct {
    const char *name, *usage;
    size_t fewest, most;
    int (*run)(const options *chosen, char **words, size_t count);
    bool was_a_path; /* to version 1.0, so scripts may use it as one */
} command;

static const command commands[] = {
    {"check", "[PATH...]", 0, SIZE_MAX, command_check, true},
    {"dump", "FILE", 1, 1, command_dump, false},
    {"explain", "[RULE]", 0, 1, command_explain, false},
    {"export", "FILE.dat", 1, 1, command_export, true},
    {"help", "[RULE]", 0, SIZE_MAX, command_help, true},
    {"/?", "", 0, SIZE_MAX, command_help, true},
    {"hook", "install", 1, 1, command_hook, false},
    {"join", "[PATH]", 0, 1, command_join, true},
    {"lsp", "", 0, 0, command_lsp, false},
    {"rename", "KIND OLD NEW [PATH]", 3, 4, command_rename, false},
    {"show", "FILE [NAME]", 1, 2, command_show, false},
    {"table", "[PATH]", 0, 1, command_table, true},
    {"undo", "[PATH]", 0, 1, command_undo, true},
};

static bool can_be_checked(const options *chosen, const char *path)
{
    if (file_type(path) == DCL_ENTRY_MISSING)
        return false;
    /* A hook passes whatever a commit touches. */
    if (chosen->whole_design || game_kind_of_path(chosen, path))
        return true;
    dcl_workspace *workspace = host_open(chosen);
    bool can = dcl_workspace_add(workspace, path, DCL_SCOPE_PATH, NULL) == DCL_OK;
    dcl_workspace_free(workspace);
    return can;
}

/* NULL if the first word is a path, or if there is none. */
static const command *command_of(const options *chosen)
{
    for (size_t i = 0; i < COUNT(commands) && chosen->word_count > 0; i++) {
        const char *word = chosen->words[0];
        if (strcmp(word, commands[i].name) != 0)
            continue;
        if (!commands[i].was_a_path || !can_be_checked(chosen, word))
            return &commands[i];
        complain("`%s` is taken as a path, since there is one of that name here; for the command, "
                 "run dclint from another folder",
                 word);
    }
    return NULL;
}

/* `dclint fix` is a natural guess, beside `dclint undo`. */
static bool lacks_its_dashes(const options *chosen)
{
    static const char *const guesses[] = {"fix", "diff", "version"};
    for (size_t i = 0; i < COUNT(guesses) && chosen->word_count > 0; i++)
        if (strcmp(chosen->words[0], guesses[i]) == 0 && file_type(guesses[i]) == DCL_ENTRY_MISSING)
            return true;
    return false;
}

static int run(const options *chosen, bool has_only_paths)
{
    if (chosen->help)
        return command_help(chosen, NULL, 0);
    if (chosen->version) {
        printf("dclint %s\n", dcl_version());
        return EXIT_CLEAN;
    }
    if (lacks_its_dashes(chosen)) {
        complain("there is no command, file or folder named `%s`; did you mean `--%s`?",
                 chosen->words[0], chosen->words[0]);
        return EXIT_TROUBLE;
    }
    const command *named = command_of(chosen);
    if (!named && has_only_paths && system_window_is_own())
        return command_drop(chosen, chosen->words, chosen->word_count);
    if (!named)
        return command_check(chosen, chosen->words, chosen->word_count);
    size_t count = chosen->word_count - 1;
    if (count >= named->fewest && count <= named->most)
        return named->run(chosen, chosen->words + 1, count);
    if (named->most == 0)
        complain("write `dclint %s`, without `%s`", named->name, chosen->words[1]);
    else
        complain("write `dclint %s %s`%s", named->name, named->usage,
                 count > named->most ? ", with quotes around anything that has a space" : "");
    return EXIT_TROUBLE;
}

int main(int count, char **arguments)
{
    system_start(&count, &arguments);
    json_set_alloc_funcs(allocate, free);
    options chosen;
    int status = options_read(count, arguments, &chosen)
                     ? run(&chosen, chosen.word_count + 1 == (size_t)count)
                     : EXIT_TROUBLE;
    options_free(&chosen);

    errno = 0;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write the output: %s",
                 errno ? strerror(errno) : "the disk is full or the pipe is closed");
        status = EXIT_TROUBLE;
    }
    system_finish();
    return status;
}
