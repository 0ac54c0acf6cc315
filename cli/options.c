#include "options.h"

#include <getopt.h>
#include <other_games.h>

#include "locate.h"
#include "report/report.h"
#include "rules.h"

static const char help[] =
    "Check the text databases of a Dungeon Craft design.\n"
    "\n"
    "Usage:\n"
    "  dclint [options] [PATH...]         check files or design folders (default: this folder)\n"
    "  dclint show FILE [CLASS]           show classes as the game will have them\n"
    "  dclint dump FILE                   print the records as the editor stores them, as JSON\n"
    "  dclint explain [RULE]              explain a rule, or list them all\n"
    "  dclint rename KIND OLD NEW [PATH]  change a name wherever it is used; KIND is class,\n"
    "                                     baseclass, race, item, spell, monster or "
    "special-ability\n"
    "  dclint hook install                check every git commit before it is made\n"
    "  dclint lsp                         be a language server for a text editor\n"
    "\n"
    "Mending:\n"
    "  --fix                   write the safe fixes; without it nothing is written\n"
    "  --unsafe-fixes          also take the fixes that guess, or that change the game\n"
    "  --diff                  show what --fix or rename would change, and write nothing\n"
    "\n"
    "What to report:\n"
    "  --enable=RULE,...       turn rules on; `all` stands for every rule\n"
    "  --disable=RULE,...      turn rules off\n"
    "  --fail-on=LEVEL         error, warning (default) or note\n"
    "  --write-baseline=FILE   accept today's findings\n"
    "  --baseline=FILE         leave out the findings accepted there\n"
    "  --format=FORMAT         pretty (default), gcc, json, sarif or github\n"
    "  --color=WHEN            auto (default), always or never\n"
    "\n"
    "What to read:\n"
    "  --whole-design          check all of the design that each PATH belongs to\n"
    "  --design=FOLDER         where the other databases are (default: beside the file)\n"
    "  --config=FILE           settings (default: the nearest dclint.json)\n"
    "  --encoding=NAME         the design's code page (default: windows-1252)\n"
    "  --kind=KIND             what a file is, if its name and first line do not say: class,\n"
    "                          baseclass, race, ability, item, spell, monster, special-ability\n"
    "  --stdin-filename=NAME   the name of the text that PATH `-` reads from standard input\n"
    "\n"
    "Files of other games are checked only when named. Their standard names and kinds:\n"
    "  ROK: PLAYER.DAT (rok-player), ROKMON.DAT (rok-monster), TRAINER.DAT (rok-trainer),\n"
    "       EGOS.DAT (rok-ego), ROKINFO.1 and so on (rok-info)\n"
    "  NetHack: monst.c (nethack-monster)\n"
    "  Dungeons of the Unforgiven: UROLL.TXT (unforgiven-roll)\n"
    "\n"
    "  -h, --help              show this help\n"
    "  -V, --version           show the version\n"
    "\n"
    "Exit status: 0 nothing found, 1 findings, 2 dclint could not do the job.\n";

enum {
    FORMAT = 256,
    COLOUR,
    FAIL_ON,
    ENABLE,
    DISABLE,
    DESIGN,
    WHOLE_DESIGN,
    FIX,
    UNSAFE_FIXES,
    DIFF,
    BASELINE,
    WRITE_BASELINE,
    CONFIG,
    ENCODING,
    KIND,
    STDIN_FILENAME,
    FROM_EDITOR /* does nothing, but editors pass it to language servers */
};

static const struct option known[] = {
    {"format", required_argument, NULL, FORMAT},
    {"color", required_argument, NULL, COLOUR},
    {"colour", required_argument, NULL, COLOUR},
    {"fail-on", required_argument, NULL, FAIL_ON},
    {"enable", required_argument, NULL, ENABLE},
    {"disable", required_argument, NULL, DISABLE},
    {"design", required_argument, NULL, DESIGN},
    {"whole-design", no_argument, NULL, WHOLE_DESIGN},
    {"fix", no_argument, NULL, FIX},
    {"unsafe-fixes", no_argument, NULL, UNSAFE_FIXES},
    {"diff", no_argument, NULL, DIFF},
    {"baseline", required_argument, NULL, BASELINE},
    {"write-baseline", required_argument, NULL, WRITE_BASELINE},
    {"config", required_argument, NULL, CONFIG},
    {"encoding", required_argument, NULL, ENCODING},
    {"kind", required_argument, NULL, KIND},
    {"stdin-filename", required_argument, NULL, STDIN_FILENAME},
    {"stdio", no_argument, NULL, FROM_EDITOR},
    {"clientProcessId", required_argument, NULL, FROM_EDITOR},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'V'},
    {0},
};

void options_print_help(void)
{
    fputs(help, stdout);
}

