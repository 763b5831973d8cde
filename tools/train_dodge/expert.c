#include "expert.h"

#include <math.h>
#include <stddef.h>

typedef struct {
    const int *offsets;
    const float *rows, *hidden, *output; /* The last row of a layer is its bias. */
} Network;

static double (*duel)[SCORES][PHASES][CHIP_PAIRS];
static Network networks[2][SEATS + 1];

void use_duel(Duel table) { duel = table; }

void use_network(int playoff, int players, const int *offsets, const float *rows,
                 const float *hidden, const float *output) {
    networks[playoff][players] = (Network){offsets, rows, hidden, output};
}

static int level(int value, int low, int high) {
    return (value < low ? low : value > high ? high : value) - low;
}

/* As `features` in dicetrip/bots/dodge/network.py. Returns how many there are. */
int features(const Position *p, int *levels) {
    int count = 0, seat = p->mover, top = FLOOR, low = GOAL, second = GOAL;
    levels[count++] = phase(p->color, p->left);
    levels[count++] = p->color + 1;
    levels[count++] = p->left - 1;
    levels[count++] = p->centre;
    do levels[count++] = p->chips[seat];
    while ((seat = next_in(p, seat)) != p->mover);
    if (p->playoff) return count;
    for (seat = 0; seat < p->seats; seat++) {
        int score = p->score[seat];
        if (score > top) top = score;
        if (score < low) second = low, low = score;
        else if (score < second) second = score;
    }
    levels[count++] = level(top, -4, GOAL - 1);
    seat = p->mover;
    do {
        int score = p->score[seat];
        levels[count++] = level(score, -12, GOAL - 1);
        levels[count++] = level(score - (score == low ? second : low), -12, 12);
    } while ((seat = next_in(p, seat)) != p->mover);
    return count;
}

/* Spelled out in vectors, since compilers otherwise keep the running sums in memory. */
typedef float Eight __attribute__((vector_size(32), aligned(4), may_alias));

/* 64 columns of a weighted sum of rows, with negative results made zero. */
static inline void mix(const float *table, int width, const int *rows, const float *weights,
                       int count, float *result) {
    Eight sums[8] = {0};
    for (int i = 0; i < count; i++) {
        const Eight *row = (const Eight *)(table + rows[i] * width);
#pragma GCC unroll 8
        for (int j = 0; j < 8; j++) sums[j] += (weights ? weights[rows[i]] : 1) * row[j];
    }
#pragma GCC unroll 8
    for (int j = 0; j < 8; j++)
        ((Eight *)result)[j] = (Eight)((sums[j] > 0) & (typeof(sums[j] > 0))sums[j]);
}

static Chances network_chances(const Position *p) {
    int players = players_in(p), rows[WIDE + 1], count = features(p, rows);
    const Network *net = &networks[p->playoff][players];
    float wide[WIDE + 1], narrow[NARROW], sum = 0;
    for (int i = 0; i < count; i++) rows[i] += net->offsets[i];
    for (int i = 0; i < WIDE; i += 64) mix(net->rows + i, WIDE, rows, NULL, count, wide + i);
    wide[WIDE] = 1;
    count = 0;
    for (int i = 0; i <= WIDE; i++) rows[count] = i, count += wide[i] > 0;
    mix(net->hidden, NARROW, rows, wide, count, narrow);
    const Eight *output = (const Eight *)net->output;
    Eight logits = output[NARROW];
    for (int i = 0; i < NARROW; i++) logits += narrow[i] * output[i];
    for (int i = 0; i < players; i++) sum += logits[i] = expf(logits[i]);
    Chances chances = {0};
    for (int i = 0, seat = p->mover; i < players; i++, seat = next_in(p, seat))
        chances.of[seat] = logits[i] / sum;
    return chances;
}

Chances evaluate(const Position *p) {
    Chances chances = {0};
    if (p->winner != NOBODY) {
        chances.of[p->winner] = 1;
    } else if (p->seats == 2) {
        int me = p->mover, you = 1 - me;
        chances.of[me] = duel[score_row(p->score[me])][score_row(p->score[you])]
                             [phase(p->color, p->left)][chip_pair(p->chips[me], p->chips[you])];
        chances.of[you] = 1 - chances.of[me];
    } else {
        chances = network_chances(p);
    }
    return chances;
}

/* One roll for each different thing that can happen. */
int outcomes(const Position *p, Outcome *list) {
    int count = 0;
    for (int color = 0; color < COLORS; color++) {
        if (p->color != OPENING && p->color != color) continue;
        const double *chance = match_chance[color][p->left];
        double face = (p->color == OPENING ? COLOR_CHANCE[color] : 1) / ACTIONS;
        list[count++] = (Outcome){{color, 0, STOP}, face};
        for (int matched = 0; matched < p->left; matched++) {
            list[count++] = (Outcome){{color, matched, CHIP}, face * chance[matched]};
            list[count++] = (Outcome){{color, matched, DOUBLE}, 4 * face * chance[matched]};
        }
        for (int action = CHIP; action < ACTIONS; action++)
            list[count++] = (Outcome){{color, p->left, action}, face * chance[p->left]};
    }
    return count;
}

/* Every legal answer to a roll, with ignoring last. */
int answers(const Position *p, Roll roll, Move *list) {
    int count = 0;
    if (gives(p, roll))
        for (int seat = next_in(p, p->mover); seat != p->mover; seat = next_in(p, seat))
            list[count++] = (Move){KEEP, seat};
    else
        list[count++] = (Move){KEEP, NOBODY};
    if (p->chips[p->mover] >= 2) list[count++] = (Move){IGNORE, NOBODY};
    return count;
}

/* `ignored` saves valuing the same position again for each roll, and may be NULL. */
static Move weigh_answers(const Position *p, Roll roll, const Chances *ignored, Chances *best) {
    Move moves[SEATS], choice = {KEEP, NOBODY};
    for (int i = 0, count = answers(p, roll, moves); i < count; i++) {
        Position next = after_answer(p, roll, moves[i]);
        Chances chances = ignored && moves[i].kind == IGNORE ? *ignored : evaluate(&next);
        if (!i || chances.of[p->mover] > best->of[p->mover]) *best = chances, choice = moves[i];
    }
    return choice;
}

Move best_answer(const Position *p, Roll roll) {
    Chances best = {0};
    return weigh_answers(p, roll, NULL, &best);
}

Chances after_throwing(const Position *p) {
    Chances mean = {0}, ignored = {0}, best = {0};
    if (p->chips[p->mover] >= 2) {
        Position next = after_paying(*p, 2);
        ignored = evaluate(&next);
    }
    Outcome list[MOST_OUTCOMES];
    for (int i = 0, count = outcomes(p, list); i < count; i++) {
        weigh_answers(p, list[i].roll, &ignored, &best);
        for (int seat = 0; seat < SEATS; seat++) mean.of[seat] += list[i].chance * best.of[seat];
    }
    return mean;
}

Move best_start(const Position *p, Chances *chances) {
    *chances = after_throwing(p);
    if (p->chips[p->mover]) {
        Position next = after_paying(*p, 1);
        Chances skipped = evaluate(&next);
        if (skipped.of[p->mover] > chances->of[p->mover]) {
            *chances = skipped;
            return (Move){SKIP, NOBODY};
        }
    }
    return (Move){THROW, NOBODY};
}
