/*
 * Safe fixes keep every record that the editor stored, with the values that worked, and revive
 * none. This is tried on seeded damage to sound databases.
 *
 * usage: test-safe_fixes [FOLDER ROUNDS]    for a longer run, on the text databases in a folder
 */
#include <stdio.h>

#include "../fuzz/fuzz.h"
#include "unit.h"

enum { MOST_LINES = 160, LINE_SIZE = 512, MOST_DAMAGE = 6, FILE_SIZE = 4 << 20 };

typedef struct {
    uint64_t seed;
    dcl_kind kind;
    size_t count;
    char lines[MOST_LINES + 2 * MOST_DAMAGE][LINE_SIZE];
} sample;

static size_t below(sample *s, size_t limit)
{
    return (size_t)(next_random(&s->seed) % limit);
}

#define PICK(s, ...)                                                                               \
    ((const char *[]){__VA_ARGS__})[below(s, sizeof(const char *[]){__VA_ARGS__} / sizeof(char *))]

/* The header, and the lines from some record on. */
static void take_sample(sample *s, const char *file)
{
    const char *at = strstr(file + below(s, strlen(file)), "\\(BEGIN)");
    at = at ? at : strstr(file, "\\(BEGIN)");
    snprintf(s->lines[0], LINE_SIZE, "%s", dcl_kind_describe(s->kind)->header);
    snprintf(s->lines[1], LINE_SIZE, "//");
    for (s->count = 2; at && *at && s->count < MOST_LINES; s->count++) {
        snprintf(s->lines[s->count], LINE_SIZE, "%.*s", (int)strcspn(at, "\r\n"), at);
        at += strcspn(at, "\n");
        at += *at != '\0';
    }
}

static void splice(char *line, size_t at, size_t dropped, const char *added)
{
    size_t length = strlen(line), more = strlen(added);
    if (at + dropped > length || length + more >= LINE_SIZE)
        return;
    memmove(line + at + more, line + at + dropped, length - at - dropped + 1);
    for (size_t i = 0; i < more; i++)
        line[at + i] = added[i];
}

static char *insert_line(sample *s, size_t at, const char *content)
{
    char copy[LINE_SIZE];
    snprintf(copy, sizeof copy, "%s", content);
    memmove(s->lines + at + 1, s->lines + at, (s->count++ - at) * LINE_SIZE);
    return memcpy(s->lines[at], copy, LINE_SIZE);
}

static char *insert_any_key(sample *s, size_t at)
{
    size_t keys = 1, words = 0;
    while (dcl_kind_key(s->kind, keys))
        keys++;
    const dcl_key_info *key = dcl_kind_key(s->kind, below(s, keys));
    while (key->words && key->words[words])
        words++;
    char line[LINE_SIZE];
    snprintf(
        line, sizeof line, "%s = %s", key->name,
        words ? key->words[below(s, words)]
              : PICK(s, "1", "2", "1d6+0", "1,1,8,0", "warden,Wisdom,1,2", "Wisdom,1", "template"));
    return insert_line(s, at, line);
}

/* The slips that have a fix, and so might have a safe one. */
static void spoil(sample *s, char *line)
{
    size_t length = strlen(line), equals = strcspn(line, "=");
    size_t value = equals + strspn(line + equals, "= ");
    size_t edges[] = {0, equals - (equals > 0), value, length};
    size_t anywhere = below(s, length + 1);
    switch (below(s, 10)) {
    case 0:
    case 1:
        splice(line, edges[below(s, 4)], 0, PICK(s, "\xA0", "\xA0", "\x1A", " ", "\xEF\xBB\xBF"));
        break;
    case 2:
        splice(line, anywhere + strcspn(line + anywhere, "0123456789"), 0, PICK(s, "+", "+", "\t"));
        break;
    case 3:
        splice(line, length, 0, "\"");
        splice(line, value, 0, "\"");
        break;
    case 4:
        if (line[value] >= 'a' && line[value] <= 'z')
            line[value] = (char)(line[value] - 'a' + 'A');
        break;
    case 5:
        line[value + strcspn(line + value, PICK(s, "+", ","))] = '\0';
        break;
    case 6:
        splice(line, value, length - value, PICK(s, "", "\xA0"));
        break;
    case 7: /* the tutorial's form of a bonus */
        if (strncmp(line, "HitDiceLevel", strlen("HitDiceLevel")) == 0)
            splice(line, strlen("HitDice"), strlen("Level"), "");
        break;
    case 8:
        line[value] = '\0';
        splice(line, 0, 0, "\xA0");
        break;
    default:
        splice(line, anywhere, below(s, 3), PICK(s, "", ",", "\r", "\\", "//", "-"));
    }
}

