input-bad = 잘못된 입력: { $cause }
