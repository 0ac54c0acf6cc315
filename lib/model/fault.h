/* What can be wrong with one line, whatever the rest of the design holds. */
#pragma once

typedef enum {
    DCL_FAULT_NONE,

    /* The line has no effect. */
    DCL_FAULT_NO_EQUALS,
    DCL_FAULT_BAD_ESCAPE,
    DCL_FAULT_UNKNOWN_KEY,
    DCL_FAULT_BAD_ENTRY_KEY,
    DCL_FAULT_BAD_BEGIN,

    /* The value is rejected, or cannot be what was meant. */
    DCL_FAULT_REMARK,
    DCL_FAULT_INVISIBLE,
    DCL_FAULT_BLANK,
    DCL_FAULT_NOT_INTEGER,
    DCL_FAULT_OUT_OF_RANGE,
    DCL_FAULT_BAD_LEVEL,
    DCL_FAULT_NOT_DECIMAL,
    DCL_FAULT_NOT_A_WORD,
    DCL_FAULT_BAD_SHAPE,
    DCL_FAULT_BAD_SLOT,
    DCL_FAULT_TUTORIAL_BONUS,
    DCL_FAULT_BAD_DICE,
    DCL_FAULT_DICE_TOO_DEEP,

    /* A number is accepted, but stored as something else. */
    DCL_FAULT_NUMBER_WRAPS,
    DCL_FAULT_NUMBER_MINUS,
    DCL_FAULT_NUMBER_LEFT_OUT,
    DCL_FAULT_NUMBER_UNREAD,

    /* Another value is accepted, but does not do what it says. */
    DCL_FAULT_LOST_BACKSLASH,
    DCL_FAULT_EFFECT_WORD,
    DCL_FAULT_ADJUSTMENT_SIGN,
    DCL_FAULT_SPELL_LEVEL,
    DCL_FAULT_RACE_QUALIFIER,

    /* Dice are accepted, but rolled as something else. */
    DCL_FAULT_DICE_WRAP,
    DCL_FAULT_DICE_JOINED,
    DCL_FAULT_DICE_SKIPPED,
    DCL_FAULT_DICE_CUT,
    DCL_FAULT_DICE_BRACKET,
    DCL_FAULT_DICE_DIVISION,
    DCL_FAULT_DICE_OVERFLOW,
    DCL_FAULT_DICE_CROWDED,
    DCL_FAULT_DICE_SEX,

    DCL_FAULT_FIRST_VALUE = DCL_FAULT_REMARK,
    DCL_FAULT_FIRST_MISREAD = DCL_FAULT_NUMBER_WRAPS,
    DCL_FAULT_FIRST_DICE = DCL_FAULT_DICE_WRAP
} dcl_fault_code;
