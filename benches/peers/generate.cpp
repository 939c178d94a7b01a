// A turret generator as a careful learner would write it: mostly small boards with many ties
// and many broken turrets, and now and then anything that the judge allows.
#include <cstdio>
#include <random>

int main() {
    std::mt19937 random(std::random_device{}());
    auto roll = [&](int least, int most) { return std::uniform_int_distribution<int>(least, most)(random); };
    bool is_small = roll(0, 3) > 0;
    int n = roll(4, is_small ? 5 : 10), m = roll(4, is_small ? 5 : 10), k = roll(1, is_small ? 10 : 1000);
    int strongest = is_small ? roll(2, 40) : 5000, percent_broken = roll(0, 80);
    int first = roll(0, n * m - 1), second = (first + roll(1, n * m - 1)) % (n * m);
    printf("%d %d %d\n", n, m, k);
    for (int cell = 0; cell < n * m; cell++) {
        bool stands = cell == first || cell == second || roll(1, 100) > percent_broken;
        printf("%d%c", stands ? roll(1, strongest) : 0, cell % m == m - 1 ? '\n' : ' ');
    }
}
