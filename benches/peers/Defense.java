import java.io.*;
import java.util.*;

/** The published method, with ordinary I/O: the k largest waves so far in a min-heap. */
public class Defense {
    static int solution(long n, int k, int[] enemy) {
        PriorityQueue<Integer> passed = new PriorityQueue<>();
        for (int round = 0; round < enemy.length; round++) {
            if (passed.size() >= k && enemy[round] <= passed.peek()) {
                n -= enemy[round];
            } else {
                passed.add(enemy[round]);
                if (passed.size() > k) n -= passed.poll();
            }
            if (n < 0) return round;
        }
        return enemy.length;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] header = in.readLine().split(" ");
        StringTokenizer waves = new StringTokenizer(in.readLine());
        int[] enemy = new int[waves.countTokens()];
        for (int i = 0; i < enemy.length; i++) enemy[i] = Integer.parseInt(waves.nextToken());
        System.out.println(solution(Long.parseLong(header[0]), Integer.parseInt(header[1]), enemy));
    }
}
