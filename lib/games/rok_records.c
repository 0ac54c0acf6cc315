/* ROK's data files: packed little-endian Turbo Pascal records, one after another. */
#include "reading.h"

enum { MONSTER_COUNT = 200, MOST_EGOS = 10, RANKS_PER_GENDER = 3 };

typedef enum { STRING, BOOLEAN, CODE, INTEGER } field_type;

typedef struct {
    const char *name;
    field_type type;
    uint32_t size;               /* in bytes, with a string's length byte */
    unsigned first_code;         /* the number of the first meaning */
    const char *const *meanings; /* ended by NULL */
} field;

/* clang-format off */
#define TEXT(label, room) {.name = label, .type = STRING, .size = (room) + 1}
#define FLAG(label) {.name = label, .type = BOOLEAN, .size = 1}
#define SHORT(label) {.name = label, .type = INTEGER, .size = 2}
#define LONG(label) {.name = label, .type = INTEGER, .size = 4}
#define CODED(label, first, ...) {label, CODE, 1, first, (const char *const[]){__VA_ARGS__, NULL}}

static const field player_fields[] = {
    TEXT("real_name", 40), TEXT("alias", 15), TEXT("date", 15),
    CODED("status", 1, "alive", "dead", "online", "in the palace dungeon"),
    TEXT("arrived_at", 10), FLAG("taxes_paid"),
    LONG("gold_on_hand"), LONG("gold_in_bank"), LONG("hp"), LONG("max_hp"),
    CODED("sleep", 0, "the fields", "inn", "palace", "an EGO"),
    CODED("rank", 1, "prince", "duke", "squire", "princess", "duchess", "female squire"),
    CODED("gender", 1, "male", "female"),
    SHORT("player_fights"), SHORT("monster_fights"), FLAG("flirted"), SHORT("charm"),
    LONG("strength"), LONG("defense"), LONG("experience"), SHORT("level"),
    SHORT("weapon_number"), TEXT("weapon", 20), SHORT("armour_number"), TEXT("armour", 20),
    CODED("guild", 1, "paladin", "cleric", "sorcerer", "assassin", "warrior", "ninja"),
    FLAG("guild_master"), FLAG("on_today"), FLAG("fought_master"), FLAG("fought_macbeth"),
    FLAG("killed_macbeth"), FLAG("robbed_bank"),
    CODED("cursed", 0, "normal", "cursed", "blessed"),
    FLAG("prayed"), TEXT("married_to", 40), SHORT("sex"),
    FLAG("looted"), FLAG("trained"), FLAG("seen_book"), SHORT("potions"), SHORT("times_won"),
    FLAG("quest_assigned"), SHORT("quests"), SHORT("player_kills"), SHORT("monster_kills"),
    SHORT("paladin_skill"), SHORT("paladin_spell_1"), SHORT("paladin_spell_2"),
    SHORT("paladin_spell_3"),
    SHORT("cleric_skill"), SHORT("cleric_spell_1"), SHORT("cleric_spell_2"),
    SHORT("cleric_spell_3"), SHORT("cleric_spell_4"), SHORT("cleric_spell_5"),
    SHORT("sorcerer_skill"), SHORT("sorcerer_spell_1"), SHORT("sorcerer_spell_2"),
    SHORT("sorcerer_spell_3"), SHORT("sorcerer_spell_4"), SHORT("sorcerer_spell_5"),
    SHORT("assassin_skill"), SHORT("assassin_tech_1"), SHORT("assassin_tech_2"),
    SHORT("assassin_tech_3"),
    FLAG("used_assassin_tech_1"), FLAG("used_assassin_tech_2"), FLAG("used_assassin_tech_3"),
    SHORT("warrior_skills_left"), SHORT("skills_left"), {0}};

static const field monster_fields[] = {
    TEXT("name", 40), TEXT("weapon", 40),
    LONG("strength"), LONG("gold"), LONG("experience"), LONG("hp"), {0}};

static const field trainer_fields[] = {
    LONG("experience"), TEXT("name", 40), TEXT("weapon", 40),
    LONG("strength"), LONG("defense"), LONG("hp"), {0}};

