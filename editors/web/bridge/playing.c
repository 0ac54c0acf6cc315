/* What the Classes view draws. Races, classes and baseclasses are known by their positions. */
#include "bridge.h"

#include <dclint/display.h>
#include <dclint/play.h>

static bool play(page *self)
{
    self->project = dcl_workspace_project(self->workspace, (size_t)asked_number(self, "design"));
    if (!self->project) {
        refuse(self, "that design is gone");
        return false;
    }
    return workspace_did(self, dcl_project_load(self->project, &self->outcome)) &&
           linter_did(self, dcl_linter_play(self->outcome->linter, &self->result));
}

static json_t *names_json(const char *(*name_at)(size_t), unsigned set)
{
    json_t *names = json_array();
    for (size_t i = 0; name_at(i); i++)
        if (set & (1U << i))
            append(names, json_string(name_at(i)));
    return names;
}

static json_t *scores_json(const dcl_scores scores[DCL_ABILITY_COUNT])
{
    json_t *ranges = json_array();
    for (size_t i = 0; i < DCL_ABILITY_COUNT; i++)
        append(ranges, pack("{si si}", "min", scores[i].min, "max", scores[i].max));
    return ranges;
}

typedef struct {
    const page *asker;
    json_t *runs;
} drawing;

static void draw_run(void *context, const dcl_name_run *run)
{
    drawing *name = context;
    append(name->runs, pack("{so ss* sb}", "text", words_json(name->asker, run->text), "colour",
                            run->colour, "highlighted", run->highlighted));
}

static json_t *named_json(page *self, dcl_kind kind, size_t index)
{
    const dcl_playable *one = dcl_result_playable(self->result, kind, index);
    drawing name = {self, json_array()};
    linter_did(self, dcl_linter_draw_name(self->outcome->linter, kind, one->name, draw_run, &name));
    return pack("{si so so sb}", "index", (int)index, "name", words_json(self, one->name), "runs",
                name.runs, "hidden", one->hidden);
}

static json_t *all_named_json(page *self, dcl_kind kind)
{
    json_t *all = json_array();
    for (size_t i = 0; dcl_result_playable(self->result, kind, i); i++)
        append(all, named_json(self, kind, i));
    return all;
}

json_t *ask_roster(page *self)
{
    if (!play(self))
        return NULL;
    return pack("{so so so so so so so}", "races", all_named_json(self, DCL_KIND_RACE), "classes",
                all_named_json(self, DCL_KIND_CLASS), "baseclasses",
                all_named_json(self, DCL_KIND_BASECLASS), "skipped", skipped_json(self->result),
                "abilities", names_json(dcl_ability_name, ~0U), "alignments",
                names_json(dcl_alignment_name, ~0U), "saves", names_json(dcl_save_name, ~0U));
}

/* A class with more is a mistake that has its own finding. */
static size_t shown_baseclass_count(const dcl_playable *class)
{
    enum { MOST = 8 };
    return class->baseclass_count < MOST ? class->baseclass_count : MOST;
}

static json_t *cell_json(const page *self, size_t race, size_t class_index, dcl_pairing *pairing)
{
    *pairing = (dcl_pairing){.size = sizeof *pairing};
    if (!dcl_result_pairing(self->result, race, class_index, pairing))
        return json_null();
    const dcl_playable *class = dcl_result_playable(self->result, DCL_KIND_CLASS, class_index);
    json_t *caps = json_array();
    for (size_t i = 0; i < shown_baseclass_count(class); i++) {
        int32_t cap = dcl_result_level_cap(self->result, race, class_index, i);
        append(caps, cap == DCL_NO_CAP ? json_null() : json_integer(cap));
    }
    return pack("{sb ss ss so}", "offered", pairing->offered, "reason",
                dcl_reason_id(pairing->reason), "explanation", dcl_reason_text(pairing->reason),
                "caps", caps);
}

static size_t position_at(const json_t *positions, size_t index)
{
    return (size_t)json_integer_value(json_array_get(positions, index));
}

