#include "options.h"

#include <getopt.h>
#include <other_games.h>

#include "report/report.h"
#include "rules.h"

enum {
    FORMAT = 256,
    COLOUR,
    FAIL_ON,
    ENABLE,
    DISABLE,
    SELECT,
    DESIGN,
    WHOLE_DESIGN,
    FIX,
    UNSAFE_FIXES,
    INTERACTIVE,
    DIFF,
    LIST_CHANGES,
    FORCE,
    BASELINE,
    NO_BASELINE,
    WRITE_BASELINE,
    FROM,
    WITH_BASECLASS,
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
    {"select", required_argument, NULL, SELECT},
    {"design", required_argument, NULL, DESIGN},
    {"whole-design", no_argument, NULL, WHOLE_DESIGN},
    {"fix", no_argument, NULL, FIX},
    {"unsafe-fixes", no_argument, NULL, UNSAFE_FIXES},
    {"interactive", no_argument, NULL, INTERACTIVE},
    {"diff", no_argument, NULL, DIFF},
    {"list", no_argument, NULL, LIST_CHANGES},
    {"force", no_argument, NULL, FORCE},
    {"baseline", required_argument, NULL, BASELINE},
    {"no-baseline", no_argument, NULL, NO_BASELINE},
    {"write-baseline", required_argument, NULL, WRITE_BASELINE},
    {"from", required_argument, NULL, FROM},
    {"with-baseclass", required_argument, NULL, WITH_BASECLASS},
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

static void take_rule(options *read, int option, const dcl_rule *rule)
{
    if (option == SELECT)
        APPEND(read->selected, rule->id);
    else
        APPEND(read->switches, (dcl_rule_switch){rule->id, option == ENABLE});
}

static bool read_rule(options *read, int option, const char *id)
{
    const dcl_rule *rule = NULL;
    if (strcmp(id, "all") == 0) {
        for (size_t i = 0; (rule = rules_at(i)); i++)
            take_rule(read, option, rule);
        return true;
    }
    rule = rules_require(id);
    if (rule)
        take_rule(read, option, rule);
    return rule != NULL;
}

static bool read_rules(options *read, int option, const char *list)
{
    char *ids = copy_string(list);
    bool are_known = true;
    for (char *id = strtok(ids, ", "); id && are_known; id = strtok(NULL, ", "))
        are_known = read_rule(read, option, id);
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
        return read_rules(read, option, value);
    case SELECT:
        return read_rules(read, option, value) &&
               (read->selected.count > 0 ||
                complain("--select needs a rule; `dclint explain` lists them"));
    case KIND:
        read->kind = dcl_kind_named(value);
        read->game = game_kind_named(value);
        return read->kind || read->game ||
               complain("--kind takes class, baseclass, race, ability, item, spell, monster or "
                        "special-ability, not `%s`; `dclint --help` lists those of other games",
                        value);
    case ENCODING:
        read->encoding = value;
        return dcl_codec_supports(dcl_system_codec(), value) ||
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
    case FROM:
        read->from = value;
        break;
    case WITH_BASECLASS:
        read->with_baseclass = value;
        break;
    case CONFIG:
        read->config = value;
        break;
    case STDIN_FILENAME:
        /* An editor passes an empty name for a buffer that has none. */
        read->stdin_filename = value[0] ? value : NULL;
        break;
    default:
        read->whole_design |= option == WHOLE_DESIGN;
        read->fix |= option == FIX;
        read->unsafe_fixes |= option == UNSAFE_FIXES;
        read->interactive |= option == INTERACTIVE;
        read->diff |= option == DIFF;
        read->list |= option == LIST_CHANGES;
        read->force |= option == FORCE;
        read->no_baseline |= option == NO_BASELINE;
        read->help |= option == 'h';
        read->version |= option == 'V';
    }
    return true;
}

static bool go_together(const options *read)
{
    if (read->diff && (read->write_baseline || read->interactive))
        return complain("--diff writes nothing, so it cannot go with %s",
                        read->interactive ? "--interactive" : "--write-baseline");
    if (read->interactive && !read->fix)
        return complain("--interactive goes with --fix: write `dclint --fix --interactive`");
    return !read->interactive || read->format->is_for_people ||
           complain("--interactive asks questions, so it cannot go with --format=%s",
                    read->format->name);
}

bool options_read(int count, char **arguments, options *read)
{
    *read = (options){.format = report_format_named("pretty"), .fail_on = DCL_SEVERITY_WARNING};
    opterr = 0;
    for (int option = 0; (option = getopt_long(count, arguments, ":hV", known, NULL)) != -1;) {
        if (option == ':')
            return complain("%s needs a value; see `dclint --help`", arguments[optind - 1]);
        if (option == '?' && optopt == '?')
            option = 'h';
        if (option == '?' && optopt > 0 && optopt < FORMAT)
            return complain("there is no option -%c; see `dclint --help`", optopt);
        if (option == '?')
            return complain("there is no option %s; see `dclint --help`", arguments[optind - 1]);
        if (!read_option(read, option, optarg))
            return false;
    }
    read->words = arguments + optind;
    read->word_count = (size_t)(count - optind);
    return go_together(read);
}

void options_free(options *read)
{
    free(read->switches.items);
    free(read->selected.items);
}

dcl_workspace_options options_for_workspace(const options *chosen)
{
    return (dcl_workspace_options){.size = sizeof(dcl_workspace_options),
                                   .kind = chosen->kind,
                                   .design = chosen->design,
                                   .config = chosen->config,
                                   .encoding = chosen->encoding,
                                   .baseline = chosen->baseline,
                                   .no_baseline = chosen->no_baseline,
                                   .force = chosen->force,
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
