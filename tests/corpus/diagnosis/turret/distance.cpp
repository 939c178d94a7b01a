#include <algorithm>
#include <cstdio>
#include <queue>
using namespace std;

struct Pos {
    int r, c;
};

const int INF = 1000000000;
int N, M, K;
int hp[12][12], fired[12][12], touched[12][12], dist[12][12];
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};
int sr[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
int sc[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

// The scan order settles the last two tie-breaks.
Pos weakest() {
    Pos w = {0, 0};
    int lo = INF, newest = -1;
    for (int s = N + M - 2; s >= 0; s--) {
        for (int c = M - 1; c >= 0; c--) {
            int r = s - c;
            if (r < 0 || r >= N || hp[r][c] == 0) continue;
            if (hp[r][c] < lo || (hp[r][c] == lo && fired[r][c] > newest)) {
                lo = hp[r][c];
                newest = fired[r][c];
                w = {r, c};
            }
        }
    }
    return w;
}

Pos strongest(Pos me) {
    Pos b = {0, 0};
    int hi = -1, oldest = INF;
    for (int s = 0; s <= N + M - 2; s++) {
        for (int x = 0; x < M; x++) {
            int y = s - x;
            if (y < 0 || y >= N || hp[y][x] == 0) continue;
            if (y == me.r && x == me.c) continue;
            if (hp[y][x] > hi || (hp[y][x] == hi && fired[y][x] < oldest)) {
                hi = hp[y][x];
                oldest = fired[y][x];
                b = {y, x};
            }
        }
    }
    return b;
}

Pos step(Pos p, int d) {
    return {(p.r + dr[d] + N) % N, (p.c + dc[d] + M) % M};
}

void fillDist(Pos from) {
    for (int i = 0; i < N; i++) fill(dist[i], dist[i] + M, INF);
    queue<Pos> q;
    q.push(from);
    dist[from.r][from.c] = 0;
    while (!q.empty()) {
        Pos u = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            Pos v = step(u, d);
            if (hp[v.r][v.c] == 0 || dist[v.r][v.c] != INF) continue;
            dist[v.r][v.c] = dist[u.r][u.c] + 1;
            q.push(v);
        }
    }
}

void hit(Pos p, int amount, int turn) {
    hp[p.r][p.c] -= amount;
    if (hp[p.r][p.c] < 0) hp[p.r][p.c] = 0;
    touched[p.r][p.c] = turn;
}

int main() {
    scanf("%d %d %d", &N, &M, &K);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &hp[i][j]);

    for (int turn = 1; turn <= K; turn++) {
        Pos a = weakest();
        hp[a.r][a.c] += N + M;
        fired[a.r][a.c] = turn;
        touched[a.r][a.c] = turn;
        int P = hp[a.r][a.c];
        Pos t = strongest(a);

        fillDist(t);
        if (dist[a.r][a.c] != INF) {
            Pos cur = a;
            while (dist[cur.r][cur.c] > 1) {
                for (int k = 0; k < 4; k++) {
                    Pos nx = step(cur, k);
                    if (dist[nx.r][nx.c] == dist[cur.r][cur.c] - 1) {
                        cur = nx;
                        break;
                    }
                }
                hit(cur, P / 2, turn);
            }
        } else {
            for (int e = 0; e < 8; e++) {
                Pos z = {(t.r + sr[e] + N) % N, (t.c + sc[e] + M) % M};
                if (z.r == a.r && z.c == a.c) continue;
                hit(z, P / 2, turn);
            }
        }
        hit(t, P, turn);

        int alive = 0;
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < M; c++) {
                if (hp[r][c] == 0) continue;
                alive++;
                if (touched[r][c] != turn) hp[r][c]++;
            }
        }
        if (alive <= 1) break;
    }

    int best = 0;
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++) best = max(best, hp[y][x]);
    printf("%d\n", best);
    return 0;
}
