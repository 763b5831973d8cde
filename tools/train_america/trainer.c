/* The inner loops of training: self-play, gradients and Adam. Driven by train.py. */
#include <math.h>
#include <string.h>

#include "search.h"

typedef struct { Position position; float target; } Sample;

const int64_t weights_size = sizeof(Weights), map_size = sizeof map;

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

static void roll(Position *p, Die dice[2], uint64_t *seed) {
    for (int d = 0; d < 2; d++) {
        dice[d].color = any_of(seed, p->bag);
        dice[d].value = 1 + below(seed, 6);
        p->bag &= ~(1 << dice[d].color);
    }
    if (--p->rolls_left % 3 == 0) p->bag = FULL_BAG;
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

/* Plays a game, and leaves a TD(lambda) sample for each roll. To explore, it slips on `slips` % of
   the rolls, and on `windfalls` % is dealt a new number of boxes of each power. It splurges on
   roll `rash`, from 1. */
static int play_game(Weights *w, int slips, int windfalls, int rash, float lambda, uint64_t *seed,
                     Sample *out) {
    Position p = {.powers = {3, 3, 3}, .rolls_left = ROLLS, .bag = FULL_BAG};
    Play plays[ROLLS];
    int strayed[ROLLS], xs = STATES;
    float expected = 0;
    p.board = below(seed, 3) == 0;
    memset(p.cell, BLANK | 63, STATES);
    for (int t = 0; t < ROLLS; t++) {
        Die dice[2];
        if (!t || strayed[t - 1]) expected = value_of(w, &p);
        out[t].position = p;
        roll(&p, dice, seed);
        plays[t] = best_play(w, &p, dice, expected);
        expected = plays[t].value - plays[t].written;
        xs -= plays[t].written;
        strayed[t] = below(seed, 100) < slips || t + 1 == rash;
        if (!strayed[t]) p = plays[t].position;
        else for (int d = 0; d < 2; d++) {
            Move m = (t + 1 == rash ? splurge : slip)(&p, dice[d], seed);
            p = after(&p, &m);
        }
        if (below(seed, 100) < windfalls) {
            for (int k = 0; k < POWERS; k++) p.powers[k] = below(seed, 4);
            strayed[t] = 1;
        }
    }
    for (int t = ROLLS - 1; t >= 0; t--) {
        float trace = t == ROLLS - 1 || strayed[t] ? 0 : lambda;
        out[t].target = (1 - trace) * plays[t].value;
        if (trace) out[t].target += trace * (plays[t].written + out[t + 1].target);
    }
    return xs;
}

/* Returns the mean Xs of the games played without exploring: five in eight. */
float self_play(Weights *w, int games, int splurges, float lambda, uint64_t seed, Sample *out) {
    int xs = 0, plain = 0;
    for (int i = 0; i < games; i++, out += ROLLS) {
        int slips = i % 8 >= 6 ? 1 + below(&seed, 100) : 0, windfalls = i % 8 == 5 || i % 8 == 6;
        int rash = splurges && i % 8 >= 5 ? 1 + below(&seed, 1 + below(&seed, 4)) : 0;
        int score = play_game(w, slips, 8 * windfalls, rash, lambda, &seed, out);
        if (i % 8 < 5) xs += score, plain++;
    }
    return (float)xs / plain;
}

/* The gradient of the squared error on a random batch. Returns the mean squared error. */
float find_gradient(Weights *w, const Sample *samples, int count, int batch, uint64_t seed,
                    Weights *gradient) {
    float loss = 0;
    Layers c;
    memset(gradient, 0, sizeof *gradient);
    const Sample *next = &samples[below(&seed, count)];
    for (int i = 0; i < batch; i++) {
        Sample sample = *next;
        next = &samples[below(&seed, count)];
        __builtin_prefetch(next), __builtin_prefetch(&next->target);
        forward(w, &sample.position, &c);
        float error = c.value - sample.target;
        backward(w, &c, error / batch, gradient);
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
