#include "base/words.h"

#include "base/hash.h"

static bool is_in_word(dcl_text name, size_t at)
{
    char c = dcl_text_at(name, at);
    if (c == '-') /* `Sword -1` is not `Sword +1` */
        return dcl_is_digit(dcl_text_at(name, at + 1)) && dcl_text_at(name, at - 1) == ' ';
    return dcl_is_letter(c) || dcl_is_digit(c) ||
           (!dcl_is_ascii(c) && !dcl_text_is_invisible(name, at));
}

static bool starts_word(char previous, char c)
{
    return (dcl_is_lower(previous) && dcl_is_upper(c)) ||
           (previous != '-' && dcl_is_digit(previous) != dcl_is_digit(c));
}

dcl_words dcl_words_of(dcl_text name)
{
    dcl_words words = {0};
    for (size_t at = 0; at < name.length;) {
        size_t start = at++;
        if (!is_in_word(name, start))
            continue;
        while (is_in_word(name, at) && !starts_word(name.bytes[at - 1], name.bytes[at]))
            at++;
        if (words.count == DCL_MOST_WORDS)
            return (dcl_words){0};
        words.items[words.count++] = dcl_text_slice(name, start, at);
    }
    return words;
}

uint32_t dcl_word_hash(dcl_text word)
{
    uint32_t hash = DCL_HASH32_START;
    for (size_t i = 0; i < word.length; i++)
        hash = dcl_hash32_byte(hash, dcl_to_upper(word.bytes[i]));
    return hash;
}

bool dcl_words_are_shuffled(const dcl_words *a, const dcl_words *b)
{
    bool is_matched[DCL_MOST_WORDS] = {0};
    for (unsigned i = 0; i < a->count; i++) {
        unsigned k = 0;
        while (k < b->count &&
               (is_matched[k] || !dcl_text_equal_any_case(a->items[i], b->items[k])))
            k++;
        if (k == b->count)
            return false;
        is_matched[k] = true;
    }
    return a->count == b->count && a->count > 0;
}

static bool is_listed(dcl_text word, const char *list)
{
    for (dcl_text rest = dcl_text_of(list); rest.length > 0;)
        if (dcl_text_equal_any_case(dcl_text_take(&rest, ' '), word))
            return true;
    return false;
}

static bool is_common_stem(dcl_text word)
{
    enum { LONGEST = 6 };
    return word.length <= LONGEST &&
           is_listed(word, "acid aid air arm armed axe ball band bane bar bard bark barn bat bead "
                           "beam bear beast "
                           "bell "
                           "belt bind bird bite blade blast blaze bleed bless blind blink bliss "
                           "block blood blow blue "
                           "blur boar boat bold bolt bond bone book boon boot bow bowl box brand "
                           "breath burn call "
                           "calm "
                           "cap cape cast cat cause chain chair change chant charge charm claw "
                           "clay cloak clock cloud "
                           "club coat coin cold cone cord cure curse dance danger dark dart dead "
                           "deaf death dire dust "
                           "elf fail fall fang fast fear feast feat feet fig find fine fire fist "
                           "flail flame flare "
                           "flash flask flesh fly fog food foot frog frost gate gaze gem ghost "
                           "glow goat god gold "
                           "good hail halt hand hard harm harp haste hat hate head heal heat hell "
                           "helm help hide hit "
                           "hold "
                           "hole holy hood horn horse host house ice lance light lock lore mace "
                           "mage mail male man "
                           "mane map mask mass maul maze meld melt mend mind mine mist moon moss "
                           "net pain pick pike "
                           "pipe plane plant plate rage rain ram rat ray read red rest ring robe "
                           "rock rod rope rose "
                           "rot rune rust sand save scale scare seal shade shape shock shot sight "
                           "silver skill skin "
                           "skull slay sleep sleet slime sling slow smite snake snare snow song "
                           "soul spear speak "
                           "speed "
                           "spell spike staff star steal steel sting stone store storm stun sun "
                           "sweep sword tame time "
                           "trap tree wall wand war ward warp wave weak web wind wine wing wish "
                           "wolf wood word worm "
                           "wound");
}

bool dcl_is_common_word(dcl_text word)
{
    const dcl_text endings[] = {DCL_TEXT(""), DCL_TEXT("s"), DCL_TEXT("ed"), DCL_TEXT("ing")};
    for (size_t i = 0; i < DCL_COUNT(endings) && endings[i].length < word.length; i++) {
        size_t stem = word.length - endings[i].length;
        if (dcl_text_equal_any_case(dcl_text_from(word, stem), endings[i]) &&
            is_common_stem(dcl_text_slice(word, 0, stem)))
            return true;
    }
    return false;
}

bool dcl_means_everyone(dcl_text word)
{
    dcl_text noun = word, first = dcl_text_take(&noun, ' ');
    return is_listed(first, "all any anyone anybody every everyone everybody *") &&
           (noun.length == 0 || is_listed(noun, "class classes baseclass baseclasses race races"));
}

static bool explains(dcl_text word)
{
    return is_listed(word,
                     "this these it you your we which if or is are be was must can will should "
                     "use used means note try only each one first line term name class "
                     "baseclass special abilities here because see dc");
}

bool dcl_holds_explanation(dcl_text text)
{
    for (dcl_text rest = text; rest.length > 0;) {
        dcl_words words = dcl_words_of(dcl_text_take(&rest, ' '));
        if (words.count == 1 && explains(words.items[0]))
            return true;
    }
    return false;
}

bool dcl_is_explanation(dcl_text text)
{
    while (dcl_text_has(DCL_TEXT(" \t(-"), dcl_text_at(text, 0)))
        text = dcl_text_from(text, 1);
    dcl_text rest = text, first = dcl_text_take(&rest, ' ');
    bool reads_like_a_title = dcl_is_upper(dcl_text_at(rest, 0));
    return dcl_holds_explanation(first) && dcl_holds_explanation(rest) && dcl_text_has(rest, ' ') &&
           !reads_like_a_title;
}
