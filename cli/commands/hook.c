/* `dclint hook install`: writes the git hooks that check what is staged. */
#include <errno.h>
#include <inttypes.h>

#include "base/hash.h"
#include "commands/commands.h"
#include "file.h"
#include "path.h"

/* It follows a line that sets `dclint`, and uses only what Git for Windows has too. */
static const char script[] =
    "set -eu\n"
    "unset GIT_LITERAL_PATHSPECS GIT_GLOB_PATHSPECS GIT_NOGLOB_PATHSPECS\n"
    "scratch=$(mktemp -d)\n"
    "trap 'cd / && rm -rf \"$scratch\"' EXIT\n"
    "trap 'exit 2' HUP INT TERM\n"
    "\n"
    "changed() {\n"
    "    git --icase-pathspecs diff --cached --name-only --no-renames -z \"$@\"\n"
    "}\n"
    "# Settings, or a file that is gone, may matter to any design in the repository.\n"
    "changed -- '*.json' '*baseline*' >\"$scratch/far-reaching\"\n"
    "changed --diff-filter=D -- '*txt' '*.dat' '*.lvl' >>\"$scratch/far-reaching\"\n"
    "changed -- '*txt' '*.dat' '*.lvl' >\"$scratch/paths\"\n"
    "[ ! -s \"$scratch/far-reaching\" ] || printf '.\\0' >>\"$scratch/paths\"\n"
    "[ -s \"$scratch/paths\" ] || exit 0\n"
    "\n"
    "if [ ! -x \"$dclint\" ]; then\n"
    "    printf '%s\\n' \"This commit cannot be checked: dclint is no longer at $dclint.\" \\\n"
    "        \"Run 'dclint hook install' again, or delete $0 to stop the checks.\" >&2\n"
    "    exit 2\n"
    "fi\n"
    "\n"
    "# Copy what will be committed, less the art and sound.\n"
    "tree=$(git write-tree)\n"
    "export GIT_INDEX_FILE=\"$scratch/index\"\n"
    "git -c core.sparseCheckout=false -c core.splitIndex=false read-tree \"$tree\"\n"
    "set -- .\n"
    "for ending in png bmp jpg pcx tga wav mp3 ogg mid avi exe dll zip; do\n"
    "    set -- \"$@\" \":(exclude,icase)*.$ending\"\n"
    "done\n"
    "git ls-files -z -- \"$@\" >\"$scratch/wanted\"\n"
    "mkdir \"$scratch/dclint-staged\"\n"
    "git checkout-index -z --stdin --prefix=\"$scratch/dclint-staged/\" <\"$scratch/wanted\"\n"
    "# The search for settings must end here.\n"
    "echo '{\"version\": 1}' >\"$scratch/dclint.json\"\n"
    "\n"
    "cd \"$scratch/dclint-staged\"\n"
    "status=0\n"
    "xargs -0 \"$dclint\" --whole-design -- <../paths 2>../complaints || status=1\n"
    "LC_ALL=C sed 's|\\([A-Z]:\\)*/.*/dclint-staged/||' ../complaints >&2\n"
    "[ $status = 0 ] || printf '%s\\n' '' \\\n"
    "    \"Nothing was committed. dclint checks what is staged: after mending, 'git add' it.\" \\\n"
    "    \"To commit it as it is, use 'git commit --no-verify'.\" >&2\n"
    "exit $status\n";

/* The seal tells a hook that any release of dclint wrote from one that somebody has added to. */
static char *heading_for(dcl_text body)
{
    uint32_t seal = DCL_HASH32_START;
    for (size_t i = 0; i < body.length; i++)
        seal = dcl_hash32_byte(seal, body.bytes[i]);
    return format("#!/bin/sh\n"
                  "# Written by `dclint hook install` (seal %08" PRIx32
                  "). Delete this file to stop the checks.\n",
                  seal);
}

static bool is_sealed(const char *path)
{
    char *heading = heading_for((dcl_text){0});
    size_t length = strlen(heading);
    file_content hook;
    bool is = !file_read(path, &hook) && hook.length > length;
    if (is) {
        free(heading);
        heading = heading_for((dcl_text){hook.bytes + length, hook.length - length});
        is = memcmp(hook.bytes, heading, length) == 0;
    }
    free(hook.bytes);
    free(heading);
    return is;
}

