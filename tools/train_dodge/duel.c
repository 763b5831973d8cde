/* Solves the two-player game by value iteration. */
#include "duel.h"

#include <math.h>

/* The mover's chance once the turn has passed, with these scores and chips. */
static inline double passed(Duel table, int me, int you, int phase, int mine, int yours) {
    if (me >= GOAL) return 0;
    if (you >= GOAL) return 1;
    return 1 - table[score_row(you)][score_row(me)][phase][chip_pair(yours, mine)];
}

static inline double better(double a, double b) { return a > b ? a : b; }

/* The chance after rolling for a penalty of this colour, where ignoring is worth `ignored`. */
static inline double rolled(Duel table, int me, int you, int color, int left, int mine, int yours,
                            double ignored) {
    const double *chance = match_chance[color][left];
    int penalty = PENALTY[color], richer = mine + (mine + yours < CHIPS);
#define AFTER(me, you, phase, mine) better(ignored, passed(table, me, you, phase, mine, yours))
    double sum = AFTER(me + penalty, you, 0, mine);
    sum += chance[left] * (AFTER(me + penalty, you, 0, richer) +
                           AFTER(me + 2 * penalty, you, 0, mine) +
                           AFTER(me + 3 * penalty, you, 0, mine) +
                           AFTER(me - penalty, you, 0, mine) + AFTER(me, you + penalty, 0, mine));
    for (int matched = 0; matched < left; matched++) {
        int next = phase(color, left - matched);
        sum += chance[matched] * (AFTER(me, you, next, richer) + 4 * AFTER(me, you, next, mine));
    }
#undef AFTER
    return sum / ACTIONS;
}

/* Updates one phase for every share of the chips, and returns the largest change. */
static double update(Duel table, int me, int you, int color, int left) {
    int now = phase(color, left);
    double change = 0;
    for (int held = 0; held <= CHIPS; held++)
        for (int mine = 0, yours = held; mine <= held; mine++, yours--) {
            double ignored = mine >= 2 ? passed(table, me, you, now, mine - 2, yours) : 0;
            double value = 0;
            if (color == OPENING)
                for (int drawn = 0; drawn < COLORS; drawn++)
                    value += COLOR_CHANCE[drawn] *
                             rolled(table, me, you, drawn, DICE, mine, yours, ignored);
            else
                value = rolled(table, me, you, color, left, mine, yours, ignored);
            if (mine) value = better(value, passed(table, me, you, now, mine - 1, yours));
            double *cell = &table[score_row(me)][score_row(you)][now][chip_pair(mine, yours)];
            change = better(change, fabs(value - *cell));
            *cell = value;
        }
    return change;
}

/* One pass over the table, from the end of the game backwards. Returns the largest change. */
double duel_sweep(Duel table) {
    double change = 0;
    for (int high = GOAL - 1; high >= FLOOR; high--)
        for (int low = high; low >= FLOOR; low--)
            for (int step = 1; step <= PHASES; step++) {
                int color = step == PHASES ? OPENING : (step - 1) / DICE;
                int left = step == PHASES ? DICE : (step - 1) % DICE + 1;
                /* A roll that matches nothing stays in the phase, so go round it a few times. */
                for (int repeat = 0; repeat < (left <= 2 ? 3 : 1); repeat++) {
                    change = better(change, update(table, high, low, color, left));
                    change = better(change, update(table, low, high, color, left));
                }
            }
    return change;
}
