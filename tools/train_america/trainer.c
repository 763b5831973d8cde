/* The inner loops of training: self-play, gradients and Adam. Driven by train.py. */
#include <math.h>
#include <string.h>

#include "foresight.h"
#include "heads.h"
#include "search.h"

typedef struct { Position position; float target; Die dice[2]; uint8_t risk[STATES]; } Sample;

static const float RISK_TRACE = 0.8f, RISK_WEIGHT = 0.2f;
enum { RISK_EVERY = 4 }; /* Risks cost half as much again to learn, so few samples teach them. */

const int64_t weights_size = sizeof(Weights), map_size = sizeof map;
const int64_t sample_size = sizeof(Sample);

/* SplitMix64. */
static int below(uint64_t *seed, int n) {
    uint64_t z = *seed += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return ((z ^ z >> 31) >> 32) * n >> 32;
}

static int any_of(uint64_t *seed, Set set) {
    for (int skip = below(seed, __builtin_popcountll(set)); skip; skip--) set &= set - 1;
    return __builtin_ctzll(set);
}

static Position blank_map(int board) {
    Position p = {.powers = {3, 3, 3}, .rolls_left = ROLLS, .bag = FULL_BAG, .board = board};
    memset(p.cell, BLANK | 63, STATES);
    return p;
}

static void roll(Position *p, Die dice[2], uint64_t *seed) {
    for (int d = 0, bag = p->bag; d < 2; d++) {
        dice[d].color = any_of(seed, bag);
        dice[d].value = 1 + below(seed, 6);
        bag &= ~(1 << dice[d].color);
    }
    take_from_bag(p, dice);
}

/* A thoughtless move, so that the coach also knows the maps that weak players make. */
static Move slip(const Position *p, Die die, uint64_t *seed) {
    Set home = map.area[die.color], fits = fitting(p, die.value);
    Move misses[STATES];
    int count = list_misses(p, die, misses), whim = below(seed, 30);
    if (whim == 0 && p->powers[COLOR_CHANGE] && fits)
        return write_move(die, any_of(seed, fits), 0);
    if (whim == 1 && p->powers[GUARD] && blanks(p) & home)
        return write_move(die, any_of(seed, blanks(p) & home), 1);
    if (count) return misses[below(seed, count)];
    Move first = write_move(die, any_of(seed, fits & home), 0);
    Set others = fits & home & ~ONLY(first.state[0]);
    if (whim != 2 || !p->powers[DUPE] || !others) return first;
    Move second = write_move(die, any_of(seed, others), 0);
    return dupe_of(&first, &second);
}

/* A Dupe within any one region, which good play would seldom show the network early in a game. */
static Move splurge(const Position *p, Die die, uint64_t *seed) {
    Set fits = fitting(p, die.value);
    if (!p->powers[COLOR_CHANGE] || below(seed, 2)) fits &= map.area[die.color];
    if (!fits || !p->powers[DUPE] || below(seed, 2)) return slip(p, die, seed);
    int s = any_of(seed, fits);
    Set others = fits & map.area[map.region[s]] & ~ONLY(s);
    Move first = write_move(die, s, 0);
    if (!others) return first;
    Move second = write_move(die, any_of(seed, others), 0);
    return dupe_of(&first, &second);
}

float value_of(Weights *w, const Position *p) {
    Layers c;
    forward(w, p, &c);
    return c.value;
}

void risks_of(Weights *w, const Position *p, float risk[STATES]) {
    Layers c;
    forward(w, p, &c);
    find_risks(w, &c, risk);
}

float luck_of(Weights *w, const Position *p, const Die dice[2]) {
    Layers c;
    forward(w, p, &c);
    Surprise surprise = surprise_of(p, dice);
    return luck(w, &c, &surprise);
}

/* How a game explores: the share of its rolls, in percent, on which it takes the second-best play,
   slips, or is dealt new boxes of each power; and the roll, from 1, on which it splurges. */
typedef struct { int seconds, slips, windfalls, rash; } Whims;

typedef struct { Play best; int strayed; float luck, risk[STATES]; } Turn;

/* Where the game goes on from, if not from the best play. */
static int stray(Position *p, const Die dice[2], const Play plays[2], Whims whims, uint64_t *seed) {
    int rash = ROLLS - p->rolls_left == whims.rash, strayed = 1;
    if (rash || below(seed, 100) < whims.slips)
        for (int d = 0; d < 2; d++) {
            Move m = (rash ? splurge : slip)(p, dice[d], seed);
            *p = after(p, &m);
        }
    else {
        strayed = plays[1].value > NO_PLAY && below(seed, 100) < whims.seconds;
        *p = plays[strayed].position;
    }
    if (below(seed, 100) >= whims.windfalls) return strayed;
    for (int k = 0; k < POWERS; k++) p->powers[k] = below(seed, 4);
    return 1;
}

