#include <functional>
#include <queue>
#include <vector>
using namespace std;

int solution(int n, int k, vector<int> enemy) {
    int rounds = enemy.size();
    if (k >= rounds) return rounds;

    priority_queue<int, vector<int>, greater<int>> top;
    long long total = 0, skipped = 0;
    for (int i = 0; i < k; i++) {
        top.push(enemy[i]);
        total += enemy[i];
        skipped += enemy[i];
    }
    for (int r = k; r < rounds; r++) {
        total += enemy[r];
        if (enemy[r] > top.top()) {
            skipped += enemy[r] - top.top();
            top.pop();
            top.push(enemy[r]);
        }
        if (total > n + skipped) return r;
    }
    return rounds;
}
