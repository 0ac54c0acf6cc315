/* Which classes can ready an item or learn a spell, and which items and spells a class can. */
#include "play/levels.h"
#include "play/sheets/sheets.h"

/* The classes that can use something. */
typedef struct {
    dcl_roll_call shown, hidden;
    uint32_t shown_total; /* whether they can or not */
} audience;

static audience audience_of(dcl_sheet_writer *writer, bool (*can)(const void *, const dcl_mix *),
                            const void *what)
{
    const dcl_roster *roster = dcl_sheet_roster(writer);
    audience found = {0};
    for (uint32_t i = 0; i < roster->classes.count; i++) {
        const dcl_play_class *class = &roster->classes.items[i];
        found.shown_total += class->mix && !class->hidden_by;
        if (class->mix && can(what, class->mix))
            dcl_roll_call_add(writer, class->hidden_by ? &found.hidden : &found.shown,
                              &class->record->name);
    }
    return found;
}

static void write_audience(dcl_sheet_writer *writer, dcl_row_type type, const audience *classes)
{
    const char *total = DCL_WORDS(writer, " of %u class%s", (unsigned)classes->shown_total,
                                  classes->shown_total == 1 ? "" : "es");
    dcl_row_name(dcl_add_figure(writer, type, DCL_EXACTLY(classes->shown.count), total),
                 DCL_KIND_CLASS, &classes->shown);
    if (classes->hidden.count > 0)
        dcl_row_name(dcl_add_figure(writer, DCL_ROW_HIDDEN_CLASSES,
                                    DCL_EXACTLY(classes->hidden.count), " more"),
                     DCL_KIND_CLASS, &classes->hidden);
}

/* ---- Items ---- */

/* The items that have one list of baseclasses. A design has few such lists. */
typedef struct {
    const dcl_item_users *users;
    uint32_t item_count;
    audience *classes; /* on first need */
} item_group;

typedef struct dcl_gear {
    DCL_VECTOR(item_group) groups;
    uint32_t *group_of; /* for each record */
    uint32_t item_count;
} gear;

static gear *gear_of(dcl_sheet_writer *writer)
{
    if (writer->gear)
        return writer->gear;
    dcl_arena *work = writer->work;
    const dcl_database *items = dcl_sheet_database(writer, DCL_KIND_ITEM);
    gear *all = writer->gear = DCL_NEW(work, gear, 1);
    all->group_of = DCL_NEW(work, uint32_t, items->records.count);
    dcl_armoury armoury = {.arena = work, .design = writer->design, .items = items};
    dcl_table known = {0};
    DCL_EACH_RECORD (record, items) {
        if (!dcl_is_in_game(record))
            continue;
        const dcl_item_users *users = dcl_armoury_users(&armoury, record->name);
        dcl_buffer key = {0};
        for (uint32_t i = 0; i < users->baseclasses.count; i++) {
            dcl_buffer_add(work, &key, users->baseclasses.items[i].name);
            DCL_PUSH(work, key, '\n');
        }
        uint32_t *group = dcl_table_place(work, &known, dcl_buffer_text(&key));
        if (*group == DCL_NONE) {
            *group = all->groups.count;
            DCL_PUSH(work, all->groups, (item_group){.users = users});
        }
        all->group_of[record - items->records.items] = *group;
        all->groups.items[*group].item_count++;
        all->item_count++;
    }
    return all;
}

static bool can_ready(const void *users, const dcl_mix *mix)
{
    return dcl_can_ready(users, mix);
}

void dcl_write_readiers(dcl_sheet_writer *writer, const dcl_file_record *item)
{
    gear *all = gear_of(writer);
    item_group *group = &all->groups.items[all->group_of[item - writer->database->records.items]];
    if (group->users->baseclasses.count == 0) {
        dcl_add_row(writer, DCL_ROW_READIED_BY, "everyone");
    } else if (dcl_row_sees(writer, DCL_ROW_READIED_BY, DCL_KIND_CLASS)) {
        if (!group->classes) {
            group->classes = DCL_NEW(writer->work, audience, 1);
            *group->classes = audience_of(writer, can_ready, group->users);
        }
        write_audience(writer, DCL_ROW_READIED_BY, group->classes);
    }
}

