import java.io.*;
import java.util.*;

/** The published method, with ordinary I/O: the kept cards in a min-heap. */
public class Cards {
    static final PriorityQueue<Integer> kept = new PriorityQueue<>();
    static long health, sum;

    static int take(int card) {
        if (sum < health || card > kept.peek()) {
            kept.add(card);
            sum += card;
            while (sum - kept.peek() >= health) sum -= kept.poll();
        }
        return sum >= health ? kept.size() : -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        health = Long.parseLong(in.readLine());
        int draws = Integer.parseInt(in.readLine().split(" ")[1]), answer = -1;
        StringTokenizer hand = new StringTokenizer(in.readLine());
        while (hand.hasMoreTokens()) answer = take(Integer.parseInt(hand.nextToken()));
        StringBuilder out = new StringBuilder().append(answer).append('\n');
        while (draws-- > 0) out.append(take(Integer.parseInt(in.readLine()))).append('\n');
        System.out.print(out);
    }
}
