/* For `dclint show`: what the game makes of one class, baseclass or race. */
#include "present/layout.h"
#include "present/present.h"

enum { GRID_INDENT = 2 };

static void print_alignments(unsigned alignments)
{
    string_list names = {0};
    for (size_t i = 0; i < DCL_ALIGNMENT_COUNT; i++)
        if (alignments >> i & 1 && alignments != (1U << DCL_ALIGNMENT_COUNT) - 1)
            APPEND(names, copy_string(dcl_alignment_name(i)));
    print_list("Alignments", &names, alignments ? "any" : "none, so no character can be finished");
}

static char *describe_scores(dcl_scores scores)
{
    /* A maximum beats a minimum. */
    return scores.min >= scores.max ? format("%d", (int)scores.max)
                                    : format("%d-%d", (int)scores.min, (int)scores.max);
}

static void print_limits(const dcl_playable *playable)
{
    string_list limits = {0};
    for (size_t i = 0; i < DCL_ABILITY_COUNT; i++) {
        char *scores = describe_scores(playable->abilities[i]);
        APPEND(limits, format("%s %s", dcl_ability_name(i), scores));
        free(scores);
    }
    print_list("Ability scores", &limits, "");
}

/* Returns whether the table can be known, and says so if not. */
static bool has_table(const in_play *design, const char *label)
{
    const dcl_kind_info *lacking = dcl_kind_describe(in_play_lacks(design));
    if (lacking) {
        print_label(label, 0);
        printf("unknown without %s.txt\n", lacking->stem);
    }
    return !lacking;
}

/* The pairs that one race or one class is in. */
typedef struct {
    const in_play *design;
    size_t own;
    dcl_kind others_kind;
    position_list others;
} offers;

static size_t race_of(const offers *list, size_t other)
{
    return list->others_kind == DCL_KIND_RACE ? other : list->own;
}

static size_t class_of(const offers *list, size_t other)
{
    return list->others_kind == DCL_KIND_CLASS ? other : list->own;
}

static char *offer_cell(const void *context, size_t row, size_t column)
{
    enum { NAME, CAP, FIRST_ABILITY };
    const offers *list = context;
    if (row == 0)
        return column >= FIRST_ABILITY ? format("%.3s", dcl_ability_name(column - FIRST_ABILITY))
               : column == CAP         ? copy_string("Level cap")
                               : copy_string(list->others_kind == DCL_KIND_RACE ? "Race" : "Class");
    size_t other = list->others.items[row - 1];
    size_t race = race_of(list, other), class = class_of(list, other);
    if (column == NAME)
        return encoding_decode(list->design->code_page,
                               in_play_playable(list->design, list->others_kind, other)->name,
                               NULL);
    if (column == CAP)
        return in_play_cell(list->design, race, class);
    return describe_scores(
        in_play_pairing(list->design, race, class).abilities[column - FIRST_ABILITY]);
}

static void print_refusals(const in_play *design, size_t class, bool is_offered)
{
    for (dcl_reason verdict = DCL_RACE_HIDDEN; dcl_reason_text(verdict); verdict++) {
        string_list names = {0};
        const dcl_playable *race = NULL;
        for (size_t i = 0; (race = in_play_playable(design, DCL_KIND_RACE, i)); i++) {
            dcl_pairing pairing = in_play_pairing(design, i, class);
            if (pairing.verdict == verdict && pairing.offered == is_offered)
                APPEND(names, encoding_decode(design->code_page, race->name, NULL));
        }
        if (names.count == 0)
            continue;
        putchar('\n');
        print_list(is_offered ? "Not playable by" : "Not offered to", &names, "");
        printf("%*s(%s)\n", LABEL_WIDTH, "", dcl_reason_text(verdict));
    }
}

static void print_offers(offers *list, const char *label)
{
    for (size_t i = 0; in_play_playable(list->design, list->others_kind, i); i++)
        if (in_play_pairing(list->design, race_of(list, i), class_of(list, i)).offered)
            APPEND(list->others, i);
    if (list->others.count == 0) {
        print_label(label, 0);
        puts("none");
        return;
    }
    putchar('\n');
    print_grid(&(grid){.rows = list->others.count + 1,
                       .columns = 2 + DCL_ABILITY_COUNT,
                       .indent = GRID_INDENT,
                       .cell = offer_cell,
                       .context = list});
    free(list->others.items);
}

static void print_missing_baseclasses(const in_play *design, const dcl_playable *class)
{
    for (size_t i = 0, printed = 0; i < class->baseclass_count; i++) {
        dcl_text name = class->baseclasses[i];
        if (dcl_result_find_playable(design->play, DCL_KIND_BASECLASS, name) != SIZE_MAX)
            continue;
        print_label("Left out below", printed++);
        print_text(design->code_page, "", name, " (the game has no such baseclass)\n");
    }
}

