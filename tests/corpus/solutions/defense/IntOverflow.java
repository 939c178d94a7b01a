import java.util.Arrays;

class Solution {
    public int solution(int n, int k, int[] enemy) {
        int low = 0, high = enemy.length;
        while (low < high) {
            int middle = (low + high + 1) / 2;
            int[] waves = Arrays.copyOf(enemy, middle);
            Arrays.sort(waves);
            int cost = 0;
            for (int i = 0; i < middle - k; i++) cost += waves[i];
            if (cost <= n) low = middle;
            else high = middle - 1;
        }
        return low;
    }
}
