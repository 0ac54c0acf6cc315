/* Invented monsters, in every construct that NetHack 3.4's own table uses. All of it is sound. */

#include "config.h"
#include "permonst.h"

#define NO_ATTK {0,0,0,0}
#define WT_BOG		800

#ifdef C
#undef C
#endif
#ifdef TEXTCOLOR
#include "color.h"
#define C(color)	color
#define HI_DOMESTIC	CLR_WHITE	/* the player's side */
#define HI_LORD		CLR_MAGENTA
#else
#define C(color)
#endif

void NDECL(monst_init);
/*
 *	A comment may say MON("bog imp", S_ANT) or #if 0, and needn't pair its quotes.
 */
#define MON(n,s,l,g,a,z,r1,r2,f1,f2,f3,c) \
	   {n,s,l,g,a,z,r1,r2,f1,f2,f3,C(c)}
#define LVL(l,m,ac,mr,al) l,m,ac,mr,al
#define SIZ(w,n,x,snd,z) w,n,x,snd,z
#define ATTK(t,d,n,s) {t,d,n,s}
#define A(a,b,c,d,e,f) {a,b,c,d,e,f}

#ifndef SPLITMON_2
NEARDATA struct permonst mons[] = {
    MON("peat ant", S_ANT,
	LVL(2, 18, -3, 0, 0), (G_GENO|G_SGROUP|7),
	A(ATTK(AT_BITE, AD_PHYS, 1, 4),
	  NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
	SIZ(10, 10, 0, MS_SILENT, MZ_TINY), MR_POISON|MR_ACID, MR_POISON,
	M1_ANIMAL|M1_NOHANDS, M2_HOSTILE, 0, CLR_BROWN),
    MON("wereotter", S_DOG,
	LVL(2, 12, 7, 10, -7), (G_NOGEN|G_NOCORPSE),
	A(ATTK(AT_BITE, AD_WERE, 1, 4),
	  NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
	SIZ(300, 250, 0, MS_BARK, MZ_SMALL), MR_POISON, 0,
	M1_NOHANDS, M2_NOPOLY|M2_WERE, M3_INFRAVISIBLE, CLR_BROWN),
#ifdef CHARON
    MON("Ferry Hound", S_DOG,
	LVL(12, 10, 2, 20, -7), (G_HELL | G_UNIQ | 1),
	A(ATTK(AT_BITE, AD_PHYS, 3, 6), ATTK(AT_BITE, AD_PHYS, 3, 6),
	  NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
	SIZ(1000, 350, 0, MS_BARK, MZ_LARGE), MR_FIRE, MR_FIRE,
	M1_ANIMAL, M2_PNAME, M3_INFRAVISIBLE, HI_LORD),
#else
    MON("Ferry Hound", S_DOG,
	LVL(4, 10, 2, 20, -7), G_GENO|G_NOCORPSE|1,
	A(NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
	SIZ(1000, 350, 0, MS_BARK, MZ_LARGE), 0, 0,
	M1_ANIMAL, M2_PNAME, 0, HI_DOMESTIC),
#endif
#if 0	/* isn't finished */
    MON("peat ant", S_ANT,
	LVL(600, 3, 4, 0), (G_GENO|12), M2_HOSTILE),
# ifdef MAIL
    MON("nested", S_ANT),
# else
    MON("nested", S_ANT),
# endif
#endif
    MON("tin dragon", S_DRAGON,
	LVL(15, 9, -1, 20, 4), (G_GENO|1),
	A(ATTK(AT_BREA, AD_COLD, 4, 6), ATTK(AT_BITE, AD_PHYS, 255, 0),
	  NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
	SIZ(WT_DRAGON, 1500, 0, MS_ROAR, MZ_GIGANTIC), MR_COLD, 0,
#ifdef TOURIST
	M1_FLY|M1_THICK_HIDE,
#else
	M1_THICK_HIDE,
#endif
	M2_HOSTILE, 0, DRAGON_SILVER),
#ifdef SPLITMON_1
};
#endif
#endif	/* !SPLITMON_2 */

#ifndef SPLITMON_1
#ifdef SPLITMON_2
struct permonst _mons2[] = {
#endif
    MON("wereotter", S_HUMAN,
	LVL(2, 12, 10, 10, -7), (1),
	A(ATTK(AT_WEAP, AD_PHYS, 2, 4),
	  NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
	SIZ(WT_HUMAN, 400, 0, MS_WERE, MZ_HUMAN), MR_POISON, 0,
	M1_HUMANOID, M2_NOPOLY|M2_WERE|M2_HUMAN, M3_INFRAVISIBLE, CLR_RED),
    MON("peat seller", S_HUMAN,
	LVL(12, 18, 0, 50, A_NONE), G_NOGEN,
	A(ATTK(AT_WEAP, AD_PHYS, 4, 4),
	  NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
	SIZ(WT_BOG, 400, sizeof(struct eshk), MS_SELL, MZ_HUMAN), 0, 0,
	M1_HUMANOID, M2_NOPOLY, M3_INFRAVISIBLE, HI_DOMESTIC),
    MON("marsh light", S_GHOST,
	LVL(10, 3, -5, 50, -5), (G_NOCORPSE|G_NOGEN),
	A(ATTK(AT_TUCH, AD_PHYS, 1, 1),
	  NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
	SIZ(WT_HUMAN, 0, 0, MS_SILENT, MZ_HUMAN), MR_COLD|MR_DISINT, 0,
	M1_FLY|M1_UNSOLID, M2_UNDEAD, M3_INFRAVISION, C(CLR_GRAY)),
#ifdef SEDUCE
# define SEDUCTION_ATTACKS \
	A(ATTK(AT_BITE, AD_SSEX, 0, 0), ATTK(AT_CLAW, AD_PHYS, 1, 2), \
	  NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK)
#else
# define SEDUCTION_ATTACKS \
	A(ATTK(AT_CLAW, AD_PHYS, 1, 2), NO_ATTK, \
	  NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK)
#endif
    MON("fen siren", S_DEMON,
	LVL(6, 12, 0, 70, -9), (G_NOCORPSE|1),
	SEDUCTION_ATTACKS,
	SIZ(WT_HUMAN, 400, 0, MS_SEDUCE, MZ_HUMAN), MR_FIRE, 0,
	M1_HUMANOID, M2_DEMON, M3_INFRAVISIBLE|M3_INFRAVISION, CLR_GRAY),
#undef SEDUCTION_ATTACKS
#ifdef MAIL
    MON("parcel daemon", S_DEMON,
	LVL(56, 24, 10, 127, -128), (G_NOGEN|G_NOCORPSE),
	A(NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
	SIZ(65535, 300, 0, MS_SILENT, MZ_HUMAN), MR_FIRE, 0,
	M1_FLY, M2_NOPOLY, 0, CLR_BRIGHT_BLUE),
#endif
    MON("odd lump", S_MIMIC_DEF,
	LVL(1, 1, 1, 0, 0), (G_NOGEN | G_UNIQ),
	A(NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
	SIZ(1, 1, 0, MS_SILENT, MZ_TINY), 0, 0, 0L, 0L, 0, NO_COLOR),
    MON("long worm tail", S_WORM_TAIL,
	LVL(0, 0, 0, 0, 0), (G_NOGEN|G_NOCORPSE|G_UNIQ),
	A(NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
	SIZ(0, 0, 0, 0, 0), 0, 0, 0L, M2_NOPOLY, 0, CLR_BROWN),
    MON("peat cutter", S_HUMAN,
	LVL(10, 12, 10, 1, 3), G_NOGEN,
	A(ATTK(AT_WEAP, AD_PHYS, 1, 6),
	  NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
	SIZ(WT_HUMAN, 400, 0, MS_HUMANOID, MZ_HUMAN), 0, 0,
	M1_HUMANOID, M2_NOPOLY|M2_HUMAN, M3_INFRAVISIBLE, HI_DOMESTIC),
    MON("Old Tin", S_DRAGON,
	LVL(16, 12, 0, 30, -14), (G_NOGEN|G_UNIQ),
	A(ATTK(AT_BREA, AD_RBRE, 6, 8), ATTK(AT_CLAW, AD_SAMU, 2, 8),
	  NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
	SIZ(WT_DRAGON, 1700, 0, MS_NEMESIS, MZ_GIGANTIC), MR_FIRE, MR_FIRE,
	M1_FLY, M2_NOPOLY, M3_WANTSARTI|M3_WAITFORU, HI_LORD),
    MON("", 0, LVL(0, 0, 0, 0, 0), (0),
	A(NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
	SIZ(0, 0, 0, 0, 0), 0, 0, 0L,  0L, 0, 0)
};
#endif	/* !SPLITMON_1 */

#ifdef SPLITMON_2
struct permonst _mons3[] = {
    MON("", 0, LVL(0, 0, 0, 0, 0), (0),
	A(NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
	SIZ(0, 0, 0, 0, 0), 0, 0, 0L,  0L, 0, 0)
};
#endif

void
monst_init()
{
    return;
}
