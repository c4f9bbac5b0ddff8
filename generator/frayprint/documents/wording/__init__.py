"""Actions, routines and figures, put in words for cards, sheets and handouts."""