static void write_readiable(dcl_sheet_writer *writer, const dcl_mix *mix)
{
    const gear *all = gear_of(writer);
    uint32_t count = 0, for_everyone = 0;
    for (uint32_t i = 0; i < all->groups.count; i++) {
        const item_group *group = &all->groups.items[i];
        count += dcl_can_ready(group->users, mix) ? group->item_count : 0;
        for_everyone += group->users->baseclasses.count == 0 ? group->item_count : 0;
    }
    const char *note =
        count > 0 && count == for_everyone && count < all->item_count
            ? " (only those that everyone can; no `baseclass` line of an item names one of its own)"
            : "";
    dcl_add_figure(writer, DCL_ROW_CAN_READY, DCL_EXACTLY(count),
                   DCL_WORDS(writer, " of %u item%s%s", (unsigned)all->item_count,
                             all->item_count == 1 ? "" : "s", note));
}

/* ---- Spells ---- */

/* What decides who learns a spell that may be scribed. */
typedef struct {
    const dcl_text *name;
    dcl_text school;
    int32_t level;
    dcl_stored_list casters;
} lesson;

typedef struct dcl_lessons {
    DCL_VECTOR(lesson) all;
} lessons;

static lesson lesson_of(const dcl_stored_record *spell, const dcl_text *name)
{
    return (lesson){name, dcl_stored_word(spell, DCL_USE_SCHOOL),
                    dcl_stored_number(spell, DCL_USE_SPELL_LEVEL),
                    dcl_stored_values(spell, DCL_USE_CAST_BY)};
}

static const lessons *lessons_of(dcl_sheet_writer *writer)
{
    static const dcl_key_use needed[] = {DCL_USE_ALLOW_SCRIBE, DCL_USE_SCHOOL, DCL_USE_SPELL_LEVEL,
                                         DCL_USE_CAST_BY, DCL_USE_NONE};
    if (writer->lessons)
        return writer->lessons;
    writer->lessons = DCL_NEW(writer->work, lessons, 1);
    const dcl_database *spells = dcl_sheet_database(writer, DCL_KIND_SPELL);
    dcl_importer *importer = dcl_importer_new(writer->work, spells);
    dcl_importer_read_only(importer, needed);
    DCL_EACH_RECORD (record, spells) {
        if (!dcl_is_in_game(record))
            continue;
        dcl_stored_record spell = dcl_import_record(writer->work, importer, record);
        if (dcl_stored_number(&spell, DCL_USE_ALLOW_SCRIBE))
            DCL_PUSH(writer->work, writer->lessons->all, lesson_of(&spell, &record->name));
    }
    return writer->lessons;
}

static bool can_learn(const void *what, const dcl_mix *mix)
{
    const lesson *spell = what;
    bool is_caster = false;
    DCL_EACH_VALUE (caster, spell->casters)
        for (uint32_t i = 0; i < mix->count; i++)
            is_caster |= dcl_text_equal(caster->name, mix->names[i]);
    for (uint32_t i = 0; is_caster && i < mix->count; i++) {
        const dcl_stored_school *school = dcl_school_of(mix->baseclasses[i], spell->school);
        if (school && school->prime && dcl_school_top(school) >= spell->level)
            return true;
    }
    return false;
}

void dcl_write_learners(dcl_sheet_writer *writer, const dcl_stored_record *spell)
{
    if (!dcl_stored_number(spell, DCL_USE_ALLOW_SCRIBE)) {
        dcl_add_figure(writer, DCL_ROW_LEARNT_BY, DCL_EXACTLY(0),
                       " classes, as it lacks `allow scribe = yes`");
    } else if (dcl_row_sees(writer, DCL_ROW_LEARNT_BY, DCL_KIND_CLASS) &&
               dcl_row_sees(writer, DCL_ROW_LEARNT_BY, DCL_KIND_BASECLASS)) {
        lesson wanted = lesson_of(spell, NULL);
        audience classes = audience_of(writer, can_learn, &wanted);
        write_audience(writer, DCL_ROW_LEARNT_BY, &classes);
    }
}

