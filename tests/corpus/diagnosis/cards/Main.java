import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int health = next();
        int n = next();
        int q = next();
        PriorityQueue<Integer> pq = new PriorityQueue<>();
        long sum = 0;
        for (int i = 0; i < n; i++) {
            int card = next();
            pq.add(card);
            sum += card;
        }

        StringBuilder sb = new StringBuilder();
        for (int turn = 0; turn <= q; turn++) {
            if (turn > 0) {
                int drawn = next();
                pq.add(drawn);
                sum += drawn;
            }
            while (sum - pq.peek() >= health) sum -= pq.poll();
            sb.append(sum >= health ? pq.size() : -1).append('\n');
        }
        System.out.print(sb);
    }
}