/* Between single quotes, the shell gives a meaning to nothing but the next single quote. */
static char *quoted_for_shell(const char *text)
{
    LIST(char) quoted = {0};
    APPEND(quoted, '\'');
    for (; *text; text++) {
        APPEND(quoted, *text);
        for (const char *escape = *text == '\'' ? "\\''" : ""; *escape; escape++)
            APPEND(quoted, *escape);
    }
    APPEND(quoted, '\'');
    APPEND(quoted, '\0');
    return quoted.items;
}

static char *hook_running(const char *program)
{
    char *quoted = quoted_for_shell(program), *body = format("dclint=%s\n%s", quoted, script);
    char *heading = heading_for(dcl_text_of(body));
    char *hook = format("%s%s", heading, body);
    free(heading);
    free(body);
    free(quoted);
    return hook;
}

/* What a command prints, without the last line ending; NULL if it fails. */
static char *answer_to(const char *command)
{
    FILE *output = system_open_command(command);
    if (!output)
        return NULL;
    file_content content;
    file_read_stream(output, &content);
    bool has_answer = system_close_command(output) && content.length > 0;
    char *answer = has_answer ? copy_bytes(content.bytes, content.length - 1) : NULL;
    free(content.bytes);
    return answer;
}

static bool can_run(const char *command)
{
    char *answer = answer_to(command);
    bool can = answer != NULL;
    free(answer);
    return can;
}

/* Git knows about worktrees and core.hooksPath. It complains on failure. */
static char *hooks_folder(void)
{
    char *folder = can_run("git rev-parse --show-toplevel 2>&1")
                       ? answer_to("git rev-parse --git-path hooks")
                       : NULL;
    if (!folder && can_run("git --version 2>&1"))
        complain("this folder is not in a git repository that git can use (`git status` says "
                 "why); run this in your design's folder, after `git init`");
    else if (!folder)
        complain("cannot run git; install it, and then try again in a new window");
    return folder;
}

static bool make_folders(const char *folder)
{
    if (file_type(folder) == DCL_ENTRY_FOLDER)
        return true;
    char *parent = path_folder(folder);
    bool is_made = (strcmp(parent, folder) == 0 || make_folders(parent)) &&
                   (file_type(folder) == DCL_ENTRY_FOLDER || system_make_folder(folder) ||
                    complain("cannot make the folder %s: %s", folder, strerror(errno)));
    free(parent);
    return is_made;
}

/* Only the listing shows a link that leads nowhere. */
static bool is_taken(const char *folder, const char *path)
{
    string_list names = file_list(folder);
    bool is = false;
    for (size_t i = 0; i < names.count; i++)
        is |= dcl_text_equal_any_case(dcl_text_of(names.items[i]), dcl_text_of(path_name(path)));
    string_list_free(&names);
    return is;
}

static bool write_hook(const char *path)
{
    char *program = system_program_path();
    if (!program)
        return complain("cannot tell where dclint itself is: %s", strerror(errno));
    char *hook = hook_running(program);
    bool is_written = file_save(path, dcl_text_of(hook)) &&
                      (system_make_executable(path) ||
                       complain("cannot make %s executable: %s", path, strerror(errno)));
    free(hook);
    free(program);
    return is_written;
}

static bool install(const char *folder, const char *name, const char *occasion)
{
    char *path = path_join(folder, name);
    bool is_installed = false;
    if (is_taken(folder, path) && !is_sealed(path))
        complain("%s is a hook that somebody else wrote or changed, so it was left alone and "
                 "dclint will not check each %s; to replace it, move it away and run this again",
                 path, occasion);
    else
        is_installed = make_folders(folder) && write_hook(path);
    if (is_installed)
        say(stdout, "Installed %s. dclint will check each %s; delete that file to stop it.", path,
            occasion);
    free(path);
    return is_installed;
}

int command_hook(const options *chosen, char **words, size_t count)
{
    (void)chosen;
    (void)count;
    if (strcmp(words[0], "install") != 0) {
        complain("write `dclint hook install`, not `dclint hook %s`", words[0]);
        return EXIT_TROUBLE;
    }
    char *folder = hooks_folder();
    bool is_installed = folder && install(folder, "pre-commit", "commit");
    /* Git skips that hook for a merge that needs no help. Commits are checked even without this. */
    if (is_installed)
        install(folder, "pre-merge-commit", "merge");
    free(folder);
    return is_installed ? EXIT_CLEAN : EXIT_TROUBLE;
}
