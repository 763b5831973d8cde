/* The Expert, as in dicetrip/bots/dodge: it values positions and looks one roll ahead. */
#ifndef EXPERT_H
#define EXPERT_H

#include "duel.h"

enum { WIDE = 192, NARROW = 64, OUTPUTS = 8, MOST_FEATURES = 5 + 3 * SEATS, MOST_OUTCOMES = 69 };

/* Each seat's winning chance. */
typedef struct {
    double of[SEATS];
} Chances;

typedef struct {
    Roll roll;
    double chance;
} Outcome;

void use_duel(Duel table);
int features(const Position *p, int *levels);
Chances evaluate(const Position *p);
int outcomes(const Position *p, Outcome *list);
int answers(const Position *p, Roll roll, Move *list);
Chances after_throwing(const Position *p);
Move best_answer(const Position *p, Roll roll);
Move best_start(const Position *p, Chances *chances);

#endif
