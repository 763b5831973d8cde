/* Dodge Dice in the compact form that millions of training games need. Scores are in tens. */
#ifndef GAME_H
#define GAME_H

#include <stdint.h>

enum { SEATS = 6, CHIPS = 18, DICE = 8, COLORS = 3, GOAL = 10, NOBODY = -1, OPENING = -1 };
enum { STOP, CHIP, DOUBLE, TRIPLE, SUBTRACT, GIVE, ACTIONS };

/* The start of a turn, or the end of the game. */
typedef struct {
    int score[SEATS], chips[SEATS], in[SEATS];
    int seats, mover, centre, color, left, playoff, winner;
} Position;

typedef struct {
    int color, matched, action;
} Roll;

typedef struct {
    enum { SKIP, THROW, KEEP, IGNORE } kind;
    int give_to;
} Move;

static const int PENALTY[COLORS] = {1, 2, 4};
static const double COLOR_CHANCE[COLORS] = {3 / 6., 2 / 6., 1 / 6.};

/* [color][dice rolled][dice that match] */
extern double match_chance[COLORS][DICE + 1][DICE + 1];

void seed_dice(uint64_t seed);
int below(int limit);
Roll roll_dice(const Position *p);

Position new_game(int seats);
int players_in(const Position *p);
int next_in(const Position *p, int seat);
int lowest_rival(const Position *p, int seat);
int gives(const Position *p, Roll roll);
int points_taken(const Position *p, Roll roll);
Position after_paying(Position p, int chips);
Position after_keeping(Position p, Roll roll, int give_to);
Position after_answer(const Position *p, Roll roll, Move move);

#endif