void print_class_in_play(const in_play *design, size_t class)
{
    const dcl_playable *playable = in_play_playable(design, DCL_KIND_CLASS, class);
    if (!dcl_result_skipped(design->play, DCL_KIND_BASECLASS)) {
        print_missing_baseclasses(design, playable);
        print_alignments(playable->alignments);
        print_limits(playable);
    }
    if (!has_table(design, "Races"))
        return;
    if (playable->hidden) {
        print_label("Races", 0);
        printf("none (%s)\n", dcl_reason_text(DCL_CLASS_HIDDEN));
        return;
    }
    print_offers(&(offers){design, class, DCL_KIND_RACE, {0}}, "Races");
    print_refusals(design, class, true);
    print_refusals(design, class, false);
}

void print_race_in_play(const in_play *design, size_t race)
{
    const dcl_playable *playable = in_play_playable(design, DCL_KIND_RACE, race);
    print_limits(playable);
    if (playable->hidden) {
        print_label("Classes", 0);
        printf("none (%s)\n", dcl_reason_text(DCL_RACE_HIDDEN));
    } else if (has_table(design, "Classes")) {
        print_offers(&(offers){design, race, DCL_KIND_CLASS, {0}}, "Classes");
    }
}

typedef struct {
    const in_play *design;
    size_t baseclass;
    dcl_level levels[DCL_LEVEL_COUNT];
} progress;

enum { LEVEL, EXPERIENCE, HIT_DICE, THAC0, FIRST_SAVE, FIRST_SCHOOL = FIRST_SAVE + DCL_SAVE_COUNT };

static char *level_heading(const progress *table, size_t column)
{
    static const char *const headings[] = {"Level", "Experience", "Hit dice", "THAC0"};
    if (column < FIRST_SAVE)
        return copy_string(headings[column]);
    if (column < FIRST_SCHOOL)
        return copy_string(strrchr(dcl_save_name(column - FIRST_SAVE), ' ') + 1);
    const dcl_playable *baseclass =
        in_play_playable(table->design, DCL_KIND_BASECLASS, table->baseclass);
    return encoding_decode(table->design->code_page, baseclass->schools[column - FIRST_SCHOOL],
                           NULL);
}

static char *describe_hit_dice(const dcl_level *figures)
{
    int count = (int)figures->dice_count, sides = (int)figures->dice_sides;
    int bonus = (int)figures->dice_bonus;
    if (!figures->hit_dice_location.document)
        return copy_string("-");
    if (count == 0)
        return format("%+d", bonus);
    return bonus ? format("%dd%d%+d", count, sides, bonus) : format("%dd%d", count, sides);
}

static char *describe_slots(const progress *table, size_t school, uint32_t level)
{
    uint8_t slots[DCL_SPELL_LEVEL_COUNT];
    dcl_result_spell_slots(table->design->play, table->baseclass, school, level, slots);
    size_t count = DCL_SPELL_LEVEL_COUNT, length = 0;
    while (count > 0 && slots[count - 1] == 0)
        count--;
    char text[DCL_SPELL_LEVEL_COUNT * sizeof "255"] = "-";
    for (size_t i = 0; i < count; i++)
        length +=
            (size_t)snprintf(text + length, sizeof text - length, "%s%d", i ? "/" : "", slots[i]);
    return copy_string(text);
}

static char *level_cell(const void *context, size_t row, size_t column)
{
    const progress *table = context;
    if (row == 0)
        return level_heading(table, column);
    const dcl_level *figures = &table->levels[row - 1];
    if (column >= FIRST_SCHOOL)
        return describe_slots(table, column - FIRST_SCHOOL, (uint32_t)row);
    if (column >= FIRST_SAVE)
        return figures->has_save[column - FIRST_SAVE]
                   ? format("%d", (int)figures->saves[column - FIRST_SAVE])
                   : copy_string("-");
    if (column == HIT_DICE)
        return describe_hit_dice(figures);
    if (column == LEVEL)
        return format("%u", (unsigned)row);
    return format("%d", (int)(column == THAC0 ? figures->thac0 : figures->experience));
}

void print_baseclass_in_play(const in_play *design, size_t baseclass)
{
    const dcl_playable *playable = in_play_playable(design, DCL_KIND_BASECLASS, baseclass);
    print_alignments(playable->alignments);
    print_limits(playable);
    if (playable->top_level < playable->level_count) {
        print_label("Highest level", 0);
        printf("%u, because of the level caps\n", (unsigned)playable->top_level);
    }

    progress table = {.design = design, .baseclass = baseclass};
    for (uint32_t i = 0; i < playable->level_count; i++) {
        table.levels[i].size = sizeof table.levels[i];
        dcl_result_level(design->play, baseclass, i + 1, &table.levels[i]);
    }
    putchar('\n');
    print_grid(&(grid){.rows = playable->level_count + 1,
                       .columns = FIRST_SCHOOL + playable->school_count,
                       .indent = GRID_INDENT,
                       .figure_columns = FIRST_SCHOOL,
                       .cell = level_cell,
                       .context = &table});
    puts("\n  PPDM to SP are the saving throws, before race and scores.");
    if (playable->school_count > 0)
        puts("  A school has the spells a day, from spell level 1 up, before bonus spells.");
}