static void damage(sample *s)
{
    size_t at = below(s, s->count), near = at + below(s, 4);
    near = near < s->count ? near : s->count;
    switch (below(s, 7)) {
    case 0:
        memmove(s->lines + at, s->lines + at + 1, (--s->count - at) * LINE_SIZE);
        break;
    case 1:
        insert_line(
            s, at,
            PICK(s, "", " ", "// note", " // note", " \\\\ note", " -x;", "\\(END)", " \\(BEGIN)"));
        break;
    case 2:
        spoil(s, insert_line(s, near, s->lines[at]));
        break;
    case 3:
        spoil(s, insert_any_key(s, at));
        break;
    case 4:
        spoil(s, insert_line(s, at + 1, insert_any_key(s, at)));
        break;
    default:
        spoil(s, s->lines[at]);
    }
}

static bool is_same(dcl_text a, dcl_text b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.bytes, b.bytes, a.length) == 0);
}

static bool is_among(dcl_text word, const char *list)
{
    char wanted[LINE_SIZE];
    snprintf(wanted, sizeof wanted, "|%.*s|", (int)word.length, word.bytes);
    return strstr(list, wanted) != NULL;
}

/* One record, and the import that it is part of. */
typedef struct {
    const dcl_result *import;
    const dcl_record *record;
} reading;

static bool is_rejected(reading r, const dcl_field_info *field)
{
    size_t count = 0;
    const uint32_t *lines = dcl_result_error_lines(r.import, &count);
    dcl_location place = field->location;
    uint32_t line = dcl_document_locate(place.document, place.span.start, DCL_UNIT_BYTE).line;
    while (count > 0 && lines[count - 1] != line)
        count--;
    return count > 0;
}

/* The next line from `*index` on that has this key and works, or NULL. */
static const dcl_field_info *next_working(reading r, dcl_text key, size_t *index)
{
    const dcl_field_info *field = NULL;
    while ((field = dcl_record_field(r.record, (*index)++)))
        if (is_same(field->key, key) && !is_rejected(r, field))
            break;
    return field;
}

static bool sets(reading r, dcl_text key)
{
    return next_working(r, key, &(size_t){0}) != NULL;
}

/* The lines of a key that worked are all there, and only a list of tables may have gained any. */
static bool keeps_lines(reading old, reading new, dcl_text key)
{
    bool may_gain = is_among(key, "|SkillAdjAbility|SkillAdjBaseclass|SkillAdjRace|Skill|BonusXP|"
                                  "BonusSpells|HitDice|Base Spell Levels|MaxSpellLevelByPrime|"
                                  "MaxNumSpellsByPrime|");
    size_t i = 0, k = 0;
    for (const dcl_field_info *was = NULL, *is = NULL; (was = next_working(old, key, &i));) {
        do
            is = next_working(new, key, &k);
        while (is && may_gain && !is_same(is->value, was->value));
        if (!is || !is_same(is->value, was->value))
            return false;
    }
    return may_gain || !next_working(new, key, &k);
}

/* Of a special ability's entries with one key, the last counts. */
static dcl_text last_value(reading r, dcl_text key)
{
    dcl_text value = text("");
    size_t index = 0;
    for (const dcl_field_info *field = NULL; (field = next_working(r, key, &index));)
        value = field->value;
    return value;
}

