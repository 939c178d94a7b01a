import java.util.*;

class Solution {
    public int solution(int n, int k, int[] enemy) {
        PriorityQueue<Integer> paid = new PriorityQueue<>(Collections.reverseOrder());
        int round = 0;
        while (round < enemy.length) {
            n -= enemy[round];
            paid.add(enemy[round]);
            if (n < 0 && k > 0) {
                n += paid.poll();
                k--;
            }
            if (n < 0) break;
            round++;
        }
        return round;
    }
}
