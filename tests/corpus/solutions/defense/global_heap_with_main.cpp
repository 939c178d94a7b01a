#include <iostream>
#include <queue>
#include <string>
#include <vector>

using namespace std;

priority_queue<int> paid;

int solution(int n, int k, vector<int> enemy) {
    for (int round = 0; round < enemy.size(); round++) {
        paid.push(enemy[round]);
        n -= enemy[round];
        if (n >= 0) continue;
        if (k-- == 0) return round;
        n += paid.top();
        paid.pop();
    }
    return enemy.size();
}

int main() {
    cout << solution(7, 3, {4, 2, 4, 5, 3, 3, 1}) << endl;
    system("pause");
}
