n, m, k = map(int, input().split())
for turn in range(k)
    pass
