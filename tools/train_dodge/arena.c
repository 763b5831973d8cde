/* Plays the Expert and threshold rules against each other. */
#include "expert.h"

/* As `Rule` in thresholds.py. A roll's pain is the points that it costs, in tens. */
typedef struct {
    double skip[4];   /* Skips at this mean pain, holding 1, 2, 3 or more chips. */
    double ignore[3]; /* Ignores at this pain, holding 2, 3 or more. */
    double losing;    /* Added to the pain of a roll that loses the game on the spot. */
    double lead;      /* Added to the pain of one that gives up the lead or a share of it. */
    double gain;      /* The weight of subtracting or giving away a penalty. */
    double late;      /* How much pain grows as the highest score nears 100. */
} Rule;

static double pain(const Rule *rule, const Position *p, Roll roll) {
    int points = points_taken(p, roll), score = p->score[p->mover], top = 0;
    if (gives(p, roll) || points < 0) return -rule->gain * PENALTY[roll.color];
    if (!points) return 0;
    if (p->playoff) return rule->losing;
    if (score + points >= GOAL) return points + rule->losing;
    for (int seat = 0; seat < p->seats; seat++)
        if (p->score[seat] > top) top = p->score[seat];
    int rival = p->score[lowest_rival(p, p->mover)];
    return (points + rule->lead * (score <= rival && score + points > rival)) *
           (1 + rule->late * top / GOAL);
}

static int rule_skips(const Rule *rule, const Position *p) {
    int chips = p->chips[p->mover];
    Outcome list[MOST_OUTCOMES];
    double mean = 0;
    for (int i = 0, count = outcomes(p, list); i < count; i++)
        if (list[i].roll.action == STOP || list[i].roll.matched == p->left)
            mean += list[i].chance * pain(rule, p, list[i].roll);
    return mean >= rule->skip[chips < 4 ? chips - 1 : 3];
}

static Move rule_answer(const Rule *rule, const Position *p, Roll roll) {
    int chips = p->chips[p->mover];
    if (chips >= 2 && pain(rule, p, roll) >= rule->ignore[chips < 4 ? chips - 2 : 2])
        return (Move){IGNORE, NOBODY};
    return (Move){KEEP, gives(p, roll) ? lowest_rival(p, p->mover) : NOBODY};
}

static Position answered(const Rule *rule, const Position *p, Roll roll) {
    return after_answer(p, roll, rule ? rule_answer(rule, p, roll) : best_answer(p, roll));
}

/* The seat's chance after the mean roll. Luck is a roll's difference from it, and so averages
 * exactly zero, however well or badly the Expert judges positions. */
static double par(const Rule *rule, const Position *p, int seat) {
    if (!rule) return after_throwing(p).of[seat];
    Outcome list[MOST_OUTCOMES];
    double mean = 0;
    for (int i = 0, count = outcomes(p, list); i < count; i++) {
        Position next = answered(rule, p, list[i].roll);
        mean += list[i].chance * evaluate(&next).of[seat];
    }
    return mean;
}

/* Plays `one` among `others`, in each seat in turn. NULL is the Expert. A game's result is 1 for
 * a win and 0 for a loss; taking off its luck leaves the same mean with far less noise.
 * Everyone begins with the score `start`. */
void contest(int seats, int start, const Rule *one, const Rule *others, int games, uint64_t seed,
             int less_luck, double *results) {
    for (int game = 0; game < games; game++) {
        seed_dice((seed << 32) + game);
        Position p = new_game(seats);
        for (int seat = 0; seat < seats; seat++) p.score[seat] = start;
        int seat = game % seats;
        results[game] = 0;
        while (p.winner == NOBODY) {
            const Rule *rule = p.mover == seat ? one : others;
            Chances chances;
            if (p.chips[p.mover] &&
                (rule ? rule_skips(rule, &p) : best_start(&p, &chances).kind == SKIP)) {
                p = after_paying(p, 1);
                continue;
            }
            Position next = answered(rule, &p, roll_dice(&p));
            if (less_luck) results[game] -= evaluate(&next).of[seat] - par(rule, &p, seat);
            p = next;
        }
        results[game] += p.winner == seat;
    }
}

/* Experts play from these scores. For each of `count` turns, `found` gets seat 0's chance as they
 * judge it, and what came of it: the result, less the luck from there on. */
void forecasts(int seats, const int *scores, int count, uint64_t seed, double (*found)[2]) {
    seed_dice(seed);
    for (int turn = 0; turn < count;) {
        Position p = new_game(seats);
        for (int seat = 0; seat < seats; seat++) p.score[seat] = scores[seat];
        int first = turn;
        double luck = 0;
        while (p.winner == NOBODY) {
            Chances chances;
            int skips = best_start(&p, &chances).kind == SKIP;
            if (turn < count) found[turn][0] = chances.of[0], found[turn++][1] = luck;
            p = skips ? after_paying(p, 1) : answered(0, &p, roll_dice(&p));
            luck += evaluate(&p).of[0] - chances.of[0];
        }
        for (int i = first; i < turn; i++) found[i][1] += (p.winner == 0) - luck;
    }
}
