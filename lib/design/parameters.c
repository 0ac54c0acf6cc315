#include "design/parameters.h"

typedef struct {
    uint32_t kinds; /* a bit for each that has a record of this name */
    uint32_t lines;
    const dcl_field *last_line;
} spelling;

struct dcl_parameters {
    dcl_design *design;
    dcl_arena *arena;
    dcl_kind unread;
    DCL_VECTOR(dcl_parameter_tally) tallies;
    DCL_VECTOR(spelling) spellings;
    dcl_table tally_numbers, spelling_numbers;

    /* These are filled in as they are needed. The events' scripts are at DCL_KIND_NONE. */
    const dcl_script_summary *scripts[DCL_KIND_COUNT];
    dcl_table compared; /* from a tally and a spelling, to whether its scripts compare with that */
};

bool dcl_parameters_may_name(dcl_kind kind)
{
    return kind >= DCL_KIND_CLASS && kind <= DCL_KIND_MONSTER && kind != DCL_KIND_ABILITY;
}

static uint32_t add_ability(dcl_parameters *all, dcl_text ability)
{
    uint32_t known = dcl_table_add(all->arena, &all->tally_numbers, ability, all->tallies.count);
    if (known != DCL_NONE)
        return known;
    DCL_PUSH(all->arena, all->tallies, (dcl_parameter_tally){0});
    return all->tallies.count - 1;
}

static uint32_t add_spelling(dcl_parameters *all, dcl_text text)
{
    uint32_t known = dcl_table_add(all->arena, &all->spelling_numbers, text, all->spellings.count);
    if (known != DCL_NONE)
        return known;
    spelling new = {0};
    DCL_EACH_KIND (kind)
        if (dcl_parameters_may_name(kind) &&
            dcl_design_look_up(all->design, kind, text) == DCL_FOUND)
            new.kinds |= 1U << kind;
    DCL_PUSH(all->arena, all->spellings, new);
    return all->spellings.count - 1;
}

static uint32_t *add_each(dcl_parameters *all, const dcl_text_list *texts,
                          uint32_t (*add)(dcl_parameters *, dcl_text))
{
    uint32_t *numbers = DCL_NEW(all->arena, uint32_t, texts->count + 1);
    for (uint32_t i = 0; i < texts->count; i++)
        numbers[i] = add(all, texts->items[i]);
    return numbers;
}

static void count_words(dcl_parameters *all, const dcl_database *database)
{
    const dcl_parameter_words *words = dcl_database_parameters(database);
    const uint32_t *abilities = add_each(all, &words->abilities.list, add_ability);
    const uint32_t *spellings = add_each(all, &words->spellings.list, add_spelling);
    for (uint32_t i = 0; i < words->all.count; i++) {
        const dcl_parameter_word *word = &words->all.items[i];
        uint32_t number = spellings[word->spelling];
        spelling *spelt = &all->spellings.items[number];
        spelt->lines += spelt->last_line != &database->fields.items[word->field];
        spelt->last_line = &database->fields.items[word->field];

        dcl_parameter_tally *tally = &all->tallies.items[abilities[word->ability]];
        tally->words++;
        for (dcl_kind kind = DCL_KIND_CLASS; spelt->kinds >> kind; kind++) {
            if (!(spelt->kinds >> kind & 1))
                continue;
            if (tally->names[kind].count++ == 0)
                tally->names[kind].first_spelling = number;
            tally->names[kind].vary |= tally->names[kind].first_spelling != number;
        }
    }
}

static void infer_kind(dcl_parameter_tally *tally)
{
    uint32_t most = 0;
    DCL_EACH_KIND (kind) {
        uint32_t count = tally->names[kind].count;
        if (count >= most)
            tally->likeliest = count > most ? kind : DCL_KIND_NONE;
        most = count > most ? count : most;
    }
    tally->kind = dcl_parameter_kind_among(tally, tally->words);
}

dcl_parameters *dcl_design_parameters(dcl_design *design, dcl_arena *arena)
{
    dcl_parameters *all = DCL_NEW(arena, dcl_parameters, 1);
    *all = (dcl_parameters){.design = design, .arena = arena};
    /* Reading them all in full first spares reading any for its names as well. */
    const dcl_database *databases[DCL_KIND_COUNT] = {0};
    DCL_EACH_KIND (kind)
        if (dcl_kind_refers_to(kind, DCL_KIND_SPECIAL_ABILITY) &&
            !(databases[kind] = dcl_design_trusted(design, kind)) && dcl_design_has(design, kind))
            all->unread = kind;
    DCL_EACH_KIND (kind)
        if (databases[kind])
            count_words(all, databases[kind]);
    for (uint32_t i = 0; i < all->tallies.count; i++)
        infer_kind(&all->tallies.items[i]);
    for (uint32_t i = 0; i < design->stated_kinds.count; i++) {
        dcl_stated_kind stated = design->stated_kinds.items[i];
        uint32_t number = add_ability(all, stated.ability);
        dcl_parameter_tally *tally = &all->tallies.items[number];
        tally->kind = tally->likeliest = stated.kind;
        tally->is_stated = true;
    }
    return all;
}

