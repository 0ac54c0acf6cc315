#include "binary/loading.h"

/* The run of letters and digits that opens the text, or else its first character. */
static dcl_text take_word(dcl_text *rest)
{
    size_t length = 0;
    while (dcl_is_letter(dcl_text_at(*rest, length)) || dcl_is_digit(dcl_text_at(*rest, length)))
        length++;
    dcl_text word = dcl_text_slice(*rest, 0, length ? length : 1);
    *rest = dcl_text_from(*rest, word.length);
    return word;
}

/* Empty for a word that gains nothing. */
static dcl_text prefix_gained(dcl_text word)
{
    static const char *const races[] = {"Dwarf", "Elf", "Gnome", "Halfling", "Human", NULL};
    static const char *const baseclasses[] = {"cleric",  "druid",  "fighter", "magicuser",
                                              "paladin", "ranger", "thief",   NULL};
    return dcl_text_among(word, races, false)        ? DCL_TEXT("Race_")
           : dcl_text_among(word, baseclasses, true) ? DCL_TEXT("Baseclass_")
                                                     : DCL_TEXT("");
}

static bool skip(dcl_text *rest, dcl_text opening)
{
    bool is_there = dcl_text_starts(*rest, opening);
    if (is_there)
        *rest = dcl_text_from(*rest, opening.length);
    return is_there;
}

bool dcl_dice_grow_into(dcl_text written, dcl_text saved)
{
    if (saved.length <= written.length)
        return dcl_text_equal(written, saved);
    size_t growth_per_load = 0;
    for (dcl_text rest = written; rest.length > 0;)
        growth_per_load += prefix_gained(take_word(&rest)).length;
    if (growth_per_load == 0)
        return false;

    size_t loads = (saved.length - written.length) / growth_per_load;
    while (written.length > 0) {
        dcl_text word = take_word(&written), prefix = prefix_gained(word);
        for (size_t i = 0; i < loads && prefix.length > 0; i++)
            if (!skip(&saved, prefix))
                return false;
        if (!skip(&saved, word))
            return false;
    }
    return saved.length == 0;
}

dcl_text dcl_dice_name_before_growth(dcl_arena *arena, dcl_text name)
{
    dcl_buffer before = {0};
    while (name.length > 0) {
        dcl_text word = take_word(&name), prefix = prefix_gained(word);
        while (prefix.length > 0 && before.count >= prefix.length &&
               dcl_text_equal(dcl_text_from(dcl_buffer_text(&before), before.count - prefix.length),
                              prefix))
            before.count -= (uint32_t)prefix.length;
        dcl_buffer_add(arena, &before, word);
    }
    return dcl_buffer_text(&before);
}

dcl_text dcl_name_decayed(dcl_arena *arena, dcl_text name)
{
    char *copy = NULL;
    for (size_t i = 0; i < name.length; i++) {
        unsigned char byte = (unsigned char)name.bytes[i];
        if (byte >= 0x20 && byte <= 0x7F)
            continue;
        if (!copy)
            copy = memcpy(dcl_arena_raw(arena, name.length, 1), name.bytes, name.length);
        copy[i] = (char)(0x20 + byte % 0x20);
    }
    return copy ? (dcl_text){copy, name.length} : name;
}

dcl_text dcl_readied_place_loaded(dcl_text place)
{
    static const char *const renamed[] = {"WEAPON", "SHIELD", "ARMOR", "HANDS",  "HEAD",  "WAIST",
                                          "ROBE",   "CLOAK",  "FEET",  "FINGER", "QUIVER"};
    if (!dcl_text_starts(place, DCL_TEXT("?????")))
        return place;
    size_t number = dcl_text_find(DCL_TEXT("?\0"
                                           "012345678"),
                                  dcl_text_at(place, 5));
    return number < DCL_COUNT(renamed) ? dcl_text_of(renamed[number]) : place;
}
