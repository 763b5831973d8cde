/* The layout of the two-player table, as in dicetrip/bots/dodge/duel.py. */
#ifndef DUEL_H
#define DUEL_H

#include "game.h"

enum { FLOOR = -20, SCORES = GOAL - FLOOR, PHASES = 1 + COLORS * DICE };
enum { CHIP_PAIRS = (CHIPS + 1) * (CHIPS + 2) / 2 };

/* The mover's winning chance: [mover's score][other's score][phase][chip pair]. */
typedef double Duel[SCORES][SCORES][PHASES][CHIP_PAIRS];

static inline int score_row(int score) { return score < FLOOR ? 0 : score - FLOOR; }
static inline int phase(int color, int left) { return color == OPENING ? 0 : color * DICE + left; }
static inline int chip_pair(int mine, int theirs) {
    return (mine + theirs) * (mine + theirs + 1) / 2 + mine;
}

#endif
