"""The initiative board, after Rickard, Urverk speldesign."""
