package programmers.level2;

import java.util.PriorityQueue;

public class P142085 {
    public static void main(String[] args) {
        System.out.println(Solution.solution(2, 4, new int[] {3, 3, 3, 3}));
    }

    static class Solution {
        static PriorityQueue<Integer> passes = new PriorityQueue<>();

        private static int solution(int n, int k, int[] enemy) {
            for (int round = 0; round < enemy.length; round++) {
                passes.add(enemy[round]);
                if (passes.size() > k && (n -= passes.poll()) < 0) return round;
            }
            return enemy.length;
        }
    }
}
