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

const passes = new Heap();

const solution = (n, k, enemy) => {
  const lost = enemy.findIndex((wave) => {
    passes.push(wave);
    return passes.items.length > k && (n -= passes.pop()) < 0;
  });
  return lost < 0 ? enemy.length : lost;
};

console.log(solution(7, 3, [4, 2, 4, 5, 3, 3, 1]));
console.log(solution(2, 4, [3, 3, 3, 3]));
