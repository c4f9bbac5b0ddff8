cr: Write a challenge rating or a range of them, such as 3, 1/4-2 or 10+.
none_passes: Nothing in the bestiary passes all these filters.
