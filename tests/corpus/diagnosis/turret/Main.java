import java.io.*;
import java.util.*;

public class Main {
    static class Turret implements Comparable<Turret> {
        int row, col, power, lastAttack;
        boolean broken, busy;

        // 약한 포탑이 앞에 온다
        public int compareTo(Turret o) {
            if (power != o.power) return power - o.power;
            if (lastAttack != o.lastAttack) return o.lastAttack - lastAttack;
            if (row + col != o.row + o.col) return (o.row + o.col) - (row + col);
            return o.col - col;
        }
    }

    static int N, M, K;
    static Turret[][] map;
    static int[] dy = {0, 1, 0, -1, -1, -1, 1, 1};
    static int[] dx = {1, 0, -1, 0, -1, 1, -1, 1};

    static boolean laser(Turret from, Turret to) {
        Turret[][] prev = new Turret[N][M];
        Deque<Turret> queue = new ArrayDeque<>();
        queue.add(from);
        prev[from.row][from.col] = from;
        while (!queue.isEmpty()) {
            Turret now = queue.poll();
            for (int d = 0; d < 4; d++) {
                int ny = (now.row + dy[d] + N) % N;
                int nx = (now.col + dx[d] + M) % M;
                if (map[ny][nx].broken || prev[ny][nx] != null) continue;
                prev[ny][nx] = now;
                queue.add(map[ny][nx]);
            }
        }
        if (prev[to.row][to.col] == null) return false;

        List<Turret> path = new ArrayList<>();
        for (Turret p = prev[to.row][to.col]; p != from; p = prev[p.row][p.col]) path.add(p);
        to.power -= from.power;
        for (Turret p : path) {
            p.power -= from.power / 2;
            p.busy = true;
        }
        return true;
    }

    static void shell(Turret gun, Turret aim) {
        aim.power -= gun.power;
        for (int i = 0; i < 8; i++) {
            int y = aim.row + dy[i];
            int x = aim.col + dx[i];
            if (y < 0) y = N - 1;
            if (y >= N) y = 0;
            if (x < 0) x = M - 1;
            if (x >= M) x = 0;
            Turret near = map[y][x];
            if (near.broken || near == gun) continue;
            near.power -= gun.power / 2;
            near.busy = true;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());
        map = new Turret[N][M];
        List<Turret> alive = new ArrayList<>();
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < M; j++) {
                Turret t = new Turret();
                t.row = i;
                t.col = j;
                t.power = Integer.parseInt(st.nextToken());
                t.broken = t.power == 0;
                map[i][j] = t;
                if (!t.broken) alive.add(t);
            }
        }

        for (int time = 1; time <= K; time++) {
            if (alive.size() == 1) break;
            Collections.sort(alive);
            Turret weak = alive.get(0);
            Turret strong = alive.get(alive.size() - 1);
            weak.power += N + M;
            weak.lastAttack = time;
            weak.busy = true;
            strong.busy = true;

            if (!laser(weak, strong)) shell(weak, strong);

            for (Turret t : alive) {
                if (t.power <= 0) t.broken = true;
            }
            alive.removeIf(t -> t.broken);

            for (Turret t : alive) {
                if (!t.busy) t.power += 1;
                t.busy = false;
            }
        }

        int answer = 0;
        for (Turret t : alive) answer = Math.max(answer, t.power);
        System.out.println(answer);
    }
}
