/* The checks across entries: repeated names, and classes that are not together. */
#include "nethack.h"

#include "findings/finding.h"

/* A name has more entries than this only in a file that is far from any real one. */
enum { MOST_NAMESAKES = 16 };

static bool are_forms_of_one_were(const nethack_monster *a, const nethack_monster *b)
{
    return (a->is_were || b->is_were) && (!a->class.length || !dcl_text_equal(a->class, b->class));
}

/* `earlier` links each monster to the one before it that rightly has its name. */
static const nethack_monster *find_clash(const nethack_file *file, const uint32_t *earlier,
                                         uint32_t index)
{
    const nethack_monster *monster = &file->monsters.items[index], *other_form = NULL;
    uint32_t at = earlier[index];
    for (unsigned tries = 0; at != DCL_NONE && tries < MOST_NAMESAKES; tries++, at = earlier[at]) {
        const nethack_monster *other = &file->monsters.items[at];
        if (c_exclude_each_other(monster->conditions, other->conditions))
            continue;
        if (!are_forms_of_one_were(monster, other) ||
            (other_form && !c_exclude_each_other(other_form->conditions, other->conditions)))
            return other;
        other_form = other;
    }
    return NULL;
}

/* Takes the repeats out of the table, since a pasted copy need not also be moved to its class. */
static void check_names(nethack_file *file)
{
    game_reading *reading = file->reading;
    uint32_t *earlier = DCL_NEW(reading->arena, uint32_t, file->monsters.count), kept = 0;
    dcl_table latest = {0};
    for (uint32_t i = 0; i < file->monsters.count; i++) {
        const nethack_monster *monster = &file->monsters.items[kept];
        file->monsters.items[kept] = file->monsters.items[i];
        uint32_t *place = dcl_table_place(reading->arena, &latest, monster->name);
        earlier[kept] = *place;
        const nethack_monster *clash = find_clash(file, earlier, kept);
        if (!clash) {
            *place = kept++;
            continue;
        }
        dcl_arena_reset(reading->scratch);
        game_report(reading,
                    (game_fault){NETHACK_DUPLICATE_NAME, monster->subject, monster->written_name,
                                 clash->written_name, .related_label = "first used here",
                                 .shown_name = monster->name},
                    "there is already a monster named `%s`, and the game can refer to only one of "
                    "them\nrename or delete one",
                    DCL_OWN_NAME);
    }
    file->monsters.count = kept;
}

/* Neighbouring monsters of one class. */
typedef struct {
    const nethack_monster *first;
    uint32_t length;
    uint32_t other; /* the class's first run, or in that one its second; or DCL_NONE */
    const nethack_monster *picked; /* the first that is; with none, they lose nothing apart */
} run;

typedef DCL_VECTOR(run) run_list;

static run_list find_runs(const nethack_file *file)
{
    dcl_arena *arena = file->reading->arena;
    run_list runs = {0};
    dcl_table first_runs = {0};
    const nethack_monster *previous = NULL;
    for (uint32_t i = 0; i < file->monsters.count; i++) {
        const nethack_monster *monster = &file->monsters.items[i];
        if (dcl_text_equal(monster->name, DCL_TEXT("long worm tail")))
            break;
        /* Only one arm of a conditional is compiled, so only one can be part of the order. */
        if (!monster->class.length ||
            (previous && c_exclude_each_other(previous->conditions, monster->conditions)))
            continue;
        if (!previous || !dcl_text_equal(previous->class, monster->class)) {
            uint32_t first = dcl_table_add(arena, &first_runs, monster->class, runs.count);
            DCL_PUSH(arena, runs, (run){monster, .other = first});
            if (first != DCL_NONE && runs.items[first].other == DCL_NONE)
                runs.items[first].other = runs.count - 1;
        }
        runs.items[runs.count - 1].length++;
        if (monster->is_picked && !runs.items[runs.count - 1].picked)
            runs.items[runs.count - 1].picked = monster;
        previous = monster;
    }
    return runs;
}

static bool have_one_class(const run *a, const run *b)
{
    return dcl_text_equal(a->first->class, b->first->class);
}

/* Whether a run has cut another class in two, although its own class has a place elsewhere. */
static bool is_intruder(const run_list *runs, uint32_t index, const run *before)
{
    const run *at = &runs->items[index];
    if (!before || at->other == DCL_NONE || index + 1 == runs->count ||
        !have_one_class(before, at + 1) || !at[1].picked)
        return false;
    /* In A B A B either of the middle two may be the one; it is the shorter, or else the later. */
    return index + 2 == runs->count || !have_one_class(at, at + 2) || at->length < at[1].length;
}

/* `cut_off` is the run that the stray parts from its class, or NULL. */
static void report_stray(game_reading *reading, const run *stray, const run *home,
                         const run *cut_off)
{
    const nethack_monster *monster = stray->first;
    dcl_arena_reset(reading->scratch);
    const char *harm =
        cut_off
            ? game_phrase(reading,
                          "cuts the `%s` monsters in two, so `%s` is never picked as one of them",
                          game_show(reading, cut_off->first->class),
                          game_show(reading, cut_off->picked->name))
            : game_phrase(reading,
                          "is apart from the other `%s` monsters, and the game picks from only the "
                          "first group of a class",
                          game_show(reading, monster->class));
    game_report(reading,
                (game_fault){NETHACK_SPLIT_CLASS, monster->subject, monster->class,
                             home->first->class, .related_label = "the others start here",
                             .shown_name = monster->name},
                "`%s` %s\nmove it%s next to `%s`, or correct the class", DCL_OWN_NAME, harm,
                stray->length > 1 ? ", with those that follow it," : "",
                game_show(reading, home->first->name));
}

static void check_classes(const nethack_file *file)
{
    enum { CLEARLY_HOME = 3 };
    game_reading *reading = file->reading;
    run_list runs = find_runs(file);
    dcl_table placed = {0};
    const run *before = NULL;
    for (uint32_t i = 0; i < runs.count; i++) {
        const run *at = &runs.items[i];
        if (before && have_one_class(before, at))
            continue;
        uint32_t home = dcl_table_get(&placed, at->first->class);
        bool is_early = home == DCL_NONE && at->length == 1 && at->other > i &&
                        at->other != DCL_NONE && runs.items[at->other].length >= CLEARLY_HOME &&
                        runs.items[at->other].picked && !is_intruder(&runs, i + 1, at);
        bool intrudes = is_intruder(&runs, i, before);
        if (is_early || intrudes) {
            report_stray(reading, at, &runs.items[home == DCL_NONE ? at->other : home],
                         intrudes ? at + 1 : NULL);
            continue;
        }
        if (home != DCL_NONE && at->picked)
            report_stray(reading, at, &runs.items[home], NULL);
        dcl_table_add(reading->arena, &placed, at->first->class, i);
        before = at;
    }
}

void nethack_check_table(nethack_file *file)
{
    check_names(file);
    if (!file->variant && file->unread == 0)
        check_classes(file);
}
