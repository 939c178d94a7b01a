class Heap {
  items = [];
  push(value) {
    let at = this.items.length;
    for (; at > 0 && this.items[(at - 1) >> 1] > value; at = (at - 1) >> 1) this.items[at] = this.items[(at - 1) >> 1];
    this.items[at] = value;
  }
  pop() {
    const { items } = this, top = items[0], last = items.pop();
    let at = 0;
    for (let child = 1; child < items.length; at = child, child = 2 * at + 1) {
      if (items[child + 1] < items[child]) child++;
      if (last <= items[child]) break;
      items[at] = items[child];
    }
    if (items.length) items[at] = last;
    return top;
  }
}

function solution(text) {
  const [goal, n, , ...cards] = text.trim().split(/\s+/).map(Number);
  const hand = new Heap(), answers = [];
  let total = 0;
  cards.forEach((card, index) => {
    hand.push(card);
    total += card;
    while (total - hand.items[0] >= goal) total -= hand.pop();
    if (index + 1 >= n) answers.push(total >= goal ? hand.items.length : -1);
  });
  return answers.join("\n");
}

const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
console.log(solution(require("fs").readFileSync(path).toString()));