/* The first level at which one of a class's baseclasses has a slot for a spell. */
static const char *first_slot(dcl_sheet_writer *writer, const dcl_mix *mix, const lesson *spell)
{
    if (spell->level < 1)
        return "";
    for (uint32_t level = 1; level <= DCL_LEVEL_COUNT; level++) {
        for (uint32_t i = 0; i < mix->count; i++) {
            const dcl_stored_school *school = dcl_school_of(mix->baseclasses[i], spell->school);
            uint8_t slots[DCL_SPELL_LEVEL_COUNT] = {0};
            if (school && level <= dcl_level_count(mix->baseclasses[i]))
                dcl_spell_slots(school, level, slots);
            if (slots[spell->level - 1] > 0)
                return DCL_WORDS(writer, ", from %s level %u", DCL_SHOWN(writer, mix->names[i]),
                                 (unsigned)level);
        }
    }
    return ", but no level gives a slot for them";
}

/* The spells of one school and spell level. */
typedef struct {
    const lesson *first;
    dcl_roll_call spells;
} shelf;

static void write_learnable(dcl_sheet_writer *writer, const dcl_mix *mix)
{
    enum { LEVELS = DCL_SPELL_LEVEL_COUNT + 1 };
    const lessons *book = lessons_of(writer);
    DCL_VECTOR(shelf *) schools = {0};
    dcl_table place_of = {0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < book->all.count; i++) {
        const lesson *spell = &book->all.items[i];
        if (spell->level < 0 || !can_learn(spell, mix))
            continue;
        uint32_t school = dcl_table_add(writer->scratch, &place_of, spell->school, schools.count);
        if (school >= schools.count) {
            school = schools.count;
            DCL_PUSH(writer->scratch, schools, DCL_NEW(writer->scratch, shelf, LEVELS));
        }
        shelf *own = &schools.items[school][spell->level];
        own->first = own->first ? own->first : spell;
        dcl_roll_call_add(writer, &own->spells, spell->name);
        count++;
    }

    dcl_add_figure(writer, DCL_ROW_CAN_LEARN, DCL_EXACTLY(count),
                   count == 1 ? " spell" : " spells");
    for (uint32_t i = 0; i < schools.count; i++) {
        for (const shelf *own = schools.items[i]; own < schools.items[i] + LEVELS; own++) {
            if (!own->first)
                continue;
            dcl_sheet_row *row =
                dcl_add_row(writer, DCL_ROW_SPELLS, "%s%s", DCL_SHOWN(writer, own->first->school),
                            first_slot(writer, mix, own->first));
            row->label = dcl_arena_format(writer->arena, "Level %d spells", (int)own->first->level);
            row->has_figure = true;
            row->least = row->most = own->first->level;
            dcl_row_name(row, DCL_KIND_SPELL, &own->spells);
        }
    }
}

/* ---- Classes ---- */

void dcl_write_class(dcl_sheet_writer *writer, const dcl_file_record *record)
{
    /* The roster's own class may differ, as that of the text beside a .dat file does. */
    dcl_class class = dcl_class_build(writer->scratch, writer->database, record);
    dcl_mix mix = {.count = class.baseclasses.distinct,
                   .names = dcl_named_lines_names(writer->scratch, &class.baseclasses)};
    mix.baseclasses = DCL_NEW(writer->scratch, dcl_play_baseclass *, mix.count);
    for (uint32_t i = 0; i < mix.count; i++)
        mix.baseclasses[i] = dcl_roster_baseclass(dcl_sheet_roster(writer), mix.names[i]);

    if (dcl_row_sees(writer, DCL_ROW_CAN_READY, DCL_KIND_ITEM))
        write_readiable(writer, &mix);
    if (dcl_row_sees(writer, DCL_ROW_CAN_LEARN, DCL_KIND_SPELL) &&
        dcl_row_sees(writer, DCL_ROW_CAN_LEARN, DCL_KIND_BASECLASS))
        write_learnable(writer, &mix);
}