const dcl_parameter_tally *dcl_parameters_of(const dcl_parameters *all, dcl_text ability)
{
    static const dcl_parameter_tally no_words;
    uint32_t number = dcl_table_get(&all->tally_numbers, ability);
    return number == DCL_NONE ? &no_words : &all->tallies.items[number];
}

uint32_t dcl_parameters_lines_with(const dcl_parameters *all, dcl_text word)
{
    uint32_t number = dcl_table_get(&all->spelling_numbers, word);
    return number == DCL_NONE ? 0 : all->spellings.items[number].lines;
}

dcl_kind dcl_parameters_unread(const dcl_parameters *all)
{
    return all->unread;
}

bool dcl_parameter_kind_is_doubtful(const dcl_parameter_tally *tally)
{
    return !tally->is_stated && tally->kind != DCL_KIND_BASECLASS &&
           !tally->names[tally->kind].vary;
}

static void read_scripts(dcl_parameters *all)
{
    dcl_script_reader reader = {.lexicon = dcl_lexicon_new(all->arena),
                                .scratch = dcl_arena_new(dcl_arena_heap(all->arena))};
    all->scripts[DCL_KIND_NONE] = dcl_design_event_scripts(all->design, all->arena, &reader);
    DCL_EACH_KIND (kind) {
        const dcl_database *database =
            dcl_kind_has_scripts(kind) ? dcl_design_trusted(all->design, kind) : NULL;
        all->scripts[kind] = database ? dcl_database_scripts(database, &reader) : NULL;
    }
    dcl_arena_free(reader.scratch);
}

static uint32_t last_holding(const dcl_script_summary *summary, dcl_text text)
{
    const dcl_script_text_use *use = summary ? dcl_summary_find(summary, text) : NULL;
    return use ? use->last_holding : DCL_NONE;
}

/* Both chains of holdings run from the last script to the first. */
static bool compares(const dcl_script_summary *summary, dcl_text ability, dcl_text word)
{
    uint32_t naming = last_holding(summary, ability);
    for (uint32_t at = last_holding(summary, word); at != DCL_NONE;
         at = summary->holdings.items[at].earlier) {
        const dcl_holding *holdings = summary->holdings.items;
        const dcl_script_outline *script = &summary->scripts.items[holdings[at].script];
        while (naming != DCL_NONE && holdings[naming].script > holdings[at].script)
            naming = holdings[naming].earlier;
        bool is_own = script->name.length > 0 && dcl_text_equal(script->record->name, ability);
        if (holdings[at].is_compared && script->works &&
            (is_own || (naming != DCL_NONE && holdings[naming].script == holdings[at].script)))
            return true;
    }
    return false;
}

static bool is_compared(dcl_parameters *all, dcl_text ability, dcl_text word)
{
    uint32_t pair[] = {dcl_table_get(&all->tally_numbers, ability),
                       dcl_table_get(&all->spelling_numbers, word)};
    dcl_text key = {(const char *)pair, sizeof pair};
    uint32_t answer = dcl_table_get(&all->compared, key);
    if (answer != DCL_NONE)
        return answer;
    if (!all->scripts[DCL_KIND_NONE])
        read_scripts(all);
    answer = false;
    for (size_t kind = 0; kind < DCL_KIND_COUNT; kind++)
        answer |= compares(all->scripts[kind], ability, word);
    dcl_table_add(all->arena, &all->compared, dcl_arena_copy(all->arena, key), answer);
    return answer;
}

bool dcl_parameter_is_use(dcl_parameters *all, const dcl_database *database,
                          const dcl_parameter_word *word, dcl_kind kind)
{
    dcl_text ability = database->parameters->abilities.list.items[word->ability];
    dcl_text text = database->parameters->spellings.list.items[word->spelling];
    const dcl_parameter_tally *tally = dcl_parameters_of(all, ability);
    /* A word that only a joined file has was not counted. */
    return tally->kind == kind && !dcl_parameter_kind_is_doubtful(tally) &&
           dcl_parameters_lines_with(all, text) > 0 &&
           dcl_design_look_up(all->design, kind, text) == DCL_FOUND &&
           !is_compared(all, ability, text);
}
