#define _CRT_SECURE_NO_WARNINGS
#include <bits/stdc++.h>
using namespace std;

int n, m, k, power[100], fired[100];
const int dr[] = {0, 1, 0, -1, 1, 1, -1, -1}, dc[] = {1, 0, -1, 0, 1, -1, 1, -1};

int step(int cell, int d) { return (cell / m + dr[d] + n) % n * m + (cell % m + dc[d] + m) % m; }
auto weakness(int cell) { return tuple(power[cell], -fired[cell], -(cell / m + cell % m), cell % m); }

int main() {
    cin >> n >> m >> k;
    for (int cell = 0; cell < n * m; cell++) cin >> power[cell];
    for (int turn = 1; turn <= k; turn++) {
        vector<int> alive;
        for (int cell = 0; cell < n * m; cell++)
            if (power[cell] > 0) alive.push_back(cell);
        if (alive.size() == 1) break;
        sort(alive.begin(), alive.end(), [](int a, int b) { return weakness(a) < weakness(b); });
        int attacker = alive.front(), target = alive.back();
        int damage = power[attacker] += n + m;
        fired[attacker] = turn;

        // 레이저 경로 탐색
        vector<int> before(n * m, -1), order{attacker};
        before[attacker] = attacker;
        for (size_t i = 0; i < order.size(); i++)
            for (int d = 0; d < 4; d++)
                if (int next = step(order[i], d); power[next] > 0 && before[next] < 0)
                    before[next] = order[i], order.push_back(next);
        set<int> hit;
        if (before[target] >= 0)
            for (int cell = before[target]; cell != attacker; cell = before[cell]) hit.insert(cell);
        else
            for (int d = 0; d < 8; d++) hit.insert(step(target, d));
        for (int cell : alive) {
            if (cell == target) power[cell] -= damage;
            else if (cell != attacker) power[cell] += hit.count(cell) ? -(damage / 2) : 1;
        }
    }
    cout << *max_element(power, power + n * m) << endl;
}