static const field ego_fields[] = {
    TEXT("name", 40), TEXT("path", 255), LONG("cost"), FLAG("built"),
    TEXT("description_1", 75), TEXT("description_2", 75),
    TEXT("description_3", 75), TEXT("description_4", 75), {0}};
/* clang-format on */

typedef struct data_file data_file;

struct data_file {
    game_reading *reading;
    const field *fields; /* ended by one without a name */
    const char *noun, *name_field;
    void (*check_record)(data_file *file, uint32_t record); /* or NULL */
    uint32_t record_size, record_count;
    dcl_table seen[2]; /* for the two fields that no two records may share */
};

/* One field of one record. Records count from 1. */
typedef struct {
    const field *field;
    uint32_t record, offset;
} cell;

static cell first_cell(const data_file *file, uint32_t record)
{
    return (cell){file->fields, record, (record - 1) * file->record_size};
}

static cell next_cell(cell at)
{
    return (cell){at.field + 1, at.record, at.offset + at.field->size};
}

static cell cell_named(const data_file *file, uint32_t record, const char *name)
{
    cell at = first_cell(file, record);
    while (at.field->name && strcmp(at.field->name, name) != 0)
        at = next_cell(at);
    return at;
}

static unsigned first_byte(const data_file *file, cell at)
{
    return (unsigned char)file->reading->content.bytes[at.offset];
}

static const char *meaning_of(const data_file *file, cell at)
{
    for (unsigned i = 0; at.field->meanings && at.field->meanings[i]; i++)
        if (at.field->first_code + i == first_byte(file, at))
            return at.field->meanings[i];
    return NULL;
}

static bool is_sound(const data_file *file, cell at)
{
    switch (at.field->type) {
    case STRING:
        return first_byte(file, at) < at.field->size;
    case BOOLEAN:
        return first_byte(file, at) <= 1;
    case CODE:
        return meaning_of(file, at) != NULL;
    default:
        return true;
    }
}

static dcl_text string_of(const data_file *file, cell at)
{
    size_t length = is_sound(file, at) ? first_byte(file, at) : at.field->size - 1;
    return (dcl_text){file->reading->content.bytes + at.offset + 1, length};
}

static int64_t integer_of(const data_file *file, cell at)
{
    const unsigned char *bytes = (const unsigned char *)file->reading->content.bytes + at.offset;
    int64_t number = bytes[at.field->size - 1] < 0x80 ? 0 : -1;
    for (uint32_t i = at.field->size; i-- > 0;)
        number = number * 256 + bytes[i];
    return number;
}

static game_value value_of(const data_file *file, cell at)
{
    if (at.field->type == STRING)
        return game_text(at.field->name, string_of(file, at));
    if (at.field->type == INTEGER)
        return game_number(at.field->name, integer_of(file, at));
    game_value value = game_number(at.field->name, first_byte(file, at));
    value.meaning = meaning_of(file, at);
    if (at.field->type == BOOLEAN && is_sound(file, at))
        value.type = GAME_BOOLEAN;
    return value;
}

static game_bytes place_of_cell(const data_file *file, cell at)
{
    return (game_bytes){at.record,
                        at.offset % file->record_size + 1,
                        at.field->name,
                        {at.offset, at.offset + at.field->size}};
}

/* As much of the record as the file has. */
static game_bytes place_of_record(const data_file *file, uint32_t record)
{
    uint32_t start = first_cell(file, record).offset;
    uint32_t left = (uint32_t)file->reading->content.length - start;
    return (game_bytes){
        record, 1, NULL, {start, start + (left < file->record_size ? left : file->record_size)}};
}

static game_fault fault_at(const data_file *file, game_rule_id rule, cell at)
{
    cell name = cell_named(file, at.record, file->name_field);
    return (game_fault){rule, is_sound(file, name) ? string_of(file, name) : DCL_TEXT(""),
                        .bytes = place_of_cell(file, at)};
}

static const char *list_codes(game_reading *reading, const field *coded)
{
    const char *list = "";
    for (unsigned i = 0; coded->meanings[i]; i++) {
        const char *joint = i == 0 ? "" : coded->meanings[i + 1] ? ", " : " or ";
        list = game_phrase(reading, "%s%s%u (%s)", list, joint, coded->first_code + i,
                           coded->meanings[i]);
    }
    return list;
}

