"""What is wrong and where, as codes and values that are put in words last."""
