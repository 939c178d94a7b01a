input-bad = bad input: { $cause }
