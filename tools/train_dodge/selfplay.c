/* Makes training samples from games that the Expert plays against itself. */
#include "expert.h"

enum { LONGEST_GAME = 1000, ODD_MOVE_ONE_IN = 25 };

typedef struct {
    Position position;
    Chances guess, target;
    int odd; /* The move from here was random, so what follows says nothing about this turn. */
} Turn;

/* Often an odd start: the coach must also judge positions that an Expert never gets into. */
static Position some_start(int playoff, int players) {
    Position p = new_game(players);
    if (playoff) {
        p.seats++; /* Stands for those who are out. */
        p.playoff = 1;
    } else if (below(2)) {
        return p;
    } else {
        int depth = below(4) ? 3 : 14;
        for (int seat = 0; seat < players; seat++) p.score[seat] = below(GOAL + depth) - depth;
    }
    int most = below(4) ? 4 : 12, first = below(players);
    p.centre = CHIPS;
    for (int i = 0; i < p.seats; i++) {
        int seat = (first + i) % p.seats, chips = below(most + 1);
        if (!p.in[seat] && below(2)) chips = below(CHIPS + 1);
        p.centre -= p.chips[seat] = chips < p.centre ? chips : p.centre;
    }
    return p;
}

static Position play_turn(Turn *turn) {
    const Position *p = &turn->position;
    turn->guess = evaluate(p);
    int skips = best_start(p, &turn->target).kind == SKIP;
    turn->odd = !below(ODD_MOVE_ONE_IN);
    if (turn->odd) skips = p->chips[p->mover] && !below(3);
    if (skips) return after_paying(*p, 1);
    Roll roll = roll_dice(p);
    Move moves[SEATS];
    return after_answer(p, roll, turn->odd ? moves[below(answers(p, roll, moves))]
                                           : best_answer(p, roll));
}

/* TD(lambda) without the dice's noise: a turn's target is its value averaged over every roll,
 * plus the errors that the network then made on the turns that followed. */
void self_play(int playoff, int players, double lambda, int count, int *levels, float *targets) {
    static Turn turns[LONGEST_GAME];
    while (count) {
        Position p = some_start(playoff, players);
        int length = 0;
        while (length < LONGEST_GAME && p.playoff == playoff && players_in(&p) == players) {
            turns[length].position = p;
            p = play_turn(&turns[length++]);
        }
        for (int i = length - 1; i >= 0 && count; i--, count--) {
            Turn *turn = &turns[i], *next = turn + 1;
            if (i + 1 < length && !turn->odd)
                for (int seat = 0; seat < players; seat++)
                    turn->target.of[seat] += lambda * (next->target.of[seat] - next->guess.of[seat]);
            levels += features(&turn->position, levels);
            for (int j = 0; j < players; j++)
                *targets++ = turn->target.of[(turn->position.mover + j) % players];
        }
    }
}