json_t *ask_cells(page *self)
{
    if (!play(self))
        return NULL;
    const json_t *races = json_object_get(self->question, "races");
    const json_t *classes = json_object_get(self->question, "classes");
    json_t *rows = json_array();
    for (size_t i = 0; i < json_array_size(classes); i++) {
        json_t *row = json_array();
        dcl_pairing pairing;
        for (size_t k = 0; k < json_array_size(races); k++)
            append(row, cell_json(self, position_at(races, k), position_at(classes, i), &pairing));
        append(rows, row);
    }
    return rows;
}

/* Null if there is none at that position. */
static json_t *playable_json(page *self, dcl_kind kind, size_t index)
{
    const dcl_playable *one = dcl_result_playable(self->result, kind, index);
    if (!one)
        return json_null();
    json_t *baseclasses = json_array();
    for (size_t i = 0; i < shown_baseclass_count(one); i++) {
        size_t at = dcl_result_find_playable(self->result, DCL_KIND_BASECLASS, one->baseclasses[i]);
        append(baseclasses, pack("{so so*}", "name", words_json(self, one->baseclasses[i]), "index",
                                 at == SIZE_MAX ? NULL : json_integer((json_int_t)at)));
    }
    json_t *object = named_json(self, kind, index);
    put(object, "place", place_json(one->location));
    put(object, "abilities", scores_json(one->abilities));
    put(object, "alignments", names_json(dcl_alignment_name, one->alignments));
    put(object, "baseclasses", baseclasses);
    return object;
}

json_t *ask_pairing(page *self)
{
    if (!play(self))
        return NULL;
    size_t race = (size_t)asked_number(self, "race");
    size_t class_index = (size_t)asked_number(self, "class");
    dcl_pairing pairing;
    json_t *cell = cell_json(self, race, class_index, &pairing);
    if (!json_is_null(cell)) {
        put(cell, "place", place_json(pairing.location));
        put(cell, "abilities", scores_json(pairing.abilities));
    }
    return pack("{so so so}", "race", playable_json(self, DCL_KIND_RACE, race), "class",
                playable_json(self, DCL_KIND_CLASS, class_index), "cell", cell);
}

static json_t *slots_json(const page *self, size_t baseclass, uint32_t level)
{
    json_t *schools = json_array();
    uint8_t slots[DCL_SPELL_LEVEL_COUNT];
    for (size_t i = 0; dcl_result_spell_slots(self->result, baseclass, i, level, slots); i++) {
        json_t *counts = json_array();
        for (size_t k = 0; k < DCL_SPELL_LEVEL_COUNT; k++)
            append(counts, json_integer(slots[k]));
        append(schools, counts);
    }
    return schools;
}

static json_t *level_json(const dcl_level *level)
{
    json_t *saves = json_array();
    for (size_t i = 0; i < DCL_SAVE_COUNT; i++)
        append(saves, level->has_save[i] ? json_integer(level->saves[i]) : json_null());
    return pack("{s{si so} s{si so} s{sf sf sf so} s{si si si} so}", "experience", "value",
                level->experience, "place", place_json(level->experience_location), "thac0",
                "value", level->thac0, "place", place_json(level->thac0_location), "hitPoints",
                "value", level->mean_hit_points, "least", level->least_hit_points, "most",
                level->most_hit_points, "place", place_json(level->hit_dice_location), "dice",
                "count", level->dice_count, "sides", level->dice_sides, "bonus", level->dice_bonus,
                "saves", saves);
}

json_t *ask_baseclass(page *self)
{
    if (!play(self))
        return NULL;
    size_t index = (size_t)asked_number(self, "index");
    const dcl_playable *one = dcl_result_playable(self->result, DCL_KIND_BASECLASS, index);
    if (!one)
        return json_null();
    json_t *levels = json_array();
    dcl_level figures = {.size = sizeof figures};
    for (uint32_t level = 1;
         level <= one->level_count && dcl_result_level(self->result, index, level, &figures);
         level++) {
        json_t *object = level_json(&figures);
        put(object, "slots", slots_json(self, index, level));
        append(levels, object);
    }
    json_t *schools = json_array();
    for (size_t i = 0; i < one->school_count; i++)
        append(schools, words_json(self, one->schools[i]));
    json_t *object = playable_json(self, DCL_KIND_BASECLASS, index);
    put(object, "levels", levels);
    put(object, "schools", schools);
    return object;
}
