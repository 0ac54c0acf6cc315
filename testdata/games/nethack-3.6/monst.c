/* Invented monsters in NetHack 3.6's layout: a shorter SIZ, and a difficulty. All of it is sound. */
#define MON(n, s, l, g, a, z, r1, r2, f1, f2, f3, d, c) \
    {                                                   \
        n, s, l, g, a, z, r1, r2, f1, f2, f3, d, C(c)   \
    }
#define SIZ(w, n, snd, z) w, n, snd, z
#define SEDUCTION_ATTACKS_YES                                     \
    A(ATTK(AT_BITE, AD_SSEX, 0, 0), ATTK(AT_CLAW, AD_PHYS, 1, 2), \
      NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK)

NEARDATA struct permonst mons[] = {
    MON("peat ant", S_ANT, LVL(2, 18, -3, 0, 0), (G_GENO | G_SGROUP | 3),
        A(ATTK(AT_BITE, AD_PHYS, 1, 4), NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK,
          NO_ATTK),
        SIZ(10, 20, MS_SILENT, MZ_TINY), 0, 0,
        M1_ANIMAL | M1_NOHANDS, M2_HOSTILE, 0, 4, CLR_BROWN),
    MON("fen siren", S_DEMON, LVL(6, 12, 0, 70, -9), (G_NOCORPSE | 1),
        SEDUCTION_ATTACKS_YES, SIZ(WT_HUMAN, 400, MS_SEDUCE, MZ_HUMAN),
        MR_FIRE | MR_POISON, 0, M1_HUMANOID, M2_DEMON
                                                 | M2_FEMALE,
        M3_INFRAVISIBLE, 8, CLR_GRAY),
    MON("", 0, LVL(0, 0, 0, 0, 0), (0),
        A(NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK, NO_ATTK),
        SIZ(0, 0, 0, 0), 0, 0, 0L, 0L, 0, 0, 0)
};

const struct attack sa_yes[NATTK] = SEDUCTION_ATTACKS_YES;
