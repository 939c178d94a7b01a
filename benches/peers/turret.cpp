// The published method: each turn scans the board and searches breadth-first.
// Any argument selects the many-games form.
#include "fast_io.h"

const int CELLS = 1000 * 1000;
static int power[CELLS], last_attack[CELLS], took_part[CELLS], seen[CELLS], parent[CELLS];
static struct { short row, column; } queue[CELLS];
static int n, m, stamp;

static inline bool weaker(int cell, int row, int column, int other, int other_row, int other_column) {
    if (power[cell] != power[other]) return power[cell] < power[other];
    if (last_attack[cell] != last_attack[other]) return last_attack[cell] > last_attack[other];
    if (row + column != other_row + other_column) return row + column > other_row + other_column;
    return column > other_column;
}

static inline void hit(int cell, int damage) {
    power[cell] = power[cell] > damage ? power[cell] - damage : 0;
    took_part[cell] = stamp;
}

static bool search(int from_row, int from_column, int target) {
    int head = 0, tail = 0;
    queue[tail++] = {(short)from_row, (short)from_column};
    seen[from_row * m + from_column] = stamp;
    while (head < tail) {
        int row = queue[head].row, column = queue[head].column, here = row * m + column;
        head++;
        auto reaches = [&](int next_row, int next_column) {
            int next = next_row * m + next_column;
            if (seen[next] == stamp || !power[next]) return false;
            seen[next] = stamp;
            parent[next] = here;
            queue[tail++] = {(short)next_row, (short)next_column};
            return next == target;
        };
        if (reaches(row, column + 1 == m ? 0 : column + 1) || reaches(row + 1 == n ? 0 : row + 1, column) ||
            reaches(row, column ? column - 1 : m - 1) || reaches(row ? row - 1 : n - 1, column))
            return true;
    }
    return false;
}

static int play() {
    n = read_number(), m = read_number();
    int turns = read_number(), cells = n * m;
    for (int cell = 0; cell < cells; cell++) power[cell] = read_number(), last_attack[cell] = 0;
    for (int turn = 1; turn <= turns; turn++) {
        int attacker = -1, attacker_row = 0, attacker_column = 0, low = 2147483647;
        int target = -1, target_row = 0, target_column = 0, high = 1;
        for (int row = 0, cell = 0; row < n; row++) {
            for (int column = 0; column < m; column++, cell++) {
                int here = power[cell];
                // The unsigned compare skips broken turrets without a branch of their own.
                if ((unsigned)(here - 1) < (unsigned)low &&
                    (attacker < 0 || weaker(cell, row, column, attacker, attacker_row, attacker_column)))
                    attacker = cell, attacker_row = row, attacker_column = column, low = here;
                if (here >= high && (target < 0 || weaker(target, target_row, target_column, cell, row, column)))
                    target = cell, target_row = row, target_column = column, high = here;
            }
        }
        if (attacker == target) break;
        stamp++;
        int damage = power[attacker] += n + m;
        last_attack[attacker] = turn;
        took_part[attacker] = stamp;
        if (search(attacker_row, attacker_column, target)) {
            for (int cell = parent[target]; cell != attacker; cell = parent[cell]) hit(cell, damage / 2);
        } else {
            for (int down = -1; down <= 1; down++) {
                for (int right = -1; right <= 1; right++) {
                    int cell = (target_row + down + n) % n * m + (target_column + right + m) % m;
                    if (cell != attacker && cell != target) hit(cell, damage / 2);
                }
            }
        }
        hit(target, damage);
        // Whole groups of four, so that -O2 vectorises the loop; cells past the board are 0.
        for (int cell = 0, end = (cells + 3) & ~3; cell < end; cell++)
            power[cell] += (power[cell] > 0) & (took_part[cell] != stamp);
    }
    int best = 0;
    for (int cell = 0; cell < cells; cell++) {
        if (power[cell] > best) best = power[cell];
        power[cell] = 0;
    }
    return best;
}

int main(int argc, char **) {
    if (argc == 1) {
        write_number(play(), '\n');
    } else {
        for (int game = 1, games = read_number(); game <= games; game++) {
            write_byte('#');
            write_number(game, ' ');
            write_number(play(), '\n');
        }
    }
    flush_output();
}
