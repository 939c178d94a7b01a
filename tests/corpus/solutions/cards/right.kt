import java.util.PriorityQueue

fun main() {
    val goal = readln().trim().toLong()
    val (n, q) = readln().trim().split(" ").map { it.toInt() }
    val cards = readln().trim().split(" ").map { it.toInt() } + List(q) { readln().trim().toInt() }
    val hand = PriorityQueue<Int>()
    var total = 0L
    val answers = StringBuilder()
    for ((index, card) in cards.withIndex()) {
        hand.add(card)
        total += card
        while (total - hand.peek() >= goal) total -= hand.poll()
        if (index + 1 >= n) answers.appendLine(if (total >= goal) hand.size else -1)
    }
    print(answers)
    kotlin.system.exitProcess(0)
}