/* For a key that no line had set. `next` is the next record that is stored, if any. */
static bool is_harmless(const dcl_field_info *field, dcl_kind kind, reading next)
{
    if (kind == DCL_KIND_SPECIAL_ABILITY)
        return true;
    if (is_among(field->key, "|ChangeClass|DwarfResistance|GnomeResistance|Class|target range|"))
        return !next.record || sets(next, field->key);
    if (is_among(field->key, "|treat HD as hit points|"))
        return is_same(field->value, text("yes"));
    return field->value.length > 0 &&
           !(is_among(field->key, "|non lethal|") && is_among(field->value, "|yes|true|"));
}

static size_t count_like(const dcl_record *class, const dcl_bonus *bonus)
{
    size_t count = 0;
    const dcl_bonus *other = NULL;
    for (size_t i = 0; (other = dcl_class_bonus(class, i)); i++)
        count +=
            is_same(other->baseclass, bonus->baseclass) && is_same(other->ability, bonus->ability);
    return count;
}

/* A rejected line leaves a bonus too, which a fix may complete, but not make a second of. */
static bool keeps_bonuses(reading old, const dcl_record *new)
{
    const dcl_field_info *field = NULL;
    size_t index = 0;
    for (size_t i = 0; (field = dcl_record_field(old.record, i)); i++) {
        if (!is_among(field->key, "|HitDiceLevelBonus|HitDiceBonus|"))
            continue;
        const dcl_bonus *a = dcl_class_bonus(old.record, index), *b = dcl_class_bonus(new, index);
        index++;
        if (!b || (!is_rejected(old, field) &&
                   (memcmp(a->values, b->values, sizeof a->values) != 0 ||
                    !is_same(a->baseclass, b->baseclass) || !is_same(a->ability, b->ability) ||
                    count_like(new, b) > count_like(old.record, a))))
            return false;
    }
    return !dcl_class_bonus(new, index);
}

/* Lines may be padded or deleted in a class, so it is judged by what they come to. */
static bool keeps_class(const dcl_record *old, const dcl_record *new)
{
    bool is_kept = is_same(dcl_class_hit_dice_baseclass(old), dcl_class_hit_dice_baseclass(new)) &&
                   is_same(dcl_class_strength_dice(old), dcl_class_strength_dice(new));
    for (size_t i = 0; is_kept && (dcl_class_baseclass(old, i) || dcl_class_baseclass(new, i));
         i++) {
        const dcl_text *a = dcl_class_baseclass(old, i), *b = dcl_class_baseclass(new, i);
        is_kept = a && b && is_same(*a, *b);
    }
    for (size_t i = 0; is_kept && dcl_class_special_ability(old, i); i++) {
        const dcl_special_ability *a = dcl_class_special_ability(old, i),
                                  *b = dcl_class_special_ability(new, i);
        is_kept = b && is_same(a->name, b->name) && is_same(a->parameter, b->parameter);
    }
    return is_kept;
}

static bool keeps_record(reading old, reading new, reading next, dcl_kind kind)
{
    if (!is_same(dcl_record_name(old.record), dcl_record_name(new.record)))
        return false;
    /* The editor refused that file, so no value in it worked. */
    if (dcl_result_import(old.import) == DCL_IMPORT_WRONG_FILE)
        return true;
    if (kind == DCL_KIND_CLASS) {
        dcl_text equipment = text("Starting Equipment");
        return keeps_class(old.record, new.record) && keeps_bonuses(old, new.record) &&
               keeps_lines(old, new, equipment);
    }
    const dcl_field_info *field = NULL;
    for (size_t i = 0; (field = dcl_record_field(old.record, i)); i++)
        if (sets(old, field->key) &&
            !(kind == DCL_KIND_SPECIAL_ABILITY
                  ? is_same(last_value(old, field->key), last_value(new, field->key))
                  : keeps_lines(old, new, field->key)))
            return false;
    for (size_t i = 0; (field = dcl_record_field(new.record, i)); i++)
        if (!is_rejected(new, field) && !sets(old, field->key) && !is_harmless(field, kind, next))
            return false;
    return true;
}

