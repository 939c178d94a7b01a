import java.io.*;
import java.util.*;

/**
 * The published method, with ordinary I/O: a scan and a breadth-first search each turn.
 * Any argument selects the many-games form.
 */
public class Turret {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static final int[] DOWN = {0, 1, 0, -1}, RIGHT = {1, 0, -1, 0};
    static int n, m;
    static int[] power, last;

    static int number() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static boolean weaker(int a, int b) {
        if (power[a] != power[b]) return power[a] < power[b];
        if (last[a] != last[b]) return last[a] > last[b];
        if (a / m + a % m != b / m + b % m) return a / m + a % m > b / m + b % m;
        return a % m > b % m;
    }

    static int step(int cell, int down, int right) {
        return (cell / m + down + n) % n * m + (cell % m + right + m) % m;
    }

    static int play() throws IOException {
        n = number();
        m = number();
        int turns = number();
        power = new int[n * m];
        last = new int[n * m];
        int[] parent = new int[n * m], queue = new int[n * m];
        for (int cell = 0; cell < n * m; cell++) power[cell] = number();
        for (int turn = 1; turn <= turns; turn++) {
            int attacker = -1, target = -1;
            for (int cell = 0; cell < n * m; cell++) {
                if (power[cell] <= 0) continue;
                if (attacker < 0 || weaker(cell, attacker)) attacker = cell;
                if (target < 0 || weaker(target, cell)) target = cell;
            }
            if (attacker == target) break;
            int damage = power[attacker] += n + m;
            last[attacker] = turn;
            Arrays.fill(parent, -1);
            parent[attacker] = queue[0] = attacker;
            for (int head = 0, tail = 1; head < tail && parent[target] < 0; head++) {
                for (int side = 0; side < 4; side++) {
                    int next = step(queue[head], DOWN[side], RIGHT[side]);
                    if (power[next] <= 0 || parent[next] >= 0) continue;
                    parent[next] = queue[head];
                    queue[tail++] = next;
                }
            }
            boolean[] splashed = new boolean[n * m];
            if (parent[target] >= 0) {
                for (int cell = parent[target]; cell != attacker; cell = parent[cell]) splashed[cell] = true;
            } else {
                for (int side = 0; side < 9; side++) splashed[step(target, side / 3 - 1, side % 3 - 1)] = true;
            }
            for (int cell = 0; cell < n * m; cell++) {
                if (cell == attacker || power[cell] <= 0) continue;
                power[cell] += cell == target ? -damage : splashed[cell] ? -(damage / 2) : 1;
            }
        }
        return Arrays.stream(power).max().getAsInt();
    }

    public static void main(String[] args) throws IOException {
        if (args.length == 0) {
            System.out.println(play());
            return;
        }
        StringBuilder out = new StringBuilder();
        for (int game = 1, games = number(); game <= games; game++) out.append("#" + game + " " + play() + "\n");
        System.out.print(out);
    }
}
