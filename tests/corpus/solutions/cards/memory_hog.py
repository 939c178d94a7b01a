goal = int(input())
hands = [[goal]]
while hands:
    hands.append(hands[-1] * 2)
