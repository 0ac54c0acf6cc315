/* `dclint help [RULE]`, and --help. */
#include <other_games.h>

#include "commands/commands.h"

static const char usage[] =
    "Check the text databases of a Dungeon Craft design.\n"
    "\n"
    "Usage:\n"
    "  dclint [options] [PATH...]         check files or design folders (default: this folder)\n"
    "  dclint check [PATH...]             the same\n"
    "  dclint explain [RULE]              explain a rule, or list them all\n"
    "  dclint table [PATH]                show which race can take which class\n"
    "  dclint show FILE [NAME]            show records as the game will have them\n"
    "  dclint uses KIND NAME [PATH]       list every place that names a record\n"
    "  dclint unused KIND [PATH]          list the records that nothing names\n"
    "  dclint compare OLD NEW             show what differs between two designs, by record\n"
    "  dclint dump FILE                   print the records as the editor stores them, as JSON\n"
    "  dclint export FILE.dat             print a saved database as text\n"
    "  dclint export [FOLDER]             write the text of each database that has only a .dat "
    "file\n"
    "  dclint copy KIND OLD NEW [PATH]    make a new record that plays as OLD does\n"
    "  dclint rename KIND OLD NEW [PATH]  change a name wherever it is used; KIND is class,\n"
    "                                     baseclass, race, item, spell, monster or "
    "special-ability\n"
    "  dclint accept [PATH]               accept today's findings, so that only new ones show\n"
    "  dclint join [PATH]                 rebuild classes.txt and the like from their fragments\n"
    "  dclint undo [PATH]                 take back the last change; again, the one before\n"
    "  dclint hook install                check every git commit before it is made\n"
    "  dclint lsp                         be a language server for a text editor\n"
    "  dclint help                        show this help\n"
    "\n";

static const char option_list[] =
    "Mending:\n"
    "  --fix                   write the safe fixes; without it nothing is written\n"
    "  --interactive           with --fix: show each fix, and ask whether to make it\n"
    "  --unsafe-fixes          also take the fixes that guess, or that change the game\n"
    "  --diff                  show what --fix or a command would change; write nothing\n"
    "  --with-baseclass=NAME   with copy class: copy its baseclass too, under this name\n"
    "  --list                  with undo: show the changes that can be taken back\n"
    "  --force                 let join drop records, or rename leave a name in levels\n"
    "\n"
    "What to report:\n"
    "  --select=RULE,...       report and fix these rules alone\n"
    "  --enable=RULE,...       turn rules on; `all` stands for every rule\n"
    "  --disable=RULE,...      turn rules off\n"
    "  --fail-on=LEVEL         error, warning (default) or note\n"
    "  --from=OLD              with accept: only the findings that the design OLD has too\n"
    "  --write-baseline=FILE   write today's findings to a baseline, and change no settings\n"
    "  --baseline=FILE         leave out the findings accepted there\n"
    "  --no-baseline           report and fix the accepted findings too\n"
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

int command_help(const options *chosen, char **words, size_t count)
{
    if (count > 0 && (dcl_rule_find(words[0]) || game_rule_find(words[0])))
        return command_explain(chosen, words, 1);
    fputs(usage, stdout);
    fputs(option_list, stdout);
    return EXIT_CLEAN;
}
