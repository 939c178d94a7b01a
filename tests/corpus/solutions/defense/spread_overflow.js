function solution(n, k, enemy) {
  if (Math.max(...enemy) * enemy.length <= n) return enemy.length;
  let [low, high] = [0, enemy.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const paid = Int32Array.from(enemy.slice(0, middle)).sort().slice(0, Math.max(0, middle - k));
    if (paid.reduce((sum, wave) => sum + wave, 0) <= n) low = middle;
    else high = middle - 1;
  }
  return low;
}
