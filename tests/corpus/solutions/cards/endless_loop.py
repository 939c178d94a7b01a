goal = int(input())
total = 0
while total < goal:
    total + 1