static bool add_switch(options *read, const char *id, bool is_on)
{
    const dcl_rule *rule = NULL;
    if (strcmp(id, "all") == 0) {
        for (size_t i = 0; (rule = rules_at(i)); i++)
            APPEND(read->switches, (dcl_rule_switch){rule->id, is_on});
        return true;
    }
    rule = rules_require(id, "");
    if (rule)
        APPEND(read->switches, (dcl_rule_switch){rule->id, is_on});
    return rule != NULL;
}

static bool add_switches(options *read, const char *list, bool is_on)
{
    char *ids = copy_string(list);
    bool are_known = true;
    for (char *id = strtok(ids, ", "); id && are_known; id = strtok(NULL, ", "))
        are_known = add_switch(read, id, is_on);
    free(ids);
    return are_known;
}

static bool read_colour(options *read, const char *value)
{
    static const char *const names[] = {"auto", "always", "never"};
    for (read->colour = COLOUR_AUTO; read->colour <= COLOUR_NEVER; read->colour++)
        if (strcmp(value, names[read->colour]) == 0)
            return true;
    return complain("--color takes auto, always or never, not `%s`", value);
}

static bool read_option(options *read, int option, const char *value)
{
    switch (option) {
    case FORMAT:
        read->format = report_format_named(value);
        return read->format ||
               complain("--format takes pretty, gcc, json, sarif or github, not `%s`", value);
    case COLOUR:
        return read_colour(read, value);
    case FAIL_ON:
        return (severity_named(value, &read->fail_on) && read->fail_on != DCL_SEVERITY_OFF) ||
               complain("--fail-on takes error, warning or note, not `%s`", value);
    case ENABLE:
    case DISABLE:
        return add_switches(read, value, option == ENABLE);
    case KIND:
        read->kind = kind_named(value);
        read->game = game_kind_named(value);
        return read->kind || read->game ||
               complain("--kind takes %s, not `%s`; `dclint --help` lists those of other games",
                        kind_choices(), value);
    case ENCODING:
        read->encoding = value;
        return encoding_is_usable(value) ||
               complain(
                   "`%s` is not an encoding that a design can have; write one like windows-1252",
                   value);
    case DESIGN:
        read->design = value;
        break;
    case BASELINE:
        read->baseline = value;
        break;
    case WRITE_BASELINE:
        read->write_baseline = value;
        break;
    case CONFIG:
        read->config = value;
        break;
    case STDIN_FILENAME:
        read->stdin_filename = value;
        break;
    default:
        read->whole_design |= option == WHOLE_DESIGN;
        read->fix |= option == FIX;
        read->unsafe_fixes |= option == UNSAFE_FIXES;
        read->diff |= option == DIFF;
        read->help |= option == 'h';
        read->version |= option == 'V';
    }
    return true;
}

bool options_read(int count, char **arguments, options *read)
{
    *read = (options){.format = report_format_named("pretty"), .fail_on = DCL_SEVERITY_WARNING};
    opterr = 0;
    for (int option = 0; (option = getopt_long(count, arguments, ":hV", known, NULL)) != -1;) {
        if (option == ':')
            return complain("%s needs a value; see `dclint --help`", arguments[optind - 1]);
        if (option == '?' && optopt > 0 && optopt < FORMAT)
            return complain("there is no option -%c; see `dclint --help`", optopt);
        if (option == '?')
            return complain("there is no option %s; see `dclint --help`", arguments[optind - 1]);
        if (!read_option(read, option, optarg))
            return false;
    }
    if (read->diff && read->write_baseline)
        return complain("--diff writes nothing, so it cannot go with --write-baseline");
    read->words = arguments + optind;
    read->word_count = (size_t)(count - optind);
    return true;
}

void options_free(options *read)
{
    free(read->switches.items);
}

dcl_workspace_options options_for_workspace(const options *chosen)
{
    return (dcl_workspace_options){.size = sizeof(dcl_workspace_options),
                                   .kind = chosen->kind,
                                   .design = chosen->design,
                                   .config = chosen->config,
                                   .encoding = chosen->encoding,
                                   .baseline = chosen->baseline,
                                   .switches = chosen->switches.items,
                                   .switch_count = chosen->switches.count,
                                   .selected = chosen->selected.items,
                                   .selected_count = chosen->selected.count,
                                   .find_rule = game_rule_find,
                                   .suggest_rule = game_rule_suggest};
}

bool options_want_colour(const options *chosen, FILE *stream)
{
    const char *refusal = getenv("NO_COLOR");
    if (chosen->colour == COLOUR_NEVER || (chosen->colour == COLOUR_AUTO && refusal && refusal[0]))
        return false;
    return system_has_colour(stream) || chosen->colour == COLOUR_ALWAYS;
}