static void report_cell(const data_file *file, cell at)
{
    game_reading *reading = file->reading;
    unsigned byte = first_byte(file, at), room = at.field->size - 1;
    if (at.field->type == STRING)
        game_report(reading, fault_at(file, ROK_STRING_LENGTH, at),
                    "the text claims %u characters but has room for %u, so the game reads on into "
                    "the next field\nset this byte to the text's real length, at most %u",
                    byte, room, room);
    else if (at.field->type == BOOLEAN)
        game_report(reading, fault_at(file, ROK_BAD_BOOLEAN, at),
                    "the value is %u, which is neither no nor yes, so the game may take it either "
                    "way\nset it to 0 (no) or 1 (yes)",
                    byte);
    else
        game_report(reading, fault_at(file, ROK_BAD_CODE, at),
                    "the value is %u, which means nothing to the game\nset it to %s", byte,
                    list_codes(reading, at.field));
}

static unsigned count_faults(const data_file *file, uint32_t record)
{
    unsigned count = 0;
    for (cell at = first_cell(file, record); at.field->name; at = next_cell(at))
        count += !is_sound(file, at);
    return count;
}

/* Returns how many records are in step. After an added or lost byte, every record is garbled. */
static uint32_t check_file_size(const data_file *file)
{
    game_reading *reading = file->reading;
    unsigned size = file->record_size, left_over = (unsigned)(reading->content.length % size);
    uint32_t in_step = file->record_count;
    if (left_over == 0)
        return in_step;
    while (in_step > 0 && count_faults(file, in_step) > 1)
        in_step--;

    game_fault fault = {ROK_PARTIAL_RECORD, .bytes = place_of_record(file, file->record_count + 1)};
    const char *cause = "so the game cannot load it";
    const char *cure = game_phrase(reading, "cut it to %u bytes", (unsigned)fault.bytes.span.start);
    if (in_step < file->record_count) {
        fault.related_bytes = place_of_record(file, in_step + 1);
        fault.related_label = "the first garbled record";
        cause = game_phrase(reading, "and the records are garbled from number %u on",
                            (unsigned)in_step + 1);
        cure = "find the bytes that were added or lost at or just before that record";
    }
    game_report(reading, fault,
                "the file ends after %u of this %s's %u bytes, %s\nrestore the file from a backup, "
                "or %s",
                left_over, file->noun, size, cause, cure);
    return in_step;
}

static void add_record(const data_file *file, uint32_t record)
{
    game_reading *reading = file->reading;
    game_values values = {0};
    cell at = first_cell(file, record);
    DCL_PUSH(reading->scratch, values, game_number("record", record));
    DCL_PUSH(reading->scratch, values, game_number("offset", at.offset));
    for (; at.field->name; at = next_cell(at))
        if (strcmp(at.field->name, "name") != 0)
            DCL_PUSH(reading->scratch, values, value_of(file, at));
    game_add_record(reading, string_of(file, cell_named(file, record, file->name_field)), &values);
}

static void read_records(data_file *file)
{
    file->record_size = file->fields->size;
    for (const field *at = file->fields + 1; at->name; at++)
        file->record_size += at->size;
    file->record_count = (uint32_t)(file->reading->content.length / file->record_size);
    uint32_t in_step = check_file_size(file);
    for (uint32_t record = 1; record <= file->record_count; record++) {
        dcl_arena_reset(file->reading->scratch);
        add_record(file, record);
        if (record > in_step)
            continue;
        for (cell at = first_cell(file, record); at.field->name; at = next_cell(at))
            if (!is_sound(file, at))
                report_cell(file, at);
        if (file->check_record)
            file->check_record(file, record);
    }
}

/* The first record with the same text in this field, or DCL_NONE if this is the first. */
static uint32_t find_earlier(data_file *file, dcl_table *seen, cell at)
{
    dcl_text text = dcl_text_trim(string_of(file, at));
    if (text.length == 0 || !is_sound(file, at))
        return DCL_NONE;
    char *capitals = dcl_arena_raw(file->reading->arena, text.length, 1);
    for (size_t i = 0; i < text.length; i++)
        capitals[i] = dcl_to_upper(text.bytes[i]);
    return dcl_table_add(file->reading->arena, seen, (dcl_text){capitals, text.length}, at.record);
}

