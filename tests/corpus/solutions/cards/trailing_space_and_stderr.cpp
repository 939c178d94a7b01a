#include <iostream>
#include <queue>
using namespace std;

priority_queue<int, vector<int>, greater<int>> hand;
long long goal, total;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> goal >> n >> q;
    cerr << "목표 " << goal << endl;
    for (int i = 1; i <= n + q; i++) {
        int card;
        cin >> card;
        hand.push(card);
        total += card;
        while (total - hand.top() >= goal) total -= hand.top(), hand.pop();
        if (i >= n) cout << (total >= goal ? (int)hand.size() : -1) << " \r\n";
    }
}
