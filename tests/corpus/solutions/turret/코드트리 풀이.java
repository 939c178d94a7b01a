package 삼성기출;

import java.io.*;
import java.util.*;

public class 포탑부수기 {
    static class Turret {
        int row, column, power, fired;
        Turret before;
    }

    static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    static List<Turret> alive = new ArrayList<>();
    static Turret[][] board;
    static int n, m;

    private static Turret beside(Turret from, int move) {
        return board[(from.row + MOVES[move][0] + n) % n][(from.column + MOVES[move][1] + m) % m];
    }

    public static void main(String[] args) throws IOException {
        System.setIn(new FileInputStream("C:\\Users\\홍길동\\바탕 화면\\입력.txt"));
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        int k = in.nextInt();
        board = new Turret[n][m];
        for (int cell = 0; cell < n * m; cell++) {
            Turret turret = board[cell / m][cell % m] = new Turret();
            turret.row = cell / m;
            turret.column = cell % m;
            turret.power = in.nextInt();
            if (turret.power > 0) alive.add(turret);
        }
        for (int turn = 1; turn <= k && alive.size() > 1; turn++) {
            alive.sort((a, b) -> a.power != b.power ? a.power - b.power
                    : a.fired != b.fired ? b.fired - a.fired
                    : a.row + a.column != b.row + b.column ? b.row + b.column - a.row - a.column
                    : b.column - a.column);
            Turret attacker = alive.get(0), target = alive.get(alive.size() - 1);
            attacker.power += n + m;
            attacker.fired = turn;
            for (Turret turret : alive) turret.before = null;
            attacker.before = attacker;
            Deque<Turret> queue = new ArrayDeque<>(Arrays.asList(attacker));
            while (!queue.isEmpty()) {
                Turret now = queue.poll();
                for (int move = 0; move < 4; move++) {
                    Turret next = beside(now, move);
                    if (next.power > 0 && next.before == null) {
                        next.before = now;
                        queue.add(next);
                    }
                }
            }
            Set<Turret> hit = new HashSet<>();
            if (target.before == null) for (int move = 0; move < 8; move++) hit.add(beside(target, move));
            else for (Turret on = target.before; on != attacker; on = on.before) hit.add(on);
            for (Turret turret : alive) {
                if (turret == target) turret.power -= attacker.power;
                else if (turret != attacker) turret.power += hit.contains(turret) ? -(attacker.power / 2) : 1;
            }
            alive.removeIf(turret -> turret.power <= 0);
        }
        int best = 0;
        for (Turret turret : alive) best = Math.max(best, turret.power);
        System.out.println(best);
        System.exit(0);
    }
}