static void check_repeats(data_file *file, uint32_t record, game_rule_id rule,
                          const char *other_field, const char *outcome_and_advice)
{
    const char *names[] = {file->name_field, other_field};
    uint32_t reported = DCL_NONE;
    for (size_t i = 0; i < DCL_COUNT(names); i++) {
        cell at = cell_named(file, record, names[i]);
        uint32_t earlier = find_earlier(file, &file->seen[i], at);
        /* A copy of a whole record repeats both fields, and is one mistake. */
        if (earlier == DCL_NONE || earlier == reported)
            continue;
        reported = earlier;
        game_fault fault = fault_at(file, rule, at);
        fault.related_bytes = place_of_cell(file, cell_named(file, earlier, names[i]));
        fault.related_label = "the first record that has it";
        game_report(file->reading, fault, "record %u already has `%s`, so %s", (unsigned)earlier,
                    game_show(file->reading, string_of(file, at)), outcome_and_advice);
    }
}

static void check_rank(const data_file *file, uint32_t record)
{
    cell rank = cell_named(file, record, "rank"), gender = cell_named(file, record, "gender");
    if (!is_sound(file, rank) || !is_sound(file, gender))
        return;
    unsigned held = first_byte(file, rank);
    unsigned fitting =
        (first_byte(file, gender) - 1) * RANKS_PER_GENDER + (held - 1) % RANKS_PER_GENDER + 1;
    if (held != fitting)
        game_report(file->reading, fault_at(file, ROK_RANK_GENDER, rank),
                    "the rank is %u (%s) but the player is %s, so the game gives the wrong "
                    "title\nset it to %u (%s), or change `gender`",
                    held, meaning_of(file, rank), meaning_of(file, gender), fitting,
                    rank.field->meanings[fitting - 1]);
}

static void check_player(data_file *file, uint32_t record)
{
    check_rank(file, record);
    check_repeats(file, record, ROK_DUPLICATE_PLAYER, "alias",
                  "a search for it finds only one of the two players\nrename or remove one");
}

static void check_ego(data_file *file, uint32_t record)
{
    check_repeats(file, record, ROK_DUPLICATE_EGO, "path",
                  "this EGO is installed twice\nremove one of the two records");
    if (record == MOST_EGOS + 1)
        game_report(
            file->reading, (game_fault){ROK_TOO_MANY_EGOS, .bytes = place_of_record(file, record)},
            "%u EGOs are installed, but the game allows %d and may mix them up\nuninstall "
            "%u of them",
            (unsigned)file->record_count, MOST_EGOS, (unsigned)file->record_count - MOST_EGOS);
}

void rok_read_players(game_reading *reading)
{
    read_records(
        &(data_file){reading, player_fields, "player", "real_name", .check_record = check_player});
}

void rok_read_trainers(game_reading *reading)
{
    read_records(&(data_file){reading, trainer_fields, "trainer", .name_field = "name"});
}

void rok_read_egos(game_reading *reading)
{
    read_records(&(data_file){reading, ego_fields, "EGO", "name", .check_record = check_ego});
}

void rok_read_monsters(game_reading *reading)
{
    data_file file = {reading, monster_fields, "monster", .name_field = "name"};
    read_records(&file);
    unsigned count = file.record_count;
    /* A partial record already explains a wrong count. */
    if (count == MONSTER_COUNT || reading->content.length % file.record_size != 0)
        return;
    bool is_short = count < MONSTER_COUNT;
    game_bytes place = place_of_record(&file, (is_short ? count : MONSTER_COUNT) + 1);
    game_report(reading, (game_fault){ROK_MONSTER_COUNT, .bytes = place},
                "the file holds %u monster%s instead of %d, so the game %s\n%s %u", count,
                count == 1 ? "" : "s", MONSTER_COUNT,
                is_short ? "cannot load the missing ones" : "never uses the rest",
                is_short ? "restore the file from a backup, or add" : "remove",
                is_short ? MONSTER_COUNT - count : count - MONSTER_COUNT);
}
