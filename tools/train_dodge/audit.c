/* Compares the shipped two-player table's decisions with the exact ones, in every position. */
#include "expert.h"

#include <math.h>

typedef struct {
    double decisions, total_loss, worst_loss;
    double worst_residual; /* How far `exact` is from solving the game as game.c plays it. */
} Audit;

static void count(Audit *audit, double loss) {
    audit->decisions++;
    audit->total_loss += loss;
    audit->worst_loss = fmax(audit->worst_loss, loss);
}

static double worth(Position next) { return evaluate(&next).of[0]; }

static void audit_turn(Duel exact, Duel shipped, const Position *p, Audit *audit) {
    Outcome list[MOST_OUTCOMES];
    Move chosen[MOST_OUTCOMES];
    Chances chances;
    int rolls = p->chips[0] >= 2 ? outcomes(p, list) : 0;
    use_duel(shipped);
    int skips = best_start(p, &chances).kind == SKIP;
    for (int i = 0; i < rolls; i++) chosen[i] = best_answer(p, list[i].roll);

    use_duel(exact);
    double thrown = after_throwing(p).of[0], skipped = p->chips[0] ? worth(after_paying(*p, 1)) : 0;
    double best = fmax(thrown, skipped), ignored = rolls ? worth(after_paying(*p, 2)) : 0;
    audit->worst_residual = fmax(audit->worst_residual, fabs(best - worth(*p)));
    if (p->chips[0]) count(audit, best - (skips ? skipped : thrown));
    for (int i = 0; i < rolls; i++) {
        double kept = worth(after_keeping(*p, list[i].roll, 1));
        count(audit, fmax(kept, ignored) - (chosen[i].kind == IGNORE ? ignored : kept));
    }
}

void audit_duel(Duel exact, Duel shipped, Audit *audit) {
    Position p = new_game(2);
    for (p.score[0] = FLOOR; p.score[0] < GOAL; p.score[0]++)
        for (p.score[1] = FLOOR; p.score[1] < GOAL; p.score[1]++)
            for (p.color = OPENING; p.color < COLORS; p.color++)
                for (p.left = p.color == OPENING ? DICE : 1; p.left <= DICE; p.left++)
                    for (p.centre = 0; p.centre <= CHIPS; p.centre++)
                        for (p.chips[0] = 0; p.chips[0] <= CHIPS - p.centre; p.chips[0]++) {
                            p.chips[1] = CHIPS - p.centre - p.chips[0];
                            audit_turn(exact, shipped, &p, audit);
                        }
}
