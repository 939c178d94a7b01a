import java.util.PriorityQueue

class Solution {
    fun solution(n: Int, k: Int, enemy: IntArray): Int {
        val paid = PriorityQueue<Int>()
        var soldiers = n
        var passes = k
        enemy.forEachIndexed { round, wave ->
            paid.add(wave)
            soldiers -= wave
            if (soldiers < 0) {
                if (passes-- == 0) return round
                soldiers += paid.poll()
            }
        }
        return enemy.size
    }
}
