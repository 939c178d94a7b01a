#include <algorithm>
#include <functional>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int h, n, q;
    cin >> h >> n >> q;
    vector<int> cards(n);
    for (int i = 0; i < n; i++) cin >> cards[i];
    sort(cards.begin(), cards.end(), greater<int>());

    priority_queue<int, vector<int>, greater<int>> used;
    long long sum = 0;
    for (int j = 0; j < n && sum < h; j++) {
        sum += cards[j];
        used.push(cards[j]);
    }
    cout << (sum < h ? -1 : (int)used.size()) << '\n';

    while (q--) {
        int x;
        cin >> x;
        used.push(x);
        sum += x;
        while (sum - used.top() >= h) {
            sum -= used.top();
            used.pop();
        }
        if (sum < h) cout << -1 << '\n';
        else cout << used.size() << '\n';
    }
    return 0;
}
