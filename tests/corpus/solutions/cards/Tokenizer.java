import java.io.*;
import java.util.PriorityQueue;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static PriorityQueue<Integer> hand = new PriorityQueue<>();
    static long total;

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int goal = next(), n = next(), q = next();
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        for (int held = 1; held <= n + q; held++) {
            int card = next();
            hand.add(card);
            total += card;
            while (total - hand.peek() >= goal) total -= hand.poll();
            if (held >= n) out.write((total >= goal ? hand.size() : -1) + "\n");
        }
        out.close();
    }
}
