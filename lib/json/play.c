#include "json/json.h"

json_t *alignments_json(unsigned alignments)
{
    json_t *list = json_array();
    for (size_t i = 0; i < DCL_ALIGNMENT_COUNT; i++)
        if (alignments >> i & 1)
            json_array_append_new(list, json_string(dcl_alignment_name(i)));
    return list;
}

json_t *abilities_json(const dcl_scores scores[DCL_ABILITY_COUNT])
{
    json_t *object = json_object();
    for (size_t i = 0; i < DCL_ABILITY_COUNT; i++)
        json_object_set_new(object, dcl_ability_name(i),
                            json_pack("[ii]", (int)scores[i].min, (int)scores[i].max));
    return object;
}

static void set_by_name(dcl_code_page *code_page, json_t *object, dcl_text name, json_t *value)
{
    json_t *key = text_json(code_page, name);
    json_object_set_new(object, json_string_value(key), value);
    json_decref(key);
}

json_t *pair_json(const in_play *design, size_t race, size_t class, size_t most_caps)
{
    const dcl_playable *taken = in_play_playable(design, DCL_KIND_CLASS, class);
    dcl_pairing pairing = in_play_pairing(design, race, class);
    json_t *caps = json_object();
    for (size_t i = 0; i < taken->baseclass_count && i < most_caps; i++) {
        int32_t cap = dcl_result_level_cap(design->play, race, class, i);
        set_by_name(design->code_page, caps, taken->baseclasses[i],
                    cap == DCL_NO_CAP ? json_null() : json_integer(cap));
    }
    return json_pack(
        "{so so sb ss sb ss so so so}", "race",
        text_json(design->code_page, in_play_playable(design, DCL_KIND_RACE, race)->name), "class",
        text_json(design->code_page, taken->name), "offered", pairing.offered, "reason",
        dcl_reason_id(pairing.reason), "playable", pairing.playable, "verdict",
        dcl_reason_id(pairing.verdict), "alignments", alignments_json(taken->alignments),
        "abilities", abilities_json(pairing.abilities), "level_caps", caps);
}

/* The names of a race's classes, or of a class's races; null if they cannot be known. */
static json_t *offers_json(const in_play *design, dcl_kind kind, size_t position)
{
    if (in_play_lacks(design))
        return json_null();
    bool is_race = kind == DCL_KIND_RACE;
    json_t *list = json_array();
    const dcl_playable *other = NULL;
    for (size_t i = 0;
         (other = in_play_playable(design, is_race ? DCL_KIND_CLASS : DCL_KIND_RACE, i)); i++)
        if (in_play_pairing(design, is_race ? position : i, is_race ? i : position).offered)
            json_array_append_new(list, text_json(design->code_page, other->name));
    return list;
}

json_t *level_json(const in_play *design, size_t position, uint32_t level)
{
    const dcl_playable *baseclass = in_play_playable(design, DCL_KIND_BASECLASS, position);
    dcl_level figures = {.size = sizeof figures};
    dcl_result_level(design->play, position, level, &figures);
    json_t *saves = json_object(), *schools = json_object();
    for (size_t i = 0; i < DCL_SAVE_COUNT; i++)
        json_object_set_new(saves, dcl_save_name(i),
                            figures.has_save[i] ? json_integer(figures.saves[i]) : json_null());
    uint8_t slots[DCL_SPELL_LEVEL_COUNT];
    for (size_t i = 0; dcl_result_spell_slots(design->play, position, i, level, slots); i++) {
        json_t *counts = json_array();
        for (size_t k = 0; k < DCL_SPELL_LEVEL_COUNT; k++)
            json_array_append_new(counts, json_integer(slots[k]));
        set_by_name(design->code_page, schools, baseclass->schools[i], counts);
    }
    return json_pack("{si si s{si si si} s{sf sf sf} si so so}", "level", (int)level, "experience",
                     (int)figures.experience, "hit_dice", "count", (int)figures.dice_count, "sides",
                     (int)figures.dice_sides, "bonus", (int)figures.dice_bonus, "hit_points",
                     "least", figures.least_hit_points, "mean", figures.mean_hit_points, "most",
                     figures.most_hit_points, "thac0", (int)figures.thac0, "saves", saves,
                     "spell_slots", schools);
}

json_t *playable_json(const in_play *design, dcl_kind kind, size_t position)
{
    const dcl_playable *playable = in_play_playable(design, kind, position);
    if (kind == DCL_KIND_RACE)
        return json_pack("{sb so}", "hidden", playable->hidden, "classes",
                         offers_json(design, kind, position));
    if (kind == DCL_KIND_CLASS && dcl_result_skipped(design->play, DCL_KIND_BASECLASS))
        return json_null();
    if (kind == DCL_KIND_CLASS)
        return json_pack("{sb so so so}", "hidden", playable->hidden, "alignments",
                         alignments_json(playable->alignments), "abilities",
                         abilities_json(playable->abilities), "races",
                         offers_json(design, kind, position));
    json_t *levels = json_array();
    for (uint32_t level = 1; level <= playable->level_count; level++)
        json_array_append_new(levels, level_json(design, position, level));
    return json_pack("{si so}", "top_level", (int)playable->top_level, "levels", levels);
}