/* TD(lambda) targets, backward from the last roll. A trace ends where the game strayed. */
static void set_targets(Weights *w, Turn turns[ROLLS], float lambda, Sample *out) {
    float risk[STATES] = {0};
    for (int t = ROLLS - 1; t >= 0; t--) {
        const Play *best = &turns[t].best;
        out[t].target = best->value;
        if (t == ROLLS - 1 || turns[t].strayed) {
            memset(risk, 0, sizeof risk);
            risks_of(w, &best->position, risk);
        } else {
            float found = best->written + out[t + 1].target - turns[t + 1].luck;
            out[t].target += lambda * (found - best->value);
            EACH(s, blanks(&best->position))
                risk[s] += (1 - RISK_TRACE) * (turns[t + 1].risk[s] - risk[s]);
        }
        EACH(s, best->crossed) risk[s] = 1;
        for (int s = 0; s < STATES; s++) out[t].risk[s] = 255 * risk[s] + 0.5f;
    }
}

/* Plays a game, and leaves a sample for each roll. Returns its Xs, less its luck. */
static float play_game(Weights *w, Whims whims, float lambda, uint64_t *seed, Sample *out) {
    Position p = blank_map(below(seed, 3) == 0);
    Turn turns[ROLLS];
    float xs = STATES;
    for (int t = 0; t < ROLLS; t++) {
        Layers c;
        Play plays[2];
        Die *dice = out[t].dice;
        forward(w, &p, &c);
        find_risks(w, &c, turns[t].risk);
        out[t].position = p;
        roll(&p, dice, seed);
        Surprise surprise = surprise_of(&c.position, dice);
        turns[t].luck = luck(w, &c, &surprise);
        find_plays(w, &p, dice, c.value, plays);
        turns[t].best = plays[0];
        turns[t].strayed = stray(&p, dice, plays, whims, seed);
        xs -= plays[0].written - turns[t].luck;
    }
    set_targets(w, turns, lambda, out);
    return xs;
}

/* Returns the mean Xs of the games played without exploring: half of them. */
float self_play(Weights *w, int games, float lambda, uint64_t seed, Sample *out) {
    float xs = 0;
    for (int i = 0; i < games; i++, out += ROLLS) {
        int kind = i % 8, early = 1 + below(&seed, 1 + below(&seed, 4));
        Whims whims = {
            .seconds = kind >= 4 ? 50 : 0,
            .slips = kind >= 6 ? 1 + below(&seed, 1 + below(&seed, 100)) : 0,
            .windfalls = kind == 5 || kind == 6 ? 8 : 0,
            .rash = kind >= 5 && below(&seed, 2) ? early : 0,
        };
        float score = play_game(w, whims, lambda, &seed, out);
        if (kind < 4) xs += score;
    }
    return 2 * xs / games;
}

/* Plays a game on `classic`, and leaves each roll's gain by foresight. */
void foresee_game(Weights *w, uint64_t seed, float gains[ROLLS]) {
    Position p = blank_map(0);
    for (int t = 0; t < ROLLS; t++) {
        Die dice[2];
        Play plays[2];
        float expected = value_of(w, &p);
        roll(&p, dice, &seed);
        find_plays(w, &p, dice, expected, plays);
        gains[t] = gain_by_foresight(w, plays);
        p = plays[0].position;
    }
}

/* The gradient of the loss on a random batch. Returns the value's mean squared error. */
float find_gradient(Weights *w, const Sample *samples, int count, int batch, uint64_t seed,
                    Weights *gradient) {
    float loss = 0;
    Layers c;
    memset(gradient, 0, sizeof *gradient);
    const Sample *next = &samples[below(&seed, count)];
    for (int i = 0; i < batch; i++) {
        Sample sample = *next;
        Slopes slopes = {0};
        next = &samples[below(&seed, count)];
        for (size_t at = 0; at < sizeof *next; at += 64) __builtin_prefetch((char *)next + at);
        forward(w, &sample.position, &c);
        Surprise surprise = surprise_of(&sample.position, sample.dice);
        float error = c.value + luck(w, &c, &surprise) - sample.target;
        luck_backward(w, &c, &surprise, error / batch, &slopes, gradient);
        if (i % RISK_EVERY == 0)
            risks_backward(w, &c, sample.risk, RISK_WEIGHT / batch, &slopes, gradient);
        backward(w, &c, error / batch, &slopes, gradient);
        loss += error * error;
    }
    return loss / batch;
}

/* Replaces a gradient by Adam's step. A row and its mirror image `twin` get the same step. */
void adam(int rows, const int32_t *twin, float rate, float (*restrict g)[WIDTH],
          float (*restrict mean)[WIDTH], float (*restrict square)[WIDTH]) {
    unsigned control = _mm_getcsr();
    _mm_setcsr(control | _MM_FLUSH_ZERO_ON); /* Unused rows would decay into slow subnormals. */
    for (int r = 0; r < rows; r++) {
        if (twin[r] < r) continue;
        float step[WIDTH], *other = g[twin[r]];
        for (int i = 0; i < WIDTH; i++) step[i] = g[r][i] + other[WIDTH - 1 - i];
        for (int i = 0; i < WIDTH; i++) {
            mean[r][i] += 0.1f * (step[i] - mean[r][i]);
            square[r][i] += 0.002f * (step[i] * step[i] - square[r][i]);
            step[i] = rate * mean[r][i] / (sqrtf(square[r][i]) + 1e-5f);
        }
        for (int i = 0; i < WIDTH; i++) g[r][i] = step[i];
        for (int i = 0; i < WIDTH; i++) other[WIDTH - 1 - i] = step[i];
    }
    _mm_setcsr(control);
}
