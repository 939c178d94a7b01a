function solution(n, k, enemy) {
  const canHold = (count) => {
    const waves = Int32Array.from(enemy.slice(0, count)).sort().reverse();
    let need = 0;
    for (let i = k; i < waves.length; i++) need += waves[i];
    return need <= n;
  };

  let lo = 0;
  let hi = enemy.length;
  while (lo < hi) {
    const mid = Math.ceil((lo + hi) / 2);
    if (canHold(mid)) lo = mid;
    else hi = mid - 1;
  }
  return lo;
}