static reading next_stored(const dcl_result *import, size_t *index)
{
    const dcl_record *record = NULL;
    do
        record = dcl_result_record(import, (*index)++);
    while (record && !dcl_record_is_stored(record));
    return (reading){import, record};
}

static bool keeps_records(const dcl_result *before, const dcl_result *after, dcl_kind kind)
{
    for (size_t i = 0, k = 0;;) {
        reading old = next_stored(before, &i), new = next_stored(after, &k);
        if (!old.record || !new.record)
            return !old.record && !new.record;
        size_t below = k;
        if (!keeps_record(old, new, next_stored(after, &below), kind))
            return false;
    }
}

/* Returns how many fixes were made. */
static size_t try_fixes(dcl_kind kind, const char *content)
{
    dcl_linter *original = dcl_linter_new(NULL), *fixed = dcl_linter_new(NULL);
    dcl_result *before = NULL, *after = NULL;
    size_t count = 0;
    assert_ok(dcl_linter_read(original, add(original, kind, content), &before));
    add(fixed, kind, content);
    assert_ok(dcl_linter_fix(fixed, false, &count));
    assert_ok(dcl_linter_read(fixed, dcl_linter_document(fixed, 0), &after));
    if (!keeps_records(before, after, kind)) {
        dcl_text result = dcl_document_source(dcl_linter_document(fixed, 0))->content;
        fprintf(stderr, "%s\n==== became ====\n%.*s\n", content, (int)result.length, result.bytes);
        fail();
    }
    dcl_result_free(after);
    dcl_result_free(before);
    dcl_linter_free(fixed);
    dcl_linter_free(original);
    return count;
}

static size_t try_damaged(sample *s, const char *file)
{
    static char content[sizeof s->lines + LINE_SIZE];
    take_sample(s, file);
    for (size_t left = 1 + below(s, MOST_DAMAGE); left > 0 && s->count > 1; left--)
        damage(s);
    size_t length = 0;
    const char *newline = PICK(s, "\n", "\r\n");
    for (size_t i = 0; i < s->count; i++)
        length += (size_t)snprintf(content + length, sizeof content - length, "%s%s", s->lines[i],
                                   newline);
    return try_fixes(s->kind, content);
}

static void try_folder(const char *folder, size_t rounds)
{
    static sample s;
    static char file[FILE_SIZE];
    size_t fixes = 0;
    for (s.kind = DCL_KIND_CLASS; dcl_kind_describe(s.kind); s.kind++) {
        char path[4096];
        snprintf(path, sizeof path, "%s/%s.txt", folder, dcl_kind_describe(s.kind)->stem);
        FILE *stream = fopen(path, "rb");
        if (!stream)
            abort();
        file[fread(file, 1, sizeof file - 1, stream)] = '\0';
        fclose(stream);
        try_fixes(s.kind, file);
        for (size_t round = 0; round < rounds; round++)
            fixes += try_damaged(&s, file);
    }
    print_message("# %zu safe fixes in %zu rounds for each database\n", fixes, rounds);
    assert_true(fixes > rounds);
}

static char **arguments;

TEST(safe_fixes_keep_what_worked)
{
    enum { ROUNDS = 1000 };
    if (arguments[1] && arguments[2]) {
        try_folder(arguments[1], strtoul(arguments[2], NULL, 10));
        return;
    }
    try_folder(TESTDATA "/demo", ROUNDS);
    try_folder(TESTDATA "/conformance/saved-design", ROUNDS);
}

int main(int count __attribute__((unused)), char **given)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(safe_fixes_keep_what_worked)};
    arguments = given;
    return cmocka_run_group_tests(tests, NULL, NULL);
}
