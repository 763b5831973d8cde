#include "game.h"

double match_chance[COLORS][DICE + 1][DICE + 1];

__attribute__((constructor)) static void fill_match_chances(void) {
    for (int color = 0; color < COLORS; color++) {
        double hit = COLOR_CHANCE[color];
        match_chance[color][0][0] = 1;
        for (int dice = 0; dice < DICE; dice++)
            for (int matched = 0; matched <= dice; matched++) {
                double chance = match_chance[color][dice][matched];
                match_chance[color][dice + 1][matched] += chance * (1 - hit);
                match_chance[color][dice + 1][matched + 1] += chance * hit;
            }
    }
}

static uint64_t random_state;

void seed_dice(uint64_t seed) { random_state = seed; }

/* SplitMix64 */
int below(int limit) {
    uint64_t z = random_state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return ((z ^ z >> 31) >> 32) * limit >> 32;
}

Roll roll_dice(const Position *p) {
    static const int FACES[6] = {0, 0, 0, 1, 1, 2};
    Roll roll = {p->color == OPENING ? FACES[below(6)] : p->color, 0, 0};
    for (int die = 0; die < p->left; die++) roll.matched += FACES[below(6)] == roll.color;
    roll.action = below(ACTIONS);
    return roll;
}

Position new_game(int seats) {
    Position p = {.seats = seats, .centre = CHIPS - 3 * seats, .color = OPENING, .left = DICE,
                  .winner = NOBODY};
    for (int seat = 0; seat < seats; seat++) p.chips[seat] = 3, p.in[seat] = 1;
    return p;
}

int players_in(const Position *p) {
    int count = 0;
    for (int seat = 0; seat < p->seats; seat++) count += p->in[seat];
    return count;
}

int next_in(const Position *p, int seat) {
    do seat = seat + 1 == p->seats ? 0 : seat + 1;
    while (!p->in[seat]);
    return seat;
}

/* Among equals, the one with the most chips. */
int lowest_rival(const Position *p, int seat) {
    int best = next_in(p, seat);
    for (int other = next_in(p, best); other != seat; other = next_in(p, other))
        if (p->score[other] < p->score[best] ||
            (p->score[other] == p->score[best] && p->chips[other] > p->chips[best]))
            best = other;
    return best;
}

int gives(const Position *p, Roll roll) { return roll.action == GIVE && roll.matched == p->left; }

int points_taken(const Position *p, Roll roll) {
    static const int TIMES[ACTIONS] = {1, 1, 2, 3, -1, 0};
    return roll.action == STOP || roll.matched == p->left
               ? TIMES[roll.action] * PENALTY[roll.color] : 0;
}

Position after_paying(Position p, int chips) {
    p.chips[p.mover] -= chips;
    p.centre += chips;
    p.mover = next_in(&p, p.mover);
    return p;
}

static void keep_only_the_lowest(Position *p) {
    int lowest = p->mover;
    for (int seat = 0; seat < p->seats; seat++)
        if (p->in[seat] && p->score[seat] < p->score[lowest]) lowest = seat;
    for (int seat = 0; seat < p->seats; seat++) p->in[seat] &= p->score[seat] == p->score[lowest];
    p->playoff = 1;
    if (players_in(p) == 1) p->winner = lowest;
}

Position after_keeping(Position p, Roll roll, int give_to) {
    if (roll.action == CHIP && p.centre) p.centre--, p.chips[p.mover]++;
    if (roll.action != STOP && roll.matched < p.left) {
        p.color = roll.color;
        p.left -= roll.matched;
    } else {
        int taker = gives(&p, roll) ? give_to : p.mover;
        p.score[taker] += gives(&p, roll) ? PENALTY[roll.color] : points_taken(&p, roll);
        p.color = OPENING;
        p.left = DICE;
        if (p.playoff || p.score[taker] >= GOAL) keep_only_the_lowest(&p);
    }
    p.mover = next_in(&p, p.mover);
    return p;
}

Position after_answer(const Position *p, Roll roll, Move move) {
    return move.kind == IGNORE ? after_paying(*p, 2) : after_keeping(*p, roll, move.give_to);
}
